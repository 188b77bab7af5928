import type { Block, Expression, Site } from "../../../runtime/core/index.js";
import type { Descent } from "../../tree/records.js";
import * as build from "./build.js";
import type { Frame } from "./frame.js";

/** Runs `body` for each record that a way down from the game leads to, making no list of them. */
export function eachAlong(
  way: readonly Descent[],
  site: Site,
  frame: Frame,
  body: (record: Expression) => Block,
): Block {
  const down = (value: Expression, depth: number): Block => {
    const { type } = value;
    if (type.kind === "optional") {
      const present = build.definitely(value, { written: "The record", site });
      return [build.when(build.not(build.isNone(value)), ...down(present, depth))];
    }
    if (type.kind === "list") {
      const item = frame.local("each", type.of);
      return [
        {
          kind: "for",
          brief: true,
          variable: item.name,
          from: value,
          body: down(build.read(item), depth),
          site,
        },
      ];
    }
    const field = way[depth]?.field;
    return field ? down(build.field(value, field.name, field.type), depth + 1) : body(value);
  };
  return down(build.GAME, 0);
}
