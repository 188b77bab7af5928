/** What an army list may buy. Its effect is the procedure of the same name, which takes the record. */
export interface Upgrade<Cost = string> {
  readonly name: string;
  readonly record: string;
  readonly sentence?: string;
  /** A helper, which takes the record once it has all its upgrades and gives the price of taking this once. */
  readonly cost: Cost;
  /** The catalogue entries that it is kept for. */
  readonly entries?: readonly string[];
  readonly perUnit: number;
  readonly perArmy?: number;
}

export interface UpgradeGroup {
  readonly name: string;
  readonly members: readonly string[];
  readonly least: number;
  readonly most: number;
}
