// Each event that has hooks becomes one rule for each kind, which the rule of the event calls. The evaluators know nothing of hooks.
import type { Heading, Rule } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { NOTHING } from "../../tree/types.js";
import { triggerName } from "../actions/helpers.js";
import * as build from "../base/build.js";
import type { Points } from "../specials/points.js";
import { offerReactions } from "./reactions.js";
import { addTriggers } from "./specials.js";

type Hooks = { [Kind in typed.Hook["kind"]]: typed.Hook & { kind: Kind } };

type Maker<Kind extends keyof Hooks> = (
  name: string,
  of: Heading,
  hooks: readonly Hooks[Kind][],
  points: Points,
) => void;

/** How each kind of hook adds its rule for one event. */
const KINDS: { [Kind in keyof Hooks]: Maker<Kind> } = {
  special: addTriggers,
  reaction(name, of, hooks, { dispatcher }) {
    const frame = dispatcher.newFrame();
    const given = of.parameters.map((parameter) => build.read(frame.local(parameter.name, parameter.type)));
    const heading = { ...of, name, role: "trigger", returns: NOTHING, citations: [] } as const;
    dispatcher.rules.push({ kind: "routine", heading, body: offerReactions(hooks, given, of.site, frame) });
  },
};

export function addEventRules(hooks: readonly typed.Hook[], rules: readonly Rule[], points: Points): void {
  for (const { heading } of rules) {
    for (const when of ["before", "after"] as const) {
      const own = hooks.filter(({ event }) => event.when === when && event.rule === heading.name);
      const add = <Kind extends keyof Hooks>(kind: Kind): void => {
        const alike = own.filter((hook): hook is Hooks[Kind] => hook.kind === kind);
        if (alike.length > 0) KINDS[kind](triggerName(heading.name, when, kind), heading, alike, points);
      };
      (Object.keys(KINDS) as (keyof Hooks)[]).forEach(add);
    }
  }
}
