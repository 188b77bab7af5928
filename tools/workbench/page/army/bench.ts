// What the parts of the builder share.
import type { ArmyChange, ArmyEntry, ArmyList, ArmyPath } from "../../../api/armies.js";
import type { ArmyInHand } from "../../engine/armies.js";

export interface Bench {
  readonly army: ArmyInHand;
  /** Whether `army` has caught up with every change. */
  readonly isSettled: boolean;
  /** The entry that `army.opened` is of. */
  readonly openPath: ArmyPath | undefined;
  readonly change: (changes: readonly ArmyChange[], typingIn?: string) => void;
  readonly open: (path: ArmyPath | undefined) => void;
  readonly addTo: (list: ArmyList) => void;
}

export const keyOf = (path: ArmyPath | undefined): string => JSON.stringify(path ?? null);

export const isWithin = (path: ArmyPath | undefined, outer: ArmyPath): boolean =>
  keyOf(path?.slice(0, outer.length)) === keyOf(outer);

/** Each before those of its entries. */
export function allLists(lists: readonly ArmyList[]): ArmyList[] {
  return lists.flatMap((list) => [list, ...list.entries.flatMap((entry) => allLists(entry.lists))]);
}

export const allEntries = (lists: readonly ArmyList[]): ArmyEntry[] =>
  allLists(lists).flatMap(({ entries }) => entries);
