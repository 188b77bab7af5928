import {
  walk,
  type Block,
  type Expression,
  type ModifierCode,
  type ModifierGroup,
  type ModifiersHeading,
  type RuleOf,
  type Statement,
} from "../../runtime/core/index.js";
import * as build from "../lower/base/build.js";
import { INTEGER, optional } from "../tree/types.js";
import type { Bounds } from "./bounds.js";

/** Beyond this, a sorted list is shorter to read than running variables. */
const MOST_RUNNING = 3;

function lineValue({ value, times, limit }: ModifierCode, site: string, bounds: Bounds): Expression {
  if (!times) return value;
  const capped = limit ? build.apply("min", [times, limit], INTEGER, "") : times;
  const count =
    bounds.of(capped, new Map())[0] < 0
      ? build.apply("max", [capped, build.integer(0)], INTEGER, "")
      : capped;
  return build.isLiteral(value) && value.value === 1 && value.type.kind === "integer"
    ? count
    : build.apply("multiply", [value, count], value.type, site);
}

function groupValue(
  { pick, lines }: ModifierGroup,
  code: readonly ModifierCode[],
  { returns }: ModifiersHeading,
  bounds: Bounds,
): Expression {
  const when = (line: ModifierCode, index: number, otherwise: Expression): Expression => {
    const value = lineValue(line, lines[index]?.site ?? "", bounds);
    return build.isLiteral(line.condition) && line.condition.value === true
      ? value
      : build.choose(line.condition, value, otherwise, returns);
  };
  if (pick === "first")
    return code.reduceRight(
      (otherwise, line, index) => when(line, index, otherwise),
      build.literal(0, returns),
    );
  const values = build.list(
    code.map((line, index) => when(line, index, build.NONE)),
    optional(returns),
  );
  return build.apply("bestOf", [values, build.text(pick)], returns, "");
}

/**
 * A modifier list as straight-line code. With "keep lowest 2" over lines that are never positive, each line goes
 * through two running variables: second = min(second, max(first, line)), then first = min(first, line).
 */
export function inlineModifiers({ heading, lines }: RuleOf<"modifiers">, bounds: Bounds): Block {
  const { returns: type, keep, site, atLeast, atMost } = heading;
  const taken = new Set(heading.parameters.map(({ name }) => name));
  walk(lines, (node) => node.kind === "local" && taken.add(node.name));
  const body: Statement[] = [];
  const declare = (wanted: string, value: Expression): Expression => {
    let name = wanted;
    while (taken.has(name)) name += "_value";
    taken.add(name);
    body.push({ kind: "let", name, type, value });
    return { kind: "local", name, type };
  };
  const zero = build.literal(0, type);
  const op = (name: "add" | "min" | "max", ...operands: Expression[]): Expression =>
    build.apply(name, operands, type, site);
  const added = (parts: readonly Expression[]): Expression =>
    parts.length === 0 ? zero : parts.reduce((left, right) => op("add", left, right));

  const values = heading.groups.map((group, index) => groupValue(group, lines[index] ?? [], heading, bounds));
  const parts = heading.groups.map(({ lines: [first, second] }, index) =>
    declare(`${first?.name ?? "nothing"}${second ? "_group" : ""}`, values[index] ?? zero),
  );
  let total = added(parts);
  if (keep && keep.count < parts.length) {
    const [toward, away] = keep.end === "lowest" ? (["min", "max"] as const) : (["max", "min"] as const);
    const oneSided = values.every((value) =>
      keep.end === "lowest" ? bounds.of(value, new Map())[1] <= 0 : bounds.of(value, new Map())[0] >= 0,
    );
    if (oneSided && keep.count <= MOST_RUNNING) {
      const kept = ["first", "second", "third"].slice(0, keep.count).map((name) => declare(name, zero));
      for (const part of parts) {
        const updates = kept.map((place, rank): Statement => {
          const ahead = kept[rank - 1];
          return {
            kind: "assign",
            name: (place as { name: string }).name,
            value: op(toward, place, ahead ? op(away, ahead, part) : part),
          };
        });
        body.push(...updates.reverse());
      }
      total = added(kept);
    } else
      total = build.apply(
        "sumKept",
        [build.list(parts, type), build.text(keep.end), build.integer(keep.count)],
        type,
        site,
      );
  }
  if (atMost !== undefined) total = op("min", total, build.literal(atMost, type));
  if (atLeast !== undefined) total = op("max", total, build.literal(atLeast, type));
  return [...body, { kind: "return", value: total }];
}
