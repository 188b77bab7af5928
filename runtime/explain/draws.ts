import type { EntryOf } from "../core/data/trace.js";
import { isObject, type Json } from "../core/data/value.js";
import { nameIn } from "../codec/item-labels.js";
import type { Wording } from "./wording.js";

function item(value: Json, words: Wording): string {
  if (!isObject(value)) return words.value(value);
  const name = nameIn(value);
  return name ? words.value(name) : `(${words.value(value)})`;
}

export function itemsInWords(items: readonly Json[], words: Wording): string {
  return items.map((each) => item(each, words)).join(", ");
}

const MOST_NAMED = 8;

/** What a hand or a pile holds that it did not. */
export function addedTo(from: Json, to: Json): Json[] {
  const had = new Map<string, number>();
  const tally = (value: Json, change: number): number => {
    const key = JSON.stringify(value);
    return had.set(key, (had.get(key) ?? 0) + change).get(key) as number;
  };
  for (const each of from as Json[]) tally(each, 1);
  return (to as Json[]).filter((each) => tally(each, -1) < 0);
}

export function gained(pile: string, added: readonly Json[], words: Wording): string {
  const items = added.length > MOST_NAMED ? added.length : itemsInWords(added, words);
  return words.say("added", { pile: words.name(pile), items });
}

export function drawn({ bag, drawn: items, left }: EntryOf<"draw">, words: Wording): string {
  return words.say("drawn", {
    bag: words.name(bag),
    items: itemsInWords(items, words),
    left,
  });
}
