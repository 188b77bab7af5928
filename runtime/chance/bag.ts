import type { Inputs, Lot } from "../core/data/inputs.js";
import { inWords, said, type Label } from "../core/data/phrase.js";
import type { Site } from "../core/data/places.js";
import { RuleError } from "../core/errors/errors.js";
import { LIMITS } from "../core/errors/limits.js";
import { metered } from "../core/errors/meter.js";
import { withoutPosition } from "../core/primitives/lists.js";
import type { Chance, Outcome } from "./chance.js";

/** How a person knows a bag and its items. */
export interface Naming<Item> {
  readonly name: string;
  readonly faceDown?: true | undefined;
  labelOf(item: Item): Label;
}

export function requireEnough(count: number, held: number, name: string, site: Site): void {
  if (count > LIMITS.diceInRoll)
    throw new RuleError(
      "limit",
      said`A draw may be of up to ${LIMITS.diceInRoll} items, but this is of ${count}.`,
      site,
    );
  if (count <= held) return;
  const message =
    held === 0
      ? said`There is nothing left to draw from ${inWords(name)}.`
      : said`${count} cannot be drawn from ${inWords(name)}, which has only ${held} left.`;
  throw new RuleError("no-value", message, site);
}

/** How many there are of each different item, in the order that they are first met. */
export function copiesIn<Item>(items: readonly Item[]): Map<Item, number> {
  const copies = new Map<Item, number>();
  for (const item of metered(items, 2)) copies.set(item, (copies.get(item) ?? 0) + 1);
  return copies;
}

/** Items of which `wanted` are still to be drawn, one after another and none put back. */
export class Bag<Item> implements Chance<Item> {
  constructor(
    private readonly items: readonly Item[],
    private readonly wanted: number,
    private readonly naming?: Naming<Item>,
  ) {}

  outcomes(): readonly Outcome<Item>[] {
    return [...copiesIn(this.items)].map(([shown, weight]) => ({
      shown,
      weight,
      after: this.wanted > 1 ? this.without(this.items.indexOf(shown)) : undefined,
    }));
  }

  draw(inputs: Inputs, _left: number, site: Site): Outcome<Item> {
    const { items, wanted } = this;
    const at = inputs.die(items.length, wanted, site, this.lot()) - 1;
    return { shown: items[at] as Item, weight: 1, after: wanted > 1 ? this.without(at) : undefined };
  }

  private without(position: number): Bag<Item> {
    return new Bag(withoutPosition(this.items, position), this.wanted - 1, this.naming);
  }

  /** A generator never reads the faces, and so does not pay for them. */
  private lot(): Lot | undefined {
    const { items, naming } = this;
    let faces: Label[] | undefined;
    return (
      naming && {
        name: naming.name,
        drawn: true,
        ...(naming.faceDown && { faceDown: true }),
        get faces(): Label[] {
          return (faces ??= metered(items, 1).map((item) => naming.labelOf(item)));
        },
      }
    );
  }
}
