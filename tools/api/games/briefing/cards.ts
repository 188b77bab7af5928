// What a player keeps track of for a unit or a side.
import { encodeBriefly } from "../../../../runtime/codec/index.js";
import { fieldsOnCard, itemsInWords } from "../../../../runtime/explain/index.js";
import {
  asTyped,
  isList,
  isCounted,
  keeperOf,
  named,
  withoutAccents,
  type Field,
  type Json,
  type Label,
  type RecordValue,
} from "../../../../runtime/core/index.js";
import { fieldsIn } from "../../calls/contents.js";
import type { Outlook, Party } from "./outlook.js";

interface CardLine {
  readonly field: string;
  readonly name: string;
  readonly value: string;
  /** Whether play can change it. */
  readonly changes: boolean;
}

export interface Card {
  readonly name: string;
  /** Undefined on a side's own card. */
  readonly side: string | undefined;
  /** What play can change comes first. Another side's secret fields are left out. */
  readonly lines: readonly CardLine[];
}

const CHANGING = new WeakMap<object, ReadonlySet<string>>();

function changes({ type }: Party, { name }: Field, { program }: Outlook): boolean {
  const fields = CHANGING.get(program) ?? new Set(fieldsIn([program.rules, program.sequence?.body], "set"));
  CHANGING.set(program, fields);
  return fields.has(`${type.name}.${name}`);
}

function isInSight(record: RecordValue, { hidden }: Field, { view }: Outlook): boolean {
  return !hidden || (keeperOf(record, hidden) ?? view.player) === view.player;
}

/** A view has another side's secret fields at their defaults, which would mislead. */
function fieldsShown({ record, type }: Party, outlook: Outlook): Field[] {
  return fieldsOnCard(type, outlook.program).filter(
    (field) => isCounted(field) || isInSight(record, field, outlook),
  );
}

export function shownValue(record: RecordValue, field: Field, outlook: Outlook): string {
  const { name, type, owns, pile } = field;
  const value = record[name] ?? null;
  if ((!isInSight(record, field, outlook) || (owns && !pile)) && Array.isArray(value))
    return String(value.length);
  if (pile && isList(value) && value.length > 0)
    return itemsInWords(encodeBriefly(value, type, outlook.program.schema) as Json[], outlook.words);
  const shown = outlook.show(value, type);
  return type.kind === "list" ? shown.replace(/^\[(.*)\]$/, "$1") : shown;
}

function cardFor(party: Party, outlook: Outlook): Card {
  const { record } = party;
  const lines = fieldsShown(party, outlook).map((field) => ({
    field: field.name,
    name: outlook.words.name(field.name),
    value: shownValue(record, field, outlook),
    changes: changes(party, field, outlook),
  }));
  return {
    name: record["name"] as string,
    side: (record["side"] as RecordValue | undefined)?.["name"] as string | undefined,
    lines: lines.toSorted((a, b) => Number(b.changes) - Number(a.changes)),
  };
}

/** The cards of the sides and units in sight that have this name, or failing that whose names hold it. */
export function cardsNamed(typed: string, outlook: Outlook): Card[] {
  const plain = (text: string): string => withoutAccents(asTyped(text));
  const whose = (test: (name: string) => boolean): Party[] =>
    outlook.parties.filter(({ record }) => test(record["name"] as string));
  const found = [
    whose((name) => name === typed),
    whose((name) => plain(name) === plain(typed)),
    whose((name) => plain(name).includes(plain(typed))),
  ].find((parties) => parties.length > 0);
  return (found ?? []).map((party) => cardFor(party, outlook));
}

/** A few words on how a unit stands: the ladders that play has moved it along. */
export function briefOn(name: Label, outlook: Outlook): string | undefined {
  const party = outlook.party(name);
  if (party?.type.role !== "unit") return undefined;
  const states = fieldsShown(party, outlook).filter(
    (field) =>
      field.type.kind === "member" &&
      named(outlook.program.schema.kinds, field.type.name).ladder &&
      changes(party, field, outlook) &&
      party.record[field.name] !== field.default,
  );
  return states.map((field) => shownValue(party.record, field, outlook)).join(", ") || undefined;
}
