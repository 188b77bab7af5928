// Dice as other books and tools write them.
import { said, type Phrase } from "../core/data/phrase.js";

/** A book's d66 is two dice read as digits, and no die of 66 sides. */
export function isDigitsInBooks(sides: number): boolean {
  return /^66+$/.test(String(sides));
}

/** How we write them, where we do not read them as they are. It finishes a sentence. */
export function adviceOnDice(text: string): Phrase | undefined {
  const [, count] = /^(\d*) ?d ?av(?:g|e)?\b/i.exec(text) ?? [];
  if (count !== undefined)
    return said`declare  die average_die = 2, 3, 3, 4, 4, 5  and write  ${`${count} average_die`.trim()}`;
  const [, dice, factor] = /^(\d* ?d\d+) ?[x×*] ?(\d+)$/i.exec(text) ?? [];
  return dice
    ? said`multiply the total in the rule, as in  roll ${dice.toLowerCase()} * ${factor ?? ""}`
    : undefined;
}
