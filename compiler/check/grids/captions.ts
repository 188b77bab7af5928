// What the captions of a header stand for.
import type { Word } from "../../../grammar/ast/index.js";
import { named } from "../../../runtime/core/index.js";
import type { TypedSlot } from "../../tree/records.js";
import type { Ruleset } from "../state/ruleset.js";
import { fieldsOf } from "../types/records.js";
import { namesIn } from "./names.js";
import type { Column } from "./scalars.js";

/** What a column that is no field may be. */
type Aside = "name" | "source" | "assumed" | "notes";

const ASIDES: readonly (readonly [RegExp, Aside])[] = [
  [/^(name|nom)$/i, "name"],
  [/^sources?$/i, "source"],
  [/^(assumed|supposé|hypothèse)$/i, "assumed"],
  [/^(notes?|comments?|remarks?|remarques?|commentaires?)$/i, "notes"],
];

/** Books have other words for fields that the language supplies. */
const SUPPLIED = new Map([
  ["name", /^nom$/i],
  ["specials", /^(special|special\s+rules?|règles?\s+spéciales?)$/i],
]);

/** A row that is only a remark, above or below the figures. */
export const NOTE = /^(?:[*†‡#]|\/\/|(?:notes?|n\.?b\.?|sources?|remarques?)\s*:)/i;

export interface Caption extends Column {
  readonly word: Word;
  /** More than one if the caption could be any of them. */
  readonly fields: readonly TypedSlot[];
  readonly aside?: Aside | undefined;
}

/** A caption, and apart from it the unit or other remark that it has in brackets. */
export function readColumn(word: Word): Column & { readonly stem: string } {
  const caption = word.text.replace(/\s+/g, " ");
  const [, stem = caption, bracketed] = /^(.+?) ?(?:[([（](.+)[)\]）]|[:*]+)$/.exec(caption) ?? [];
  return { caption, stem, unit: bracketed };
}

export function readCaption(word: Word, record: string, ruleset: Ruleset): Caption {
  const all = fieldsOf(record, ruleset);
  const spellings = namesIn(`fields ${record}`, () => all.map(({ name }) => name), ruleset);
  const { caption, stem, unit } = readColumn(word);
  const whole = spellings.find(caption);
  const found = whole.length > 0 ? whole : spellings.find(stem);
  const supplied = all.filter(
    ({ name, slot }) => (name === "name" || !slot) && SUPPLIED.get(name)?.test(stem),
  );
  const fields = found.length > 0 ? found.map((name) => named(all, name)) : supplied;
  const aside = fields.length === 0 ? ASIDES.find(([sign]) => sign.test(stem))?.[1] : undefined;
  return { word, caption, fields, unit, aside };
}
