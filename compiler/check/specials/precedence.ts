import { linesOf } from "../../resolve/specials.js";
import type { Ruleset } from "../state/ruleset.js";
import { specialNamed } from "../types/special-headings.js";

const TIERS = { first: -1, last: 1, before: 0, after: 0 } as const;

/** The order that `applies` lines declare. Where they are silent it is that of the names, so that no file's order decides. */
export class Precedence {
  private readonly tiers = new Map<string, number>();
  private readonly after = new Map<string, string[]>();
  /** For each special rule in its order, all that are declared to go before it. */
  private readonly earlier = new Map<string, ReadonlySet<string>>();
  private readonly ranks: ReadonlyMap<string, number>;

  constructor(private readonly ruleset: Ruleset) {
    const { specials } = ruleset.symbols;
    const lines = [...specials].flatMap(([name, special]) =>
      linesOf(special, "precedence").map((line) => ({ name, ...line })),
    );
    for (const { name, when } of lines) if (TIERS[when] !== 0) this.tiers.set(name, TIERS[when]);
    for (const { name, when, specials: others } of lines) {
      for (const other of others.filter((word) => specialNamed(word, ruleset))) {
        const [first, second] = when === "before" ? [name, other.text] : [other.text, name];
        if (this.tierOf(first) <= this.tierOf(second))
          this.after.set(second, [...(this.after.get(second) ?? []), first]);
        else
          ruleset.report("bad-special", other.span, {
            problem: `${first} cannot apply before ${second}, since one of them applies first or last.`,
          });
      }
    }
    const names = [...specials.keys()].sort((a, b) => this.tierOf(a) - this.tierOf(b) || (a < b ? -1 : 1));
    for (const name of names) this.place(name, []);
    this.ranks = new Map([...this.earlier.keys()].map((name, rank) => [name, rank]));
  }

  rankOf(name: string): number {
    return this.ranks.get(name) ?? 0;
  }

  /** `first` is the one of the lower rank. */
  isDeclared(first: string, second: string): boolean {
    return this.tierOf(first) !== this.tierOf(second) || this.earlier.get(second)?.has(first) === true;
  }

  private tierOf(name: string): number {
    return this.tiers.get(name) ?? 0;
  }

  private place(name: string, chain: readonly string[]): Iterable<string> {
    const special = this.ruleset.symbols.specials.get(name);
    if (special && chain.includes(name)) {
      const ring = [...chain.slice(chain.indexOf(name)), name];
      this.ruleset.report("bad-special", special.name.span, {
        problem: `The order of these special rules runs in a ring: ${ring.join(" after ")}.`,
        hint: 'Take out one of their "applies" lines.',
      });
      return [];
    }
    if (!this.earlier.has(name)) {
      const direct = this.after.get(name) ?? [];
      this.earlier.set(
        name,
        new Set(direct.flatMap((first) => [first, ...this.place(first, [...chain, name])])),
      );
    }
    return this.earlier.get(name) ?? [];
  }
}
