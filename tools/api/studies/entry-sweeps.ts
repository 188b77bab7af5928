// Several entries for one argument: `all`, a catalogue's name, or a list.
import {
  asTyped,
  displayWordsOf,
  InputError,
  isObject,
  itemsIn,
  problemAt,
  Spellings,
  type Schema,
} from "../../../runtime/core/index.js";
import { entriesNamed, entriesOf, noEntryFor } from "../../../runtime/codec/index.js";

export const meansEvery = (text: string): boolean => /^(all|every|tous|toutes|\*)$/i.test(text.trim());

/** The names of the sides and units in a game, as JSON has it. */
export function namesIn(json: unknown): string[] {
  if (Array.isArray(json)) return json.flatMap(namesIn);
  if (!isObject(json)) return [];
  const { name } = json;
  const isNamed = typeof name === "string" && "side" in json;
  return [...(isNamed ? [name] : []), ...Object.values(json).flatMap(namesIn)];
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
  const items = itemsIn(text, { isWhole: isKnown }).map((item) => item.text);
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
