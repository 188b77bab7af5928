// Each entry's value, worked out when it is first needed.
import type { Span } from "../../../grammar/text/source.js";
import { copy, findQualified, type RecordValue, type Spellings } from "../../../runtime/core/index.js";
import { listed } from "../../diagnostics/entry.js";
import { isOriginField } from "../../tree/catalogues.js";
import type { TypedSlot } from "../../tree/records.js";
import type { Ruleset } from "../state/ruleset.js";
import { cataloguesOf, fieldsOf } from "../types/records.js";
import { printedValue } from "./cells.js";
import { listingOf, type ListedRow, type Listing } from "./listings.js";
import { spellingsOf } from "./names.js";
import { completed, hasDefault, unfilled, type Completed } from "./rows.js";
import { saysNothing } from "./values.js";

interface Found {
  readonly listing: Listing;
  readonly row: ListedRow;
}

/** With fewer columns, an entry that is all defaults is nothing odd. */
const COLUMNS_TO_DOUBT = 3;

export function listingsOf(record: string, ruleset: Ruleset): (Listing | undefined)[] {
  return cataloguesOf(record, ruleset).map((name) => listingOf(name, ruleset));
}

function indexOf(record: string, ruleset: Ruleset): Spellings<Found> {
  return ruleset.memo(`entries of ${record}`, () =>
    spellingsOf(
      listingsOf(record, ruleset).flatMap((listing) =>
        listing ? [...listing.rows.values()].map((row) => [row.name, { listing, row }] as const) : [],
      ),
      ruleset,
    ),
  );
}

/** More than one if the text could be any of them. `allies.Scouts` says which catalogue is meant. */
export function entriesCalled(text: string, record: string, ruleset: Ruleset): readonly Found[] {
  return findQualified(indexOf(record, ruleset), text, ({ listing }) => listing.name);
}

/** Undefined if some may be missing for an error. */
export function namesOfEntries(record: string, ruleset: Ruleset): string[] | undefined {
  const isWhole = listingsOf(record, ruleset).every((listing) => listing?.isWhole);
  return isWhole ? indexOf(record, ruleset).names : undefined;
}

/** Reports the fields that need a column and have none, once for each header. */
function hasEveryColumn({ record, key }: Listing, { cells, section }: ListedRow, ruleset: Ruleset): boolean {
  const missing = fieldsOf(record, ruleset)
    .filter(({ name, type }) => !cells.has(name) && name !== key.name && type.kind !== "unknown")
    .filter((field) => !hasDefault(record, field, ruleset))
    .map(({ name }) => name);
  const caption = section.captions[section.key];
  if (missing.length > 0 && caption)
    ruleset.report("catalogue-shape", caption.word.span, {
      problem: `The header has no column for ${listed(missing)}.`,
      hint: `Each field of ${record} needs a column or a default.`,
    });
  return missing.length === 0;
}

/** A row with nothing but a name may be a heading among the entries. */
function mayBeEntry({ record }: Listing, { name, cells, written }: ListedRow, ruleset: Ruleset): boolean {
  if (cells.size < COLUMNS_TO_DOUBT || [...cells.values()].some(({ word }) => word.text !== "")) return true;
  const isEnough = fieldsOf(record, ruleset).every(
    (field) =>
      !cells.has(field.name) ||
      ["text", "boolean"].includes(field.type.kind) ||
      hasDefault(record, field, ruleset),
  );
  ruleset.report(isEnough ? "doubtful-row" : "catalogue-shape", (written[0] as { span: Span }).span, {
    problem: `The row ${name} has nothing but a name${isEnough ? ", so it is an entry with every default" : ""}.`,
    hint: "If it is a heading or a note, start it with *.",
  });
  return isEnough;
}

function readRow(listing: Listing, row: ListedRow, ruleset: Ruleset): Completed | undefined {
  const { record, key } = listing;
  if (!mayBeEntry(listing, row, ruleset)) return undefined;
  const given: RecordValue = { [key.name]: row.name };
  for (const { name } of fieldsOf(record, ruleset).filter(isOriginField))
    given[name] ??= name === "entry" ? row.name : listing.name;
  let isSound = hasEveryColumn(listing, row, ruleset);
  for (const [name, { word, column, value }] of row.cells) {
    if (value !== undefined) {
      given[name] = value;
      continue;
    }
    const [field, place] = [column.fields[0] as TypedSlot, { row: row.name, column }];
    const reading =
      word.text === "" || saysNothing(word, field.type, ruleset)
        ? unfilled(word, record, field, place, ruleset)
        : { value: printedValue(word, field.type, place, ruleset) };
    if (reading === "default") continue;
    if (reading?.value === undefined) isSound = false;
    else given[name] = reading.value;
  }
  const entry = isSound
    ? completed(record, given, (row.written.at(-1) as { span: Span }).span, ruleset)
    : undefined;
  // The copy counts its parts, so entries that hold entries cannot multiply without end.
  return entry && { ...entry, value: copy(entry.value) };
}

/** Undefined if it is wrong, or if it leads back to itself from `usedAt`. */
export function entryOf(
  listing: Listing,
  row: ListedRow,
  usedAt: Span,
  ruleset: Ruleset,
): Completed | undefined {
  const word = { text: `${listing.name}("${row.name}")`, span: usedAt };
  return ruleset.once("entry", word, () => readRow(listing, row, ruleset));
}
