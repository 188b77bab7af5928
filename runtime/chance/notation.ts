import type { Dice, DiceGroup, Faces } from "../core/data/dice.js";
import { RuleError } from "../core/errors/errors.js";
import { plainSigns } from "../core/notation/numerals.js";
import { addBonus, addDice, addToEach, dice, dropping, keeping, rerolling } from "./dice.js";

export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

function showFaces(verb: string, faces: Faces | null): string {
  if (!faces) return "";
  return ` ${verb} ${faces[0] === faces[1] ? faces[0] : faces.join("..")}`;
}

function showGroup({ count, sides, each, ...faces }: DiceGroup): string {
  const many = count === 1 ? "" : `${count}${each === 0 ? "" : "x"}`;
  const adjustments = showFaces("rerolling", faces.rerolling) + showFaces("dropping", faces.dropping);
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

const FACES = String.raw`(\d+)(?:\.\.(\d+))?`;
const GROUP = String.raw`(?:(\d*)x?d(\d+))((?<=(?:^|[ +x])d\d+)[+-]\d+(?![\dx]*d\d))?(?: rerolling ${FACES})?(?: dropping ${FACES})?`;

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
    for (let parts = take(GROUP); parts; parts = take(String.raw` ?\+ ?${GROUP}`)) {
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

function readGroup([count, sides, each, againLow, againHigh, asideLow, asideHigh]: (
  string | undefined
)[]): Dice {
  let group = addToEach(dice(Number(count || 1), Number(sides), ""), Number(each ?? 0), "");
  if (againLow) group = rerolling(group, Number(againLow), Number(againHigh ?? againLow), "");
  if (asideLow) group = dropping(group, Number(asideLow), Number(asideHigh ?? asideLow), "");
  return group;
}

/** For dice written in a program, such as `diceOf("2d6+1")`. */
export function diceOf(text: string): Dice {
  const parsed = parseDice(text);
  if (!parsed) throw new SyntaxError(`"${text}" is not dice. Write them as 2d6, 2d6+1 or 2xd6+1.`);
  return parsed;
}
