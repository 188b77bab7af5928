import type { FaceOptionName, RolledDie, SetAside } from "../core/data/dice.js";

/** All that an option such as `rerolling 1..2` means. Rolling, odds, dice as text and rulings go by this alone. */
export interface FaceOption {
  /** The word that authors write, which also names its primitive and its field of a group of dice. */
  readonly name: FaceOptionName;
  readonly inFrench: string;
  /** What becomes of a die that shows one of the faces. */
  fall(die: RolledDie): RolledDie;
  /** Whether such a die is then thrown again, without this option. */
  readonly throwsAgain: boolean;
  /** Whether a die with this option always comes to one of its faces and its bonus. */
  readonly scoresAsUsual: boolean;
  /** What a ruling says of a die that it sets aside, in English and French. */
  readonly asideWords?: Readonly<Partial<Record<SetAside, readonly [string, string]>>>;
}
