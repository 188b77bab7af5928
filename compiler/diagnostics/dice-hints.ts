// For dice that are written as another book or tool writes them.
import { keywords } from "../../grammar/text/tokens.js";
import { adviceOnDice } from "../../runtime/chance/index.js";
import { fillIn } from "../../runtime/core/index.js";

export const FACES_HINT =
  "Put commas between a die's faces, and list a face as often as it appears, as in  2, 3, 3, 4, 4, 5  or  hit, hit, flag";
const REROLLS = 'Write "rerolling failures" for the dice that miss, or "rerolling 1" for a face.';
const MISSES = /^(miss(es|ed)?|fail(s|ed|ure)?)$/i;

const plainFace = (option: string, face: string): string =>
  `The face comes straight after "${option}", as a plain number: ${option} ${face}`;

/** For a name that is not declared, as in `rerolling 1s`. `before` is the line up to it. */
export function optionAdvice(before: string, name: string): string | undefined {
  const [, option, face] = /\b(rerolling|dropping|exploding|needing) +(\d*)$/.exec(before) ?? [];
  if (option === undefined) return undefined;
  if (option === "rerolling" && MISSES.test(name)) return REROLLS;
  if (face) return name === "s" ? plainFace(option, face) : undefined;
  const spelled = ["ones", "twos", "threes", "fours", "fives", "sixes"].indexOf(name);
  return spelled < 0 ? undefined : plainFace(option, `${spelled + 1}`);
}

function optionHint(before: string, found: string): string | undefined {
  const [, option, word = ""] = /\b(rerolling|dropping|exploding) +(\p{L}+) +$/u.exec(before) ?? [];
  if (option === "rerolling" && [word, found].some((each) => MISSES.test(each))) return REROLLS;
  if (option !== undefined && /^(on|an?|any|all|natural)$/.test(word))
    return plainFace(option, /^\d+$/.test(found) ? found : option === "exploding" ? "6" : "1");
  if (!/\b(roll|pool|original|\d*d\d+)\b/i.test(before)) return undefined;
  if (/^re(_?roll(s|ed)?|_rolling)?$/i.test(found)) return REROLLS;
  return /^explode[sd]?$/i.test(found)
    ? 'Write "exploding" and its faces, as in  3d6 exploding 6'
    : undefined;
}

export function diceAdvice(written: string): string | undefined {
  const advice = adviceOnDice(written);
  return advice && fillIn(advice).replace(/^./, (letter) => letter.toUpperCase());
}

/** For a line that does not parse. `before` is the line up to what was found. */
export function diceHint(before: string, found: string): string | undefined {
  if (/^\s*(amend +)?die +\S+ *=/.test(before)) return FACES_HINT;
  const ofOption = optionHint(before, found);
  if (ofOption !== undefined) return ofOption;
  const [dice] = /\b\d*d\d+ *$/i.exec(before) ?? [];
  if (dice !== undefined && /^x\d*$/i.test(found))
    return diceAdvice(dice + (found.length > 1 ? found : "x2"));
  if (found === "!" && /\b(roll|pool)\b.*[\p{L}\d!)]$/u.test(before))
    return 'One ! may follow numbered dice, as in 3d6!. For anything else write "exploding" and its faces.';
  const [, count] = /\b(?:roll|pool) +([\p{L}_][\p{L}\d_.]*) +$/u.exec(before) ?? [];
  return count !== undefined && /^(?!d\d+$)\p{L}/iu.test(found) && !keywords.has(found)
    ? `If ${found} is a die, write (${count}) ${found}. If it is part of a name, join its words with _.`
    : undefined;
}
