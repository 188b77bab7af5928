export type Faces = readonly [lowest: number, highest: number];

/** A die that a ruleset declares. */
export interface OwnDie {
  readonly called: string;
  /** One for each side. For a symbol it is its place in its kind, counting from the last. */
  readonly numbers: readonly number[];
  readonly symbols?: readonly string[];
}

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
  /** Its faces, if they are not 1 to `sides`. */
  readonly own?: OwnDie;
  /** Each is this many dice, read as the digits of one number. */
  readonly digits?: number;
  /** Natural faces that add another die, and how many may be added for each that is first thrown. */
  readonly exploding?: readonly [lowest: number, highest: number, mostAdded: number];
  /** Those that miss what is needed are rolled again, once. The roll fills in the scores that it needs. */
  readonly failures?: true | readonly [lowest: number | null, highest: number | null];
}

/** What may be done to some faces of a die. Each is defined in chance/options.ts. */
export type FaceOptionName = "rerolling" | "dropping";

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
  /** What it shows, for a die of symbols. */
  readonly symbol?: string;
  /** What `Inputs.die` gave for it, if not simply its face. */
  readonly places?: readonly number[];
  /** The face with its die's bonus. */
  readonly score: number;
  /** Why the die does not count, if it does not. */
  setAside?: SetAside;
}
