import { error } from "./entry.js";

export const UPGRADES = {
  "bad-upgrade": error(
    "An upgrade is not for one record, or has a limit below one. A group's upgrades are for different records.",
    ({ problem, hint }: { problem: string; hint?: string }) => [problem, hint],
  ),
  "upgrade-in-play": error(
    "An upgrade rolls dice, asks a player, moves a unit or calls a procedure.",
    ({ name, does }: { name: string; does: string }) => [
      `The upgrade ${name} cannot ${does}: it is bought before the game.`,
      "Have it set a field or give a special rule, and act on that in play.",
    ],
  ),
};
