// Names as people print and type them.
import { distance } from "fastest-levenshtein";
import { asTyped, withoutAccents } from "../data/phrase.js";
import type { Vocabulary } from "../data/types.js";
import { spend } from "../errors/meter.js";

const PUNCTUATION = /[_'’‘`´."“”′\p{Pd}]/gu;

/** Two names that are the same in this form could be taken for one another. */
export function loosestSpelling(text: string): string {
  return withoutAccents(asTyped(text)).replace(PUNCTUATION, "").replace(/œ/g, "oe");
}

/** From the strictest to the loosest. */
const FORMS: readonly ((text: string) => string)[] = [
  (text) => text.normalize("NFC"),
  asTyped,
  (text) => asTyped(text.replace(/\p{Pd}/gu, " ")),
  (text) => asTyped(text).replace(PUNCTUATION, ""),
  loosestSpelling,
];

/** Finds things by name. Case, spaces, punctuation and then accents count for nothing, unless they tell two apart. */
export class Spellings<Item> {
  private readonly indexes: Map<string, Set<Item>>[] = [];
  private readonly found = new Map<string, Item[]>();
  private readonly tiers: readonly (readonly (readonly [string, Item])[])[];

  /** A display word serves as well, but comes after every name that is spelt as closely. */
  constructor(
    private readonly named: readonly (readonly [name: string, item: Item])[],
    displayWords: ReadonlyMap<string, readonly string[]> = new Map(),
  ) {
    const displayed = named.flatMap(([name, item]) =>
      (displayWords.get(name) ?? []).map((word) => [word, item] as const),
    );
    this.tiers = [named, displayed];
  }

  get names(): string[] {
    return this.named.map(([name]) => name);
  }

  /** More than one if the text could be any of them. */
  find(text: string): readonly Item[] {
    let items = this.found.get(text);
    if (!items) this.found.set(text, (items = this.search(text)));
    return items;
  }

  private search(text: string): Item[] {
    let at = 0;
    for (const form of FORMS) {
      const key = form(text);
      for (const tier of this.tiers) {
        const items = (this.indexes[at++] ??= indexed(tier, form)).get(key);
        if (items && key !== "") return [...items];
      }
    }
    return [];
  }
}

/** Finds a name, or one such as `allies.Scouts` that starts with where it is from. */
export function findQualified<Item>(
  spellings: Spellings<Item>,
  text: string,
  homeOf: (item: Item) => string,
): readonly Item[] {
  const found = spellings.find(text);
  const [, home, name] = (found.length === 0 && /^([^.]+)\.(.+)$/.exec(text)) || [];
  return name === undefined ? found : spellings.find(name).filter((item) => homeOf(item) === home);
}

function indexed<Item>(
  named: readonly (readonly [string, Item])[],
  form: (text: string) => string,
): Map<string, Set<Item>> {
  const index = new Map<string, Set<Item>>();
  for (const [name, item] of named) {
    const key = form(name);
    index.set(key, (index.get(key) ?? new Set<Item>()).add(item));
  }
  return index;
}

/** For each name, its display words in every language. */
export function displayWordsOf(words: readonly Pick<Vocabulary, "entries">[]): Map<string, string[]> {
  const displayed = new Map<string, string[]>();
  for (const [name, word] of words.flatMap(({ entries }) => entries))
    displayed.set(name, [...(displayed.get(name) ?? []), word]);
  return displayed;
}

const LONGEST_SLIP = 500;

/** The known name that `name` is most likely a slip for. Case and accents count for nothing. */
export function suggest(name: string, known: Iterable<string>): string | undefined {
  const bare = (text: string): string => withoutAccents(text).toLowerCase();
  const wanted = bare(name);
  const letters = (text: string): string => [...text].sort().join("");
  let best: string | undefined;
  let bestScore = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of known) {
    spend(30 + candidate.length);
    if (Math.abs(candidate.length - name.length) > bestScore + 2 || wanted.length > LONGEST_SLIP) continue;
    const other = bare(candidate);
    const edits = distance(wanted, other);
    // Two letters swapped are one slip.
    const score = edits === 2 && letters(wanted) === letters(other) ? 1 : edits;
    if (score < bestScore && score < wanted.length) [best, bestScore] = [candidate, score];
  }
  return best;
}
