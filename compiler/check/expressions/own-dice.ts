// Dice that a ruleset declares, and so many of them.
import type * as ast from "../../../grammar/ast/index.js";
import { textOf } from "../../../grammar/text/source.js";
import { ownDie } from "../../../runtime/chance/index.js";
import { diceShowing, LIMITS, unitNamed, type OwnDie } from "../../../runtime/core/index.js";
import { FACES_HINT } from "../../diagnostics/dice-hints.js";
import type { Expression } from "../../tree/expressions.js";
import { INTEGER } from "../../tree/types.js";
import * as build from "../state/build.js";
import { check, fixedValue } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { checkAs } from "../types/check-as.js";
import { applyNow, mismatch } from "../types/coerce.js";

/** The kinds that every symbol among the faces is a member of. Undefined if there is no symbol. */
function kindsOf(faces: readonly ast.Expression[], { ruleset }: Scope): readonly string[] | undefined {
  const { kindsOfMember, constants } = ruleset.symbols;
  const each = faces.flatMap((face) => {
    if (face.kind === "field" && face.of.kind === "name" && ruleset.kinds.has(face.of.text))
      return [[face.of.text]];
    const kinds = face.kind === "name" && !constants.has(face.text) && kindsOfMember.get(face.text);
    return kinds ? [kinds] : [];
  });
  const [first] = each;
  const shared = first?.filter((kind) => each.every((kinds) => kinds.includes(kind)));
  // With none in common, each face that is not of the first one's kind is reported.
  return shared?.length === 0 ? first?.slice(0, 1) : shared;
}

/** Whether it is made of numbers and symbols alone, so that nobody would write it as a sum. */
function isBare(node: ast.Expression, scope: Scope): boolean {
  if (node.kind === "binary") return isBare(node.left, scope) && isBare(node.right, scope);
  if (node.kind === "unary") return isBare(node.operand, scope);
  return (
    node.kind === "number" || (node.kind === "name" && scope.ruleset.symbols.kindsOfMember.has(node.text))
  );
}

export function checkFaces({ called, faces, span }: ast.ExpressionOf<"faces">, scope: Scope): Expression {
  const { ruleset } = scope;
  if (faces.length > LIMITS.sides)
    return ruleset.report("bad-value", span, { message: `A die has at most ${LIMITS.sides} faces.` });
  // 2-3-3-4-4-5 would be one face, of -17.
  const joined = faces.find((face) => face.kind === "binary" && (faces.length === 1 || isBare(face, scope)));
  if (joined) {
    const message = `${textOf(joined.span)} is read as arithmetic, which gives one face. ${FACES_HINT}`;
    return ruleset.report("bad-value", joined.span, { message });
  }
  const kinds = kindsOf(faces, scope);
  const names = faces.flatMap((face) => (face.kind === "name" ? face.text : []));
  const isKnown = (name: string): boolean =>
    ruleset.symbols.constants.has(name) || ruleset.symbols.isOwn(name);
  if (!kinds && names.length === faces.length && !names.some(isKnown)) {
    const message = `Symbols are the members of a kind. Declare one, as in  kind Symbol = ${[...new Set(names)].join(", ")}`;
    return ruleset.report("bad-value", span, { message });
  }
  const [first] = faces;
  if (kinds && kinds.length > 1 && first?.kind === "name")
    return ruleset.report("ambiguous-member", first.span, { name: first.text, kinds: [...kinds] });
  const kind = kinds && ruleset.kinds.get(kinds[0] ?? "");
  const type = kind ? ({ kind: "member", name: kind.name } as const) : INTEGER;
  const values = faces.map((face) => fixedValue(face, type, `Each face of ${called}`, ruleset));
  if (values.includes(undefined)) return build.BROKEN;
  ruleset.hasUnusualDice = true;
  const symbols = values as string[];
  const die: OwnDie = kind
    ? { called, numbers: symbols.map((face) => kind.members.length - kind.members.indexOf(face)), symbols }
    : { called, numbers: values as number[] };
  return build.literal(ownDie(die, ""), diceShowing(kind?.name));
}

function isLengthUnit(name: string, { ruleset }: Scope): boolean {
  return ruleset.symbols.measures.has(name) || unitNamed(name, []) !== undefined;
}

export function checkNamedDice(
  { count, die, span }: ast.ExpressionOf<"namedDice">,
  scope: Scope,
): Expression {
  if (isLengthUnit(die.text, scope) && !namesDice(die.text, scope)) {
    const message = `A unit of length follows a plain number. Multiply one that is worked out: (n) * 1 ${die.text}`;
    return scope.ruleset.report("bad-value", die.span, { message });
  }
  const [many, dice] = [checkAs(count, INTEGER, "A number of dice", scope), check(die, scope)];
  if (dice.type.kind !== "dice")
    return mismatch(dice, "dice", { what: "What follows a number of dice", span: die.span, scope });
  scope.ruleset.hasUnusualDice = true;
  return applyNow("diceLike", [many, dice], dice.type, span, scope);
}

function namesDice(name: string, scope: Scope): boolean {
  const local = scope.find(name);
  if (local) return local.type.kind === "dice";
  const { constants } = scope.ruleset.symbols;
  return ["faces", "dice", "adjustedDice"].includes(constants.get(name)?.value.kind ?? "");
}

/** `2 battle_die` reads as a length. Undefined if it is one. */
export function checkCountedDice(node: ast.ExpressionOf<"length">, scope: Scope): Expression | undefined {
  const { digits, unit, span } = node;
  if (isLengthUnit(unit.text, scope) || !namesDice(unit.text, scope)) return undefined;
  const count = { kind: "number", digits, span: { ...span, end: span.start + digits.length } } as const;
  return checkNamedDice({ kind: "namedDice", count, die: { kind: "name", ...unit }, span }, scope);
}
