import type { Dice, DiceGroup, Faces } from "../core/data/dice.js";
import { RuleError } from "../core/errors/errors.js";
import { plainSigns } from "../core/notation/numerals.js";
import { addBonus, addDice, addToEach, dice, markFaces } from "./dice.js";
import { keeping } from "./keeping.js";
import FACE_OPTIONS from "./options.js";

export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

function showFaces(verb: string, faces: Faces | null | undefined): string {
  if (!faces) return "";
  return ` ${verb} ${faces[0] === faces[1] ? faces[0] : faces.join("..")}`;
}

function showGroup(group: DiceGroup): string {
  const { count, sides, each } = group;
  const many = count === 1 ? "" : `${count}${each === 0 ? "" : "x"}`;
  const adjustments = FACE_OPTIONS.map(({ name }) => showFaces(name, group[name])).join("");
  return `${many}d${sides}${each === 0 ? "" : signed(each)}${adjustments}`;
}

/** `2d6+1` adds 1 to the total and `2xd6+1` adds 1 to each die. `parseDice` reads the result back. */
export function showDice({ groups, keep, bonus }: Dice): string {
  if (groups.length === 0 && !keep && bonus !== 0) return String(bonus);
  const thrown = groups.map(showGroup).join(" + ") || "0d6";
  const kept = keep ? `${thrown} keep ${keep.end} ${keep.count}` : thrown;
  if (bonus === 0) return kept;
  return /^\d+d\d+$/.test(kept)
    ? kept + signed(bonus)
    : `${kept} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}

const GROUP = /(?:(\d*)x?d(\d+))((?<=(?:^|[ +x])d\d+)[+-]\d+(?![\dx]*d\d))?/;

/** Gives the count, the sides and the bonus, and then the lowest and highest face of each option. */
function groupPattern(): string {
  return (
    GROUP.source + FACE_OPTIONS.map(({ name }) => String.raw`(?: ${name} (\d+)(?:\.\.(\d+))?)?`).join("")
  );
}

/** No dice at all, which always come to `total`. */
export function fixedDice(total: number): Dice {
  return addBonus(dice(0, 6, ""), total, "");
}

export function parseDice(text: string): Dice | undefined {
  let rest = plainSigns(text)
    .toLowerCase()
    .replace(/×/g, "x")
    .replace(/(?<=\d) ?(x?) ?(?=d\d)/g, "$1");
  const take = (pattern: string): (string | undefined)[] | undefined => {
    const found = new RegExp(`^${pattern}`).exec(rest);
    rest = rest.slice(found?.[0].length);
    return found?.slice(1);
  };
  try {
    if (/^-?\d+$/.test(rest)) return fixedDice(Number(rest));
    let whole: Dice | undefined;
    const group = groupPattern();
    for (let parts = take(group); parts; parts = take(String.raw` ?\+ ?${group}`)) {
      whole = whole ? addDice(whole, readGroup(parts), "") : readGroup(parts);
    }
    const [end, count] = take(String.raw` keep (highest|lowest) (\d+)`) ?? [];
    if (whole && end) whole = keeping(whole, end as "highest" | "lowest", Number(count), "");
    const [sign, bonus] = take(String.raw` ?([+-]) ?(\d+)`) ?? [];
    if (whole && sign) whole = addBonus(whole, Number(`${sign}${bonus}`), "");
    return rest === "" ? whole : undefined;
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

function readGroup([count, sides, each, ...faces]: (string | undefined)[]): Dice {
  const plain = addToEach(dice(Number(count || 1), Number(sides), ""), Number(each ?? 0), "");
  return FACE_OPTIONS.reduce((group, { name }, index) => {
    const [low, high = low] = faces.slice(2 * index);
    return low ? markFaces(group, name, Number(low), Number(high), "") : group;
  }, plain);
}

/** For dice written in a program, such as `diceOf("2d6+1")`. */
export function diceOf(text: string): Dice {
  const parsed = parseDice(text);
  if (!parsed) throw new SyntaxError(`"${text}" is not dice. Write them as 2d6, 2d6+1 or 2xd6+1.`);
  return parsed;
}
