// For draws that are written as they are said at the table.
const HOW = "Write  draw from deck  for one item, and  draw 5 from deck  for several.";
const NO_SHUFFLING =
  "A deck needs no shuffling, as each draw is at random. Put cards back with  deck += discards.";

/** For a line that does not parse. `before` is the line up to what was found. */
export function drawHint(before: string, found: string): string | undefined {
  if (/^\s*(re)?shuffle\s+$/.test(before)) return NO_SHUFFLING;
  if (/\[([^[\]]*,)? *(\d+ *[x×]( +\S+)?|[\p{L}_]+ +[x×]\d*)$/u.test(before + found))
    return "For several of one item, write  copies(red, 3) + copies(blue, 2)";
  return /(^\s*|[=(,]\s*|\b(return|in)\s+)draw\s+([\p{L}\d_.]+\s+){0,2}$/u.test(before) &&
    !/\b(from|after|if)\s/.test(before.slice(before.lastIndexOf("draw")))
    ? HOW
    : undefined;
}

/** For a name that is not declared. */
export function drawAdvice(what: string, name: string): string | undefined {
  if (what === "rule" && name === "shuffle") return NO_SHUFFLING;
  const isDraw =
    what === "rule"
      ? ["draw", "deal"].includes(name)
      : what.startsWith("unit of length") && /^(card|chit|token|counter|tile)s?$/.test(name);
  return isDraw ? HOW : undefined;
}
