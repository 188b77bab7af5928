// Tests of which entry or catalogue a record came from, and the ways of asking that give a wrong answer.
import type { Span } from "../../../grammar/text/source.js";
import { named } from "../../../runtime/core/index.js";
import type { Origin } from "../../diagnostics/printed.js";
import { isOriginField } from "../../tree/catalogues.js";
import type { Expression } from "../../tree/expressions.js";
import { hasRole } from "../../tree/records.js";
import { innermost, withoutNone } from "../../tree/types.js";
import { listingsOf } from "../grids/entries.js";
import * as build from "../state/build.js";
import type { Ruleset } from "../state/ruleset.js";
import type { Scope } from "../state/scope.js";
import { cataloguesOf, fieldsOf } from "../types/records.js";
import type { Operand } from "./arithmetic.js";

type Source = Pick<Origin, "catalogue" | "entry">;

/** A field of a record that some catalogue lists. */
function listedField(value: Expression, ruleset: Ruleset): { record: string; field: string } | undefined {
  if (value.kind !== "field") return undefined;
  const owner = withoutNone(value.of.type);
  const isListed = owner.kind === "record" && cataloguesOf(owner.name, ruleset).length > 0;
  return isListed ? { record: owner.name, field: value.name } : undefined;
}

const textIn = (value: Expression): string | undefined =>
  build.isLiteral(value) && typeof value.value === "string" ? value.value : undefined;

/** The catalogue that a value is taken straight from, and the entry if it is one by name. */
function sourceOf(value: Expression, ruleset: Ruleset): Source | undefined {
  const { catalogues } = ruleset.symbols;
  if (value.kind === "constant" && catalogues.has(value.name)) return { catalogue: value.name };
  if (value.kind === "call" && catalogues.has(value.callee))
    return { catalogue: value.callee, entry: value.operands[0] && textIn(value.operands[0]) };
  if (value.kind === "query" && value.operation === "filter") return sourceOf(value.from, ruleset);
  const parts =
    value.kind === "list" ? value.items : build.isPrimitive(value, "joined") ? value.operands : [];
  const sources = parts.map((part) => sourceOf(part, ruleset));
  return sources.includes(undefined) ? undefined : sources[0];
}

/** Where a `name` comes from, if it is read straight from an entry. */
function sourceOfName(value: Expression, { owner, ruleset }: Scope): Source | undefined {
  if (value.kind !== "field" || value.name !== "name") return undefined;
  const { of } = value;
  const local =
    of.kind === "local" ? owner.locals.find(({ variable }) => variable.name === of.name) : undefined;
  return sourceOf(local?.among ?? of, ruleset);
}

/** The record whose `name` this is, if play or an army may have renamed it. An example knows what its units are called. */
function renamedIn(value: Expression, scope: Scope): string | undefined {
  const { record, field } = listedField(value, scope.ruleset) ?? {};
  if (record === undefined || field !== "name" || scope.servesExamples) return undefined;
  return scope.ruleset.records.roleOf(record) === "unit" && !sourceOfName(value, scope) ? record : undefined;
}

/** The entry of a record whose name a value is. */
function entryNamed(value: Expression, record: string, scope: Scope): Source | undefined {
  const entry = textIn(value);
  if (entry === undefined)
    return listedField(value, scope.ruleset)?.record === record ? sourceOfName(value, scope) : undefined;
  const home = listingsOf(record, scope.ruleset).find((listing) => listing?.rows.has(entry));
  return home && { catalogue: home.name, entry };
}

function originOf(record: string, source: Source, ruleset: Ruleset): Origin {
  const declared = fieldsOf(record, ruleset).filter(isOriginField);
  return { record, ...source, declared: declared.map(({ name }) => name) };
}

function checkOriginText(subject: Expression, { value, span }: Operand, ruleset: Ruleset): void {
  const [listed, text] = [listedField(subject, ruleset), textIn(value)];
  if (!listed || !text || !isOriginField(named(fieldsOf(listed.record, ruleset), listed.field))) return;
  const { record, field } = listed;
  const listings = listingsOf(record, ruleset).flatMap((listing) => listing ?? []);
  // A column or a default of the author's may put any text there.
  const hasOwnValues = named(fieldsOf(record, ruleset), field).slot?.default;
  if (hasOwnValues || listings.some(({ isWhole, captions }) => !isWhole || captions.has(field))) return;
  const word = { text, span };
  const [home, other] = listings.filter(({ name, rows }) =>
    field === "entry" ? rows.has(text) : name === text,
  );
  if (!home) {
    const known = listings.flatMap(({ name, rows }) => (field === "entry" ? [...rows.keys()] : name));
    ruleset.unknownPart(record, field, word, known);
  } else if (field === "entry" && !other && span.source.text.slice(span.start + 1, span.end - 1) === text)
    ruleset.readings.references.push({
      word,
      to: { role: "entry", owner: home.name },
      type: { kind: "record", name: record },
      isPrinted: true,
    });
}

/** For `subject is other`, and for `subject is in other`. */
export function checkOriginTest(subject: Expression, other: Operand, span: Span, scope: Scope): void {
  const { ruleset } = scope;
  const type = innermost(other.value.type);
  const source = innermost(subject.type).kind === "record" && sourceOf(other.value, ruleset);
  if (source && type.kind === "record" && hasRole(type, "unit", ruleset.records))
    return void ruleset.report("never-same-unit", span, originOf(type.name, source, ruleset));
  const record = renamedIn(subject, scope);
  for (const value of other.value.kind === "list" ? other.value.items : [other.value]) {
    checkOriginText(subject, { value, span: other.span }, ruleset);
    const entry = record !== undefined && entryNamed(value, record, scope);
    if (entry) return void ruleset.report("name-for-entry", span, originOf(record, entry, ruleset));
  }
}

export function checkOriginSides(left: Operand, right: Operand, span: Span, scope: Scope): void {
  checkOriginTest(left.value, right, span, scope);
  checkOriginTest(right.value, left, span, scope);
}

export function warnOfLookUpByName(catalogue: string, key: Expression, span: Span, scope: Scope): void {
  const record = renamedIn(key, scope);
  if (record !== undefined && cataloguesOf(record, scope.ruleset).some(({ text }) => text === catalogue))
    scope.ruleset.report("name-for-entry", span, originOf(record, { catalogue }, scope.ruleset));
}
