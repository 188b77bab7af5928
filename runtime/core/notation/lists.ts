// Lists as people print and type them.

/** A quote opens text only where a value starts. After a number, it is the mark for inches. */
const MARKS = /"(?<=(?:^|[,;•\n([:]|\p{L} ) *")(?:[^"\\]|\\.)*"|[()[\],;•\n]/gu;
/** The most parts that are joined again to make one name with commas in it. */
const MOST_PARTS = 7;

interface Joins {
  /** Whether text with commas in it is one name. */
  readonly isWhole?: (text: string) => boolean;
  /** Whether `1,5` is one number. */
  readonly hasDecimals?: boolean;
}

/** Splits at commas, semicolons, bullets and line breaks, but not inside brackets, quotes or a name. */
export function itemsIn(
  list: string,
  { isWhole, hasDecimals }: Joins = {},
): { text: string; start: number }[] {
  const cuts = [-1];
  let depth = 0;
  for (const { 0: mark, index } of list.matchAll(MARKS)) {
    depth = Math.max(0, depth + Number("([".includes(mark)) - Number(")]".includes(mark)));
    const isDecimal = hasDecimals && /^\d,\d/.test(list.slice(index - 1, index + 2));
    if (depth === 0 && ",;•\n".includes(mark) && !isDecimal) cuts.push(index);
  }
  cuts.push(list.length);
  const joined = (at: number, parts: number): string =>
    list.slice((cuts[at] as number) + 1, cuts[at + parts]);
  const items = [];
  for (let at = 0; at < cuts.length - 1;) {
    let parts = isWhole ? Math.min(MOST_PARTS, cuts.length - 1 - at) : 1;
    while (parts > 1 && !(joined(at + parts - 1, 1).trim() && isWhole?.(joined(at, parts).trim()))) parts--;
    const item = joined(at, parts);
    items.push({ text: item.trim(), start: (cuts[at + parts] as number) - item.trimStart().length });
    at += parts;
  }
  return items.filter(({ text }) => text !== "");
}
