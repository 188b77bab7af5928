// For dice that are written as another book or tool writes them.
import { keywords } from "../../grammar/text/tokens.js";
import { adviceOnDice } from "../../runtime/chance/index.js";
import { fillIn } from "../../runtime/core/index.js";

export function diceAdvice(written: string): string | undefined {
  const advice = adviceOnDice(written);
  return advice && fillIn(advice).replace(/^./, (letter) => letter.toUpperCase());
}

/** For a line that does not parse. `before` is the line up to what was found. */
export function diceHint(before: string, found: string): string | undefined {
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
