// Look-up by a run of numbers. It takes a fraction of the time of joining them into a text for a Map.

/** What a part stands for, in its lowest bits. Those who write keys may use the others, from 2. */
const TAG_BITS = 4;
const UNUSUAL = 1;
const LARGEST_USUAL = 2 ** (30 - TAG_BITS);

/** Written afresh for each look-up. One key may be written after another that is not finished. */
export class Key {
  /** All are small whole numbers, which the engine stores and compares at its quickest. */
  readonly parts: number[] = [];
  length = 0;
  private unusual: Map<number, number> | undefined;

  add(part: number): void {
    if ((part | 0) === part && part < LARGEST_USUAL && part > -LARGEST_USUAL) return this.addTagged(part, 0);
    const unusual = (this.unusual ??= new Map<number, number>());
    if (!unusual.has(part)) unusual.set(part, unusual.size);
    this.addTagged(unusual.get(part) as number, UNUSUAL);
  }

  /** For the number of something that is held in memory, and so cannot be vast. */
  addTagged(id: number, tag: number): void {
    this.parts[this.length++] = (id << TAG_BITS) | tag;
  }

  hashFrom(start: number): number {
    const { parts, length } = this;
    let hash = 0;
    for (let at = start; at < length; at++) hash = (Math.imul(hash, 0x9e3779b1) + (parts[at] as number)) | 0;
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    return (hash ^ (hash >>> 13)) & 0x3fffffff;
  }
}

interface Entry<Item> {
  readonly hash: number;
  readonly parts: readonly number[];
  readonly item: Item;
  next: Entry<Item> | undefined;
}

type Buckets<Item> = (Entry<Item> | undefined)[];

/** For the keys that one `Key` writes. */
export class KeyTable<Item> {
  size = 0;
  private buckets: Buckets<Item> | undefined;
  private missed = 0;

  get(key: Key, start = 0): Item | undefined {
    const { buckets } = this;
    const length = key.length - start;
    const hash = (this.missed = key.hashFrom(start));
    for (let entry = buckets?.[hash & (buckets.length - 1)]; entry; entry = entry.next) {
      const { parts } = entry;
      if (entry.hash !== hash || parts.length !== length) continue;
      let at = 0;
      while (at < length && parts[at] === key.parts[start + at]) at++;
      if (at === length) return entry.item;
    }
    return undefined;
  }

  /** For the key that `get` has just not found. */
  add(key: Key, item: Item, start = 0): Item {
    if (++this.size > (this.buckets?.length ?? 0)) this.grow();
    const entry = { hash: this.missed, parts: key.parts.slice(start, key.length), item, next: undefined };
    link(entry, this.buckets as Buckets<Item>);
    return item;
  }

  private grow(): void {
    const before = this.buckets;
    const buckets = (this.buckets = new Array<Entry<Item> | undefined>(4 * (before?.length ?? 2)));
    for (let at = 0; before && at < before.length; at++)
      for (let entry = before[at], next; entry; entry = next) {
        next = entry.next;
        link(entry, buckets);
      }
  }
}

function link<Item>(entry: Entry<Item>, buckets: Buckets<Item>): void {
  const at = entry.hash & (buckets.length - 1);
  entry.next = buckets[at];
  buckets[at] = entry;
}
