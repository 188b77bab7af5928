// Several entries for one argument: `all`, a catalogue's name, or a list.
import {
  asTyped,
  displayWordsOf,
  InputError,
  isObject,
  problemAt,
  Spellings,
  type Schema,
} from "../../../runtime/core/index.js";
import { entriesNamed, entriesOf, noEntryFor } from "../../../runtime/codec/index.js";

/** A name may have commas in it, but not more than this. */
const MOST_COMMAS = 6;

export const meansEvery = (text: string): boolean => /^(all|every|tous|toutes|\*)$/i.test(text.trim());

/** The names of the sides and units in a game, as JSON has it. */
export function namesIn(json: unknown): string[] {
  if (Array.isArray(json)) return json.flatMap(namesIn);
  if (!isObject(json)) return [];
  const { name } = json;
  const isNamed = typeof name === "string" && "side" in json;
  return [...(isNamed ? [name] : []), ...Object.values(json).flatMap(namesIn)];
}

/** Each item is the longest run of parts that is known, or else one part. */
function itemsOf(text: string, isKnown: (name: string) => boolean): string[] {
  const [parts, items] = [text.split(","), [] as string[]];
  for (let at = 0; at < parts.length;) {
    const run = (length: number): string =>
      parts
        .slice(at, at + length)
        .join(",")
        .trim();
    let length = Math.min(MOST_COMMAS + 1, parts.length - at);
    while (length > 1 && !(parts[at + length - 1]?.trim() && isKnown(run(length)))) length--;
    items.push(run(length));
    at += length;
  }
  return items.filter((item) => item !== "");
}

/** Undefined if the text is about one record. The names of a game's `units` come before those of entries, as they do in a call. */
export function sweptEntries(
  path: string,
  text: string,
  record: string,
  schema: Schema,
  units: readonly string[],
): string[] | undefined {
  const all = entriesOf(record, schema);
  const unitNames = new Set(units.map(asTyped));
  const isUnit = (name: string): boolean => unitNames.has(asTyped(name));
  const isOne = (name: string): boolean => isUnit(name) || entriesNamed(name, record, schema).length > 0;
  if (isOne(text.trim()) || /^\s*[[{]/.test(text)) return undefined;
  const catalogues = new Spellings(
    [...new Set(all.map(({ catalogue }) => catalogue))].map((name) => [name, name]),
    displayWordsOf(schema.words),
  );
  const isKnown = (name: string): boolean =>
    isOne(name) || catalogues.find(name).length > 0 || (all.length > 0 && meansEvery(name));
  const items = itemsOf(text, isKnown);
  if (!items.some(isKnown)) return undefined;
  const exactly = ({ catalogue, entry: { name } }: (typeof all)[number]): string =>
    isUnit(name) || entriesNamed(name, record, schema).length > 1 ? `${catalogue}.${name}` : name;
  const values = items.flatMap((item) => {
    if (isUnit(item)) return [item];
    const [found, homes] = [entriesNamed(item, record, schema), catalogues.find(item)];
    if (found.length === 1) return found.map(exactly);
    if (found.length > 1 || !isKnown(item))
      throw new InputError([problemAt(path, noEntryFor(item, record, schema, units))]);
    return all.filter(({ catalogue }) => homes.length === 0 || homes.includes(catalogue)).map(exactly);
  });
  return [...new Set(values)];
}
