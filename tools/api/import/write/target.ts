// What the parts of a ruleset share while they are written.
import type { Contents } from "../read/contents.js";
import type { Kit } from "../read/kit.js";
import type { SkipList } from "../read/skipped.js";
import { Distinct, Vocabulary } from "./names.js";
import { Specials } from "./specials.js";
import { OWN_FIELDS, profileTables, type ProfileTable } from "./tables.js";

interface OtherCost {
  readonly printed: string;
  readonly field: string;
  readonly type: "integer" | "fraction";
}

/** Thirty at 0.1 come to a little over 3 in binary. */
const withoutNoise = (amount: number): number => Math.round(amount * 1e6) / 1e6 + 0;

/** Exactly, and never as a decimal that could be read as thousands. */
export function amountText(amount: number): string {
  return /^-?\d+(\.\d\d?)?$/.test(String(amount)) ? String(amount) : `${Math.round(amount * 1e6)}/1000000`;
}

export class Target {
  readonly vocabulary = new Vocabulary();
  /** Catalogues and upgrades share their names. */
  readonly rules = new Distinct([...OWN_FIELDS, "count"]);
  readonly specials: Specials;
  readonly tables: readonly ProfileTable[];
  /** The units and their options, which decide the fields that a unit needs. */
  readonly kits: readonly Kit[];
  /** The name of the cost that counts as points. */
  readonly currency: string | undefined;
  readonly otherCosts: readonly OtherCost[];

  constructor(
    { facts, datasheets, rosters }: Contents,
    readonly skipped: SkipList,
  ) {
    this.kits = [
      ...datasheets.flatMap(({ kit, offers, steps }) => [
        kit,
        ...[...offers, ...steps].map(({ change }) => change),
      ]),
      ...rosters.flatMap(({ units }) => units.map(({ kit }) => kit)),
    ];
    const held = this.kits.map((kit) => [...kit.facts].flatMap(([fact, count]) => (count > 0 ? fact : [])));
    this.specials = new Specials(
      facts,
      [...held, ...rosters.map((roster) => roster.facts)],
      this.vocabulary,
      skipped,
    );
    this.tables = profileTables(facts, this.specials, this.vocabulary, this.rules);
    const costs = [...new Set(this.kits.flatMap((kit) => [...kit.costs.keys()]))];
    this.currency = costs.find((name) => /^(pts?|points?)\.?$/i.test(name)) ?? costs[0];
    this.otherCosts = costs
      .filter((name) => name !== this.currency)
      .map((printed) => ({
        printed,
        field: this.vocabulary.name(this.rules, printed, "cost"),
        type: this.kits.every((kit) => Number.isInteger(kit.cost(printed))) ? "integer" : "fraction",
      }));
  }

  /** Rounded up. */
  points(kit: Kit): number {
    return Math.ceil(withoutNoise(kit.cost(this.currency))) + 0;
  }

  /** What `points` has added. A unit keeps the sum of these, so that only its total is rounded. */
  rounding(kit: Kit): number {
    return withoutNoise(this.points(kit) - kit.cost(this.currency));
  }

  noteRounding(kit: Kit, owner: string): void {
    if (this.rounding(kit) > 0)
      this.skipped.add(
        `the cost of ${withoutNoise(kit.cost(this.currency))} for "${owner}"`,
        "Points are whole numbers, so a unit's total is rounded up.",
      );
  }
}
