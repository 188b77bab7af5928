// Armies as plain data, for a builder or a roster. A `label` is in the reader's language, and a `name` is as a file writes it.
import type { Json } from "../../../runtime/core/index.js";
import type { Report } from "../input/failure.js";
import type { Loaded } from "../input/rules.js";

/** The keys and indexes that lead to something in an army file, as in ["squads", 0, "models", 1]. The army itself is []. */
export type ArmyPath = readonly (string | number)[];

/** An army file, with the rules to read it by. */
export interface ArmySource {
  readonly rules: Loaded;
  readonly file: string;
  readonly text: string;
  readonly language?: string | undefined;
  /** The ruleset's options, by name. */
  readonly options?: Readonly<Record<string, unknown>> | undefined;
}

export interface TakenUpgrade {
  readonly name: string;
  readonly label: string;
  readonly times: number;
  /** For all those times, on one copy. */
  readonly points: number;
}

/** One item of a list in the file. */
export interface ArmyEntry {
  readonly path: ArmyPath;
  readonly line: number;
  readonly record: string;
  /** Its own name, or else that of its catalogue entry or its record. */
  readonly label: string;
  /** Its catalogue entry. */
  readonly is?: string | undefined;
  readonly entryLabel?: string | undefined;
  readonly copies: number;
  /** For one copy, with its upgrades and its models. Absent while the file has a mistake in it. */
  readonly points?: number | undefined;
  readonly upgrades: readonly TakenUpgrade[];
  /** The lists of models that it holds. */
  readonly lists: readonly ArmyList[];
}

export interface ArmyList {
  readonly path: ArmyPath;
  readonly label: string;
  /** What it holds, which `offersFor` takes. */
  readonly record: string;
  readonly entries: readonly ArmyEntry[];
}

export interface ArmyReview {
  readonly title: string;
  readonly limit?: number | undefined;
  /** False if the file has a mistake in it, such as an unknown entry, which leaves its breaches unknown. */
  readonly isRead: boolean;
  /** Absent while the file has a mistake in it, and for rules in which nothing costs anything. */
  readonly points?: number | undefined;
  /** Those of the army as a whole. */
  readonly upgrades: readonly TakenUpgrade[];
  /** Every list of the side, the empty ones too. */
  readonly lists: readonly ArmyList[];
  /** Mistakes, breaches and warnings in the order of their lines. The army is legal if none is an error. */
  readonly reports: readonly Report[];
}

/** Something that a list can be given. */
export interface ArmyOffer {
  readonly label: string;
  /** Absent for the record with its defaults, which is offered where there is no catalogue. */
  readonly catalogue?: string | undefined;
  readonly points?: number | undefined;
  /** What to add to the list. */
  readonly item: Readonly<Record<string, Json>>;
}

export interface UpgradeOffer {
  readonly name: string;
  readonly label: string;
  readonly sentence?: string | undefined;
  /** The labels of the groups that it is in. */
  readonly groups: readonly string[];
  readonly taken: number;
  readonly most: number;
  /** What taking it once more adds to one copy. */
  readonly points: number;
  /** Why it cannot be taken once more. */
  readonly closed?: string | undefined;
}

export type ArmyChange = Readonly<
  | { kind: "add"; list: ArmyPath; item: Json }
  /** Takes out an entry or a field. */
  | { kind: "remove"; path: ArmyPath }
  /** A path such as ["limit"] or ["squads", 0, "copies"]. */
  | { kind: "set"; path: ArmyPath; value: Json }
  | { kind: "upgrade"; path: ArmyPath; name: string; times: number }
>;

/** The contents of an army file. The other keys are the side's fields. */
export interface WrittenArmy {
  readonly army: string;
  readonly ruleset?: string;
  readonly limit?: number;
  readonly [field: string]: Json | undefined;
}
