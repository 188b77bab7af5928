import type * as ast from "../../grammar/ast/index.js";
import { textOf } from "../../grammar/text/source.js";
import { RuleError, type Value } from "../../runtime/core/index.js";
import { Interpreter, sourceOf } from "../../runtime/interpreter/index.js";
import { createReferee } from "../../runtime/referee/index.js";
import { lowerAlone } from "../lower/program.js";
import { someNode } from "../tree/walk.js";
import type { Subject } from "./subject.js";
import type { Voice } from "./voice.js";

export interface Fixed {
  readonly value: Value;
  readonly text: string;
}

/** A length keeps the unit that its author measured it in. */
export function lengthAsWritten(node: ast.Expression | undefined, voice: Voice): string | undefined {
  if (node?.kind !== "length") return undefined;
  return node.unit.text === "in" ? `${node.digits}"` : `${node.digits} ${voice.unit(textOf(node.unit.span))}`;
}

/** What an expression comes to, if that is known before play. */
export function fixedOf(
  node: ast.Expression,
  { tree, program, symbols }: Subject,
  voice: Voice,
): Fixed | undefined {
  const code = tree.readings.of(node);
  const varies = someNode(code, ({ kind }) => !["literal", "constant", "primitive"].includes(kind));
  if (!code || varies || code.type.kind === "record") return undefined;
  try {
    const value =
      code.kind === "literal"
        ? code.value
        : new Interpreter(sourceOf(program)).evaluate(lowerAlone(code, tree), createReferee({ dice: [] }));
    const written = code.kind === "constant" ? symbols.constants.get(code.name)?.value : node;
    return { value, text: lengthAsWritten(written, voice) ?? voice.value(value, code.type) };
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}
