// Finds the entries of catalogues by name.
import { said, type Phrase } from "../core/data/phrase.js";
import type { CatalogueEntry, RecordType, Schema } from "../core/data/types.js";
import { isObject } from "../core/data/value.js";
import { displayWordsOf, findQualified, Spellings, suggest } from "../core/notation/spellings.js";
import { countedName } from "../core/notation/words.js";
import { showInput } from "./scalars.js";

export interface Listed {
  readonly catalogue: string;
  readonly entry: CatalogueEntry;
}

const MOST_NAMED = 8;

const indexes = new WeakMap<Schema, Map<string, Spellings<Listed>>>();

/** Every entry that is such a record, in the order written. */
export function entriesOf(record: string, { catalogues = [] }: Schema): Listed[] {
  return catalogues
    .filter((catalogue) => catalogue.record === record)
    .flatMap(({ name, entries }) => entries.map((entry) => ({ catalogue: name, entry })));
}

export function hasEntries(record: string, { catalogues = [] }: Schema): boolean {
  return catalogues.some((catalogue) => catalogue.record === record);
}

/** More than one if the name could be any of them. `allies.Scouts` says which catalogue is meant. */
export function entriesNamed(name: string, record: string, schema: Schema): readonly Listed[] {
  const known = indexes.get(schema) ?? new Map<string, Spellings<Listed>>();
  const index =
    known.get(record) ??
    new Spellings(
      entriesOf(record, schema).map((listed) => [listed.entry.name, listed]),
      displayWordsOf(schema.words),
    );
  indexes.set(schema, known.set(record, index));
  return findQualified(index, name, ({ catalogue }) => catalogue);
}

/** What `2 x Troopers` stands for, as an item of a list or as its `is`. Undefined for any other item. */
export function countedEntry(
  item: unknown,
  { name: record, fields }: RecordType,
  schema: Schema,
): { is: string; copies: number } | undefined {
  const given = isObject(item) ? item : { is: item };
  const written = given["is"];
  if (typeof written !== "string" || "copies" in given || !hasEntries(record, schema)) return undefined;
  const [is, copies] = countedName(written);
  const isCounted = is !== written && entriesNamed(written, record, schema).length === 0;
  return isCounted && !fields.some(({ name }) => name === "copies") ? { ...given, is, copies } : undefined;
}

/** Why a name is not that of just one entry. `others` are names that would also do. */
export function noEntryFor(name: string, record: string, schema: Schema, others: readonly string[]): Phrase {
  const found = entriesNamed(name, record, schema);
  if (found.length > 1) {
    const choices = found.map(({ catalogue, entry }) => said`${`${catalogue}.${entry.name}`}`);
    return said`${showInput(name)} could be ${choices.reduce((one, other) => said`${one} or ${other}`)}`;
  }
  const names = [...others, ...entriesOf(record, schema).map(({ entry }) => entry.name)];
  const [complaint, nearest] = [said`there is no ${record} named ${showInput(name)}`, suggest(name, names)];
  if (nearest !== undefined) return said`${complaint}; did you mean ${nearest}?`;
  return names.length === 0 || names.length > MOST_NAMED
    ? complaint
    : said`${complaint}; expected ${said`one of ${names.join(", ")}`}`;
}
