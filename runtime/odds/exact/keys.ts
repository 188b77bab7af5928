// Look-up by a run of numbers. It takes a fraction of the time of joining them into a text for a Map.

/** Written afresh for each look-up. One key may be written after another that is not finished. */
export class Key {
  /** It starts with a fraction, so that the engine never has to change how the list is stored. */
  readonly parts: number[] = [0.5];
  length = 0;

  add(part: number): void {
    this.parts[this.length++] = part;
  }

  hashFrom(start: number): number {
    const { parts, length } = this;
    let hash = 0;
    for (let at = start; at < length; at++) {
      hash = Math.imul(hash ^ ((parts[at] as number) * 8), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash & 0x3fffffff;
  }
}

interface Entry<Item> {
  readonly parts: readonly number[];
  readonly item: Item;
  readonly next: Entry<Item> | undefined;
}

export class KeyTable<Item> {
  private entries: Map<number, Entry<Item>> | undefined;
  size = 0;

  get(key: Key, start = 0): Item | undefined {
    const length = key.length - start;
    for (let entry = this.entries?.get(key.hashFrom(start)); entry; entry = entry.next) {
      const { parts } = entry;
      let at = parts.length === length ? 0 : -1;
      while (at >= 0 && at < length && parts[at] === key.parts[start + at]) at++;
      if (at === length) return entry.item;
    }
    return undefined;
  }

  /** For a key that has no item yet. */
  add(key: Key, item: Item, start = 0): Item {
    const [hash, entries] = [key.hashFrom(start), (this.entries ??= new Map<number, Entry<Item>>())];
    entries.set(hash, { parts: key.parts.slice(start, key.length), item, next: entries.get(hash) });
    this.size++;
    return item;
  }
}
