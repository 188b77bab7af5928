import type * as ast from "../../grammar/ast/index.js";
import type { Span } from "../../grammar/text/source.js";
import {
  contains,
  holdsRecords,
  rewrite,
  type CodeNode,
  type Expression,
  type Program,
  type Secrecy,
  type Statement,
  type Type,
} from "../../runtime/core/index.js";
import type { Scope } from "./scope.js";
import { fieldsOf, roleOf } from "./records.js";
import type { Ruleset } from "./ruleset.js";

/** `record` is the unit or side that is hidden, or that has the hidden field. */
export function checkHiding(
  hiding: ast.Hiding | undefined,
  record: string,
  isField: boolean,
  ruleset: Ruleset,
): Secrecy | undefined {
  if (!hiding) return undefined;
  const { flag, hidesWhen, span } = hiding;
  return ruleset.memo(`hiding ${ruleset.symbols.place(span)}`, () => {
    const role = roleOf(record, ruleset);
    if (role !== "unit" && (role !== "side" || !isField)) return void reportMisplaced(hiding, ruleset);
    if (!flag) return { hidesWhen };
    const flags = fieldsOf(record, ruleset).filter(({ type }) => type.kind === "boolean");
    if (flags.some(({ name }) => name === flag.text)) return { flag: flag.text, hidesWhen };
    return void ruleset.unknownPart(
      record,
      "yes-or-no field",
      flag,
      flags.map(({ name }) => name),
    );
  });
}

export function reportMisplaced({ span }: ast.Hiding, ruleset: Ruleset): void {
  ruleset.report("misplaced", span, {
    what: '"hidden from enemies"',
    where: "on a unit, or on a field of a unit or a side",
  });
}

export function secrecyOfUnit(type: Type, ruleset: Ruleset): Secrecy | undefined {
  if (type.kind !== "record") return undefined;
  return checkHiding(ruleset.symbols.records.get(type.name)?.hidden, type.name, false, ruleset);
}

function isSecretField(owner: Type, field: string, ruleset: Ruleset): boolean {
  return (
    owner.kind === "record" &&
    fieldsOf(owner.name, ruleset).some(({ name, slot }) => name === field && slot?.hidden)
  );
}

/** Each line of the sequence is a step of its own, so what one puts in a variable is not known to be secret in the next. */
export function warnIfKeptInSequence(
  code: Expression | Statement,
  span: Span,
  { owner, ruleset }: Scope,
): void {
  if (owner.role !== "sequence") return;
  const leaks =
    code.kind === "set"
      ? isSecretField(code.of.type, code.field, ruleset) &&
        contains(code.value, (node) => node.kind === "local" && !holdsRecords(node.type))
      : contains(code, (node) => node.kind === "field" && isSecretField(node.of.type, node.name, ruleset));
  if (leaks) ruleset.report("secret-shown", span, undefined);
}

/** Marks every use of a secret field, so that a trace knows whose eyes its working is for. */
export function withSecretsMarked(program: Program): Program {
  const {
    schema: { records },
    rules,
    sequence,
  } = program;
  const secrets = new Map(
    records.flatMap(({ name, fields }) =>
      fields.flatMap((field) => (field.hidden ? [[`${name}.${field.name}`, field.hidden] as const] : [])),
    ),
  );
  if (secrets.size === 0) return program;
  const mark = (node: CodeNode): CodeNode => {
    if ((node.kind !== "field" && node.kind !== "set") || node.of.type.kind !== "record") return node;
    const hidden = secrets.get(`${node.of.type.name}.${node.kind === "set" ? node.field : node.name}`);
    return hidden ? { ...node, hidden } : node;
  };
  return {
    ...program,
    rules: rewrite(rules, mark),
    ...(sequence && { sequence: { ...sequence, body: rewrite(sequence.body, mark) } }),
  };
}
