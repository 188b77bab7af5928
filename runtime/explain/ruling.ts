import type { Citation } from "../core/data/places.js";
import type { TraceEntry } from "../core/data/trace.js";
import { citationsIn, workingLines, type WorkingOptions } from "./full.js";
import type { Detail, TraceLine } from "./lines.js";
import { umpireLines, type UmpireOptions } from "./umpire.js";
import { capitalised, withoutPlace, type Wording } from "./wording.js";

export interface TraceOptions extends WorkingOptions, UmpireOptions {
  readonly detail?: Detail | undefined;
}

/** The house rules that a ruling owes something to, and how much of it the ruleset's author had to supply. */
function footnotes(
  trace: readonly TraceEntry[],
  words: Wording,
  { unasked, unfinished }: TraceOptions,
): TraceLine[] {
  const cited = (kind: Citation["kind"]): string[] => [
    ...new Set(trace.flatMap(citationsIn).flatMap((each) => (each.kind === kind ? each.text : []))),
  ];
  const count = unasked || unfinished ? 0 : cited("assumed").length;
  const houseRules = new Set(
    cited("amended").map((text) =>
      capitalised(`${words.say("amended")} ${words.phrase({ text: withoutPlace(text), values: {} })}`),
    ),
  );
  return [...houseRules, ...(count > 0 ? [words.say("assumptions", { count })] : [])].map((text) => ({
    depth: 0,
    tone: "faint",
    text,
  }));
}

/** One ruling at any of the three depths, all of which come from its one trace. */
export function traceLines(
  trace: readonly TraceEntry[],
  words: Wording,
  options: TraceOptions = {},
): TraceLine[] {
  const { detail = "ruling" } = options;
  if (detail === "full" || options.full) return workingLines(trace, words, options);
  const lines = umpireLines(trace, words, detail, options);
  return detail === "story" || lines.length === 0 ? lines : [...lines, ...footnotes(trace, words, options)];
}
