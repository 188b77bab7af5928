// A buyer's upgrades, under the groups that limit them.
import type { UpgradeGroup } from "../../../runtime/core/index.js";
import type { ArmyPath, ArmySource, UpgradeOffer } from "../armies/model.js";
import { upgradesFor } from "../armies/offers.js";
import { armyWords, labelOf } from "../armies/words.js";
import { changeArmy } from "../armies/writing.js";

export interface UpgradeChoice extends UpgradeOffer {
  readonly perArmy?: number | undefined;
  /** Those to give up on taking it, in a group that allows only one. Its price and its refusal are as without them. */
  readonly replaces: readonly string[];
}

export interface UpgradeSet {
  /** Absent for the upgrades that are in no group. */
  readonly group?: (Pick<UpgradeGroup, "least" | "most"> & { readonly label: string }) | undefined;
  readonly choices: readonly UpgradeChoice[];
}

/** An upgrade of several groups is shown under the first. */
export function upgradeSets(source: ArmySource, path: ArmyPath): UpgradeSet[] {
  const { program } = source.rules;
  const { upgrades = [], upgradeGroups = [] } = program;
  const words = armyWords(program, source.language);
  const offers = upgradesFor(source, path);
  const groupOf = ({ name }: UpgradeOffer): UpgradeGroup | undefined =>
    upgradeGroups.find(({ members }) => members.includes(name));
  return [...new Set([undefined, ...offers.map(groupOf)])].flatMap((group) => {
    const own = offers.filter((offer) => groupOf(offer) === group);
    const rivals = offers
      .filter(({ name, taken }) => group?.most === 1 && group.members.includes(name) && taken > 0)
      .map(({ name }) => name);
    const text = rivals.reduce(
      (so, name) => changeArmy({ ...source, text: so }, { kind: "upgrade", path, name, times: 0 }),
      source.text,
    );
    const instead = rivals.length > 0 ? upgradesFor({ ...source, text }, path) : [];
    const choices = own.map((offer) => {
      const swapped = offer.taken === 0 ? instead.find(({ name }) => name === offer.name) : undefined;
      const perArmy = upgrades.find(({ name }) => name === offer.name)?.perArmy;
      return { ...(swapped ?? offer), perArmy, replaces: swapped ? rivals : [] };
    });
    const heading = group && { label: labelOf(group.name, words), least: group.least, most: group.most };
    return own.length > 0 ? [{ group: heading, choices }] : [];
  });
}
