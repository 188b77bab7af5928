// All that a choice brings with it, counted, so that choices can be added up and taken away.
import type { Fact } from "./facts.js";

/** Costs are counted in millionths, which keeps their sums exact. */
const PARTS = 1_000_000;

export interface Choice {
  readonly name: string;
  readonly isModel: boolean;
  readonly costs: ReadonlyMap<string, number>;
  readonly facts: readonly Fact[];
  readonly categories: readonly string[];
}

function addTo<Key>(counts: Map<Key, number>, more: Iterable<readonly [Key, number]>, times: number): void {
  for (const [key, count] of more) {
    const sum = (counts.get(key) ?? 0) + count * times;
    if (sum === 0) counts.delete(key);
    else counts.set(key, sum);
  }
}

export function sameCounts<Key>(a: ReadonlyMap<Key, number>, b: ReadonlyMap<Key, number>): boolean {
  return a.size === b.size && [...a].every(([key, count]) => b.get(key) === count);
}

export function partsOf({ parts }: Kit): string[] {
  return [...parts].map(([name, count]) => (count === 1 ? name : `${count} × ${name}`));
}

export class Kit {
  models = 0;
  readonly costs = new Map<string, number>();
  readonly facts = new Map<Fact, number>();
  readonly categories = new Map<string, number>();
  /** The names of the choices inside it, at any depth. */
  readonly parts = new Map<string, number>();

  /** A choice alone. Its costs are those of all `number` of it. */
  static of({ isModel, costs, facts, categories }: Choice, number = 1): Kit {
    const kit = new Kit();
    const each = <Key>(keys: readonly Key[]): [Key, number][] => keys.map((key) => [key, 1]);
    kit.models = isModel ? number : 0;
    addTo(
      kit.costs,
      [...costs].map(([name, cost]) => [name, Math.round(cost * PARTS)]),
      1,
    );
    addTo(kit.facts, each(facts), number);
    addTo(kit.categories, each(categories), number);
    return kit;
  }

  static costing(costs: Choice["costs"]): Kit {
    return Kit.of({ name: "", isModel: false, costs, facts: [], categories: [] });
  }

  add(other: Kit, times = 1): this {
    this.models += other.models * times;
    addTo(this.costs, other.costs, times);
    addTo(this.facts, other.facts, times);
    addTo(this.categories, other.categories, times);
    addTo(this.parts, other.parts, times);
    return this;
  }

  /** One of several that are alike. Each has every fact and category. */
  sharedAmong(copies: number): Kit {
    const one = new Kit().add(this);
    one.models /= copies;
    for (const counts of [one.costs, one.parts])
      for (const [key, count] of counts) counts.set(key, count / copies);
    return one;
  }

  naming(part: string, number: number): this {
    addTo(this.parts, [[part, 1]], number);
    return this;
  }

  cost(name: string | undefined): number {
    return (this.costs.get(name ?? "") ?? 0) / PARTS;
  }
}
