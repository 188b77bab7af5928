export type Faces = readonly [lowest: number, highest: number];

/** A further option is an optional field, so that dice without it keep their JSON and rules their fingerprints. */
export interface DiceGroup {
  readonly count: number;
  readonly sides: number;
  /** Added to every die. */
  readonly each: number;
  /** Natural faces that are rolled again, once. */
  readonly rerolling: Faces | null;
  /** Natural faces that are set aside. */
  readonly dropping: Faces | null;
}

/** What may be done to some faces of a die. Each is defined in chance/options.ts. */
export type FaceOptionName = Exclude<keyof DiceGroup, "count" | "sides" | "each">;

/** Dice that have not been rolled yet. */
export interface Dice {
  readonly groups: readonly DiceGroup[];
  readonly keep: { readonly end: "highest" | "lowest"; readonly count: number } | null;
  /** Added once, to the total. */
  readonly bonus: number;
}

export type SetAside = "rerolled" | "dropped" | "not kept";

export interface RolledDie {
  readonly sides: number;
  readonly face: number;
  /** The face with its die's bonus. */
  readonly score: number;
  /** Why the die does not count, if it does not. */
  setAside?: SetAside;
}
