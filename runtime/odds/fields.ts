import { holdsRecords, type Type } from "../core/data/types.js";
import type { Expression } from "../core/program/code.js";
import type { Rule } from "../core/program/program.js";
import { walk } from "../core/program/walk.js";

/** What some rules do with fields, by field name. */
export interface FieldUse {
  readonly written: ReadonlySet<string>;
  /** Written, but read only to add to themselves, so they cannot change how the ruling goes. */
  readonly idle: ReadonlySet<string>;
}

/** `tally = tally + ...` with no range to check. */
function runningTotal(value: Expression, field: string): Expression | undefined {
  const [left] =
    value.kind === "primitive" && (value.name === "add" || value.name === "subtract") ? value.operands : [];
  return left?.kind === "field" && left.name === field ? left : undefined;
}

/** `results` are the types that the outcome is read from. Undefined means that it may read anything. */
export function fieldUse(rules: readonly Rule[], results: readonly Type[] | undefined): FieldUse {
  const [written, read] = [new Set<string>(), new Set<string>()];
  const ownReads = new Set<unknown>();
  let readsAll = results?.some(holdsRecords) ?? true;
  walk(rules, (node) => {
    if (node.kind === "set") {
      written.add(node.field);
      ownReads.add(runningTotal(node.value, node.field));
    }
    if (node.kind === "field" && !ownReads.has(node)) read.add(node.name);
    // The battlefield's functions read bases and positions for themselves.
    readsAll ||= node.kind === "field" && node.name === "battlefield";
    // Comparing records reads the fields that their shape names.
    const shape =
      node.kind === "primitive" && ["equal", "isIn", "without"].includes(node.name)
        ? node.operands.at(-1)
        : undefined;
    readsAll ||= shape?.kind === "literal" && JSON.stringify(shape.value).includes("{");
  });
  return { written, idle: new Set(readsAll ? [] : [...written].filter((field) => !read.has(field))) };
}
