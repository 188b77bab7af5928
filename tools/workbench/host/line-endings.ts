import { diffArrays } from "diff";
import { lineEndingOf } from "../../api/text.js";

const ENDING = /\r\n?|\n/g;
/** Past so many changed lines a file has been written anew, and comparing it would be slow. */
const MOST_CHANGES = 2_000;

/** `text` with the ending that each line had in `old`. A changed line has that of the line it replaces, and a new one that of the line before. */
export function endedLike(old: string, text: string): string {
  const [endings, lines] = [old.match(ENDING) ?? [], text.split("\n")];
  let last: string = lineEndingOf(old);
  const runs =
    new Set(endings).size > 1 && diffArrays(old.split(ENDING), lines, { maxEditLength: MOST_CHANGES });
  if (!runs) return lines.join(last);
  const kept: string[] = [];
  let replaced: string[] = [];
  for (const { count, added, removed } of runs) {
    const own = added ? replaced : endings.splice(0, count);
    replaced = removed ? own : [];
    if (!removed) for (let at = 0; at < count; at++) kept.push((last = own[at] ?? last));
  }
  return lines.map((line, at) => (at + 1 < lines.length ? line + kept[at] : line)).join("");
}
