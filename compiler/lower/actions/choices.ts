import type { Action, Block, Heading, Rule } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { listOf } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { NewFrame } from "../base/frame.js";
import { allowedHelper } from "./helpers.js";

/** What the game loop needs to list an action's legal uses without taking it. */
export function lowerChoices(
  { name, choices, open }: typed.Action,
  { parameters, site }: Heading,
  newFrame: NewFrame,
): { listing: Action; helpers: Rule[] } {
  const listers = parameters.map((parameter, index) => {
    const code = choices[index];
    const body: Block | undefined = code && [
      { kind: "return", value: newFrame(code.variables).of(code.body) },
    ];
    return (
      body &&
      build.helper(
        `${name}.${parameter.name}.choices`,
        site,
        parameters.slice(0, index),
        listOf(parameter.type),
        body,
      )
    );
  });
  return {
    listing: {
      name,
      allowed: allowedHelper(name),
      open,
      choices: listers.map((lister) => lister?.heading.name ?? null),
    },
    helpers: listers.filter((lister) => lister !== undefined),
  };
}
