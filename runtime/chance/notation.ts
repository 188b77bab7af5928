// Dice as text. It says all that there is to say of them, so a declared die has its faces with it: 2d[average_die 2 3 3 4 4 5].
import type { Dice, DiceGroup, OwnDie } from "../core/data/dice.js";
import { RuleError } from "../core/errors/errors.js";
import { plainSigns } from "../core/notation/numerals.js";
import {
  addBonus,
  addDice,
  addToEach,
  copies,
  dice,
  markFaces,
  ownDie,
  rangeOfFaces,
  symbolFor,
} from "./dice.js";
import { asDigits } from "./digits.js";
import { exploding, USUALLY_ADDED } from "./exploding.js";
import { rerollingFailures } from "./failures.js";
import { keeping } from "./keeping.js";
import FACE_OPTIONS from "./options.js";

export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

/** Gives the word that players know a die or a symbol by. */
type Namer = (name: string) => string;

export function showOwnDie({ called, numbers, symbols }: OwnDie): string {
  const faces = numbers.map((number, side) => (symbols ? `${symbols[side]}=${number}` : number));
  return `d[${called} ${faces.join(" ")}]`;
}

function showGroup(group: DiceGroup, name?: Namer): string {
  const { count, sides, each, own, digits, exploding, failures } = group;
  const face = (number: number): string | number =>
    name && own?.symbols ? name(symbolFor(number, own) as string) : number;
  const option = (verb: string, [low, high]: readonly number[] = []): string =>
    low === undefined ? "" : ` ${verb} ${face(low)}${low === high ? "" : `..${face(high as number)}`}`;
  const many = count === 1 ? "" : own && name ? `${count} × ` : `${count}${each === 0 && !digits ? "" : "x"}`;
  const one = own ? (name?.(own.called) ?? showOwnDie(own)) : `d${sides}`;
  const die = digits ? `${digits}${own && name ? " " : ""}${one} as digits` : one;
  return [
    many + die,
    each === 0 ? "" : signed(each),
    ...FACE_OPTIONS.map(({ name }) => option(name, group[name] ?? undefined)),
    option("exploding", exploding),
    exploding && exploding[2] !== USUALLY_ADDED ? ` up to ${exploding[2]}` : "",
    failures ? " rerolling failures" : "",
  ].join("");
}

/** With a `name`, a declared die and its symbols go by their names alone. */
export function writeDice({ groups, keep, bonus }: Dice, name?: Namer): string {
  if (groups.length === 0 && !keep && bonus !== 0) return String(bonus);
  const thrown = groups.map((group) => showGroup(group, name)).join(" + ") || "0d6";
  const kept = keep ? `${thrown} keep ${keep.end} ${keep.count}` : thrown;
  if (bonus === 0) return kept;
  return /^\d+d\d+$/.test(kept)
    ? kept + signed(bonus)
    : `${kept} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}

/** `2d6+1` adds 1 to the total and `2xd6+1` adds 1 to each die. `parseDice` reads the result back. */
export function showDice({ groups, keep, bonus }: Dice): string {
  return writeDice({ groups, keep, bonus });
}

/** No dice at all, which always come to `total`. */
export function fixedDice(total: number): Dice {
  return addBonus(dice(0, 6, ""), total, "");
}

/** Takes what a pattern matches off the front of the text, and gives its groups. */
type Take = (pattern: string) => (string | undefined)[] | undefined;

const FACES = String.raw`(-?\d+)(?:\.\.(-?\d+)|(\+)(?!\S))?`;
/** A number that is added, and is not the count of the next dice. */
const BONUS = String.raw`([+-]\d+)(?![\dx]*d[\d%[])`;

export function parseDice(text: string): Dice | undefined {
  let rest = plainSigns(text)
    .replace(/×/g, "x")
    .replace(/(\[[^[\]]*\])|(?<=\d) ?(x?) ?(?=d[\d%[])/gi, "$1$2");
  const take: Take = (pattern) => {
    const found = new RegExp(`^${pattern}`, "i").exec(rest);
    rest = rest.slice(found?.[0].length);
    return found?.slice(1);
  };
  try {
    if (/^-?\d+$/.test(rest)) return fixedDice(Number(rest));
    let whole = readGroup("", take);
    for (let more; whole && (more = readGroup(String.raw` ?\+ ?`, take));) whole = addDice(whole, more, "");
    const [end, count] = take(String.raw` keep (highest|lowest) (\d+)`) ?? [];
    if (whole && end) whole = keeping(whole, end.toLowerCase() as "highest" | "lowest", Number(count), "");
    const [sign, bonus] = take(String.raw` ?([+-]) ?(\d+)`) ?? [];
    if (whole && sign) whole = addBonus(whole, Number(`${sign}${bonus}`), "");
    return rest === "" ? whole : undefined;
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

function readOwnDie(text: string): Dice {
  const [called = "", ...faces] = text.split(" ");
  const numbers = faces.map((face) => Number(face.replace(/.*=/, "")) + 0);
  const symbols = text.includes("=") && { symbols: faces.map((face) => face.replace(/=.*/, "")) };
  return ownDie({ called, numbers, ...symbols }, "");
}

function readGroup(lead: string, take: Take): Dice | undefined {
  const [count, times, digits, sides, own] =
    take(
      String.raw`${lead}(\d*)(x?)(?:(?<=x)(\d)(?=d(?:\d+|\[[^\]]*\]) as digits))?d(?:(\d+|%)|\[([^ \]]+(?:(?: -?\d{1,15})+|(?: [^ =\]]+=\d{1,9})+))\])`,
    ) ?? [];
  if (count === undefined) return undefined;
  const size = sides === "%" ? 100 : Number(sides);
  const isDigits = take(" as digits");
  const isOne = !!isDigits && !digits;
  let group = own ? readOwnDie(own) : dice(1, size, "");
  if (isDigits) group = asDigits(copies(group, Number(digits ?? (count || 1)), ""), "");
  const top = group.groups.map((each) => rangeOfFaces(each)[1])[0] ?? 0;
  const isOpen = take("!");
  const [each] = (!isOpen && (times || !count || isOne) && take(BONUS)) || [];
  group = addToEach(copies(group, isOne ? 1 : Number(count || 1), ""), Number(each ?? 0), "");
  if (isOpen) group = exploding(group, top, top, USUALLY_ADDED, "");
  for (const name of [...FACE_OPTIONS.map((option) => option.name), "exploding" as const]) {
    const [low, high = low, orMore] = take(` ${name} ${FACES}`) ?? [];
    if (!low) continue;
    const faces = [Number(low), orMore ? null : Number(high)] as const;
    group =
      name === "exploding"
        ? exploding(group, ...faces, Number(take(String.raw` up to (\d+)`)?.[0] ?? USUALLY_ADDED), "")
        : markFaces(group, name, ...faces, "");
  }
  return take(" rerolling failures") ? rerollingFailures(group, "") : group;
}

/** For dice written in a program, such as `diceOf("2d6+1")`. */
export function diceOf(text: string): Dice {
  const parsed = parseDice(text);
  if (!parsed) throw new SyntaxError(`"${text}" is not dice. Write them as 2d6, 2d6+1 or 2xd6+1.`);
  return parsed;
}
