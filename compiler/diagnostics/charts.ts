import { error, type Advice } from "./entry.js";
import type { Problem } from "./printed.js";

const SHIFT = "Write a shift as  KEY shifted by N  in a look-up. Below 0, it goes left or up.";
const FACTOR = 'In a modifier list, write "halved", "doubled" or "multiplied by 3/2".';

const asDivision = (over: string, under: string): string =>
  `Outside a table's headings, odds are a division: ${over} / ${under}`;

const aboutOdds = ({ problem, over, under }: { problem: string; over: string; under: string }): Advice => [
  problem,
  asDivision(over, under),
];

/** For a name that is not declared, as in `shifted by 2L`. `before` is the line up to it. */
export function shiftAdvice(before: string, name: string): string | undefined {
  const [, by] = /\bshifted +by +[-+]?(\d+) *$/.exec(before) ?? [];
  return by !== undefined && /^([lr]|left|right|up|down|col(umn)?s?|rows?)$/i.test(name)
    ? `A shift is a plain number: shifted by -${by} goes left or up, and shifted by ${by} goes right or down.`
    : undefined;
}

/** For odds, shifts and multipliers that are written as a chart prints them. `before` is the line up to what was found. */
export function chartHint(before: string, found: string): string | undefined {
  const line = before + found;
  if (/\bshift(ed)?( +(left|right|up|down|by))?\b *\S*$/.test(line) && /[\w)] +shift/.test(line))
    return SHIFT;
  const [, over] = /[(,] *(?:\w+: *)?(\d+|\w+(?:\.\w+)+|\w+\([^()]*\)) *:$/.exec(line) ?? [];
  if (over !== undefined) return asDivision(over, "...");
  if (/: *(halved|multiplied by \S+)[ ,(]+round(ed|ing)?$/.test(line))
    return "A list rounds once, at its end. Say how in its heading: modifiers NAME(...) starting at VALUE rounded up";
  const isLine =
    /^\s*(as .*|[\p{L}\d_]+( (before|after) \S+)?): *([xX]\d*[.,]? *[\d¼-¾⅐-⅞].*|\d*[¼-¾⅐-⅞/÷%]|(divided|multiplied|times)\b.*)$/u;
  return isLine.test(line) ? FACTOR : undefined;
}

export const CHARTS = {
  "odds-order": error(
    "A table's odds are out of order, or repeated.",
    ({ heading, earlier, isSame }: { heading: string; earlier: string; isSame: boolean }) =>
      isSame
        ? [`${heading} is the same odds as ${earlier}, which comes before it.`, "Remove one of them."]
        : [
            `${heading} comes after ${earlier}, but is lower odds.`,
            "Put the odds in order from the lowest to the highest, since each runs up to the next.",
          ],
  ),
  "bad-odds": error("Odds are given to a rule as a chart prints them, and not as a division.", aboutOdds),
  "bad-shift": error("A key cannot be shifted.", ({ problem, hint }: Problem) => [problem, hint]),
  "bad-multiplier": error(
    "A line that halves, doubles or multiplies is written in a way that cannot work.",
    ({ problem, hint = FACTOR }: Problem) => [problem, hint],
  ),
  "needs-start": error(
    'A modifier list multiplies or rounds, and has no "starting at".',
    ({ list, what }: { list: string; what: string }) => [
      `${list} only adds its lines up, so it has no total for ${what} to work on.`,
      `Say what it starts from, as in: modifiers ${list}(...) starting at VALUE rounded up`,
    ],
  ),
  "unrounded-total": error(
    "A modifier list may come to a fraction, and does not say how that is rounded.",
    ({ list, what }: { list: string; what: string }) => [
      `${what} may leave a fraction, but the total of ${list} must be a whole number.`,
      'Add "rounded up", "rounded down" or "rounded to nearest" to its heading, or keep the fraction with -> fraction.',
    ],
  ),
  "unplaced-line": error(
    "A line is added to a list that both adds and multiplies, and does not say where it goes.",
    ({ list, line, other, example }: { list: string; line: string; other: string; example: string }) => [
      `It matters whether ${line} comes before or after ${other} in ${list}, since one adds and the other multiplies.`,
      `Say where it goes, with "before" or "after" and a line of the list: ${example}`,
    ],
  ),
};
