import type { Site } from "../../core/data/places.js";
import type { RuleEntry, TraceEntry } from "../../core/data/trace.js";

/** What is going on while a game waits for an answer. */
export interface Situation {
  /** The rules that have begun and not finished, the outermost first. */
  readonly underWay: readonly RuleEntry[];
  /** Where the rules ask. */
  readonly site?: Site | undefined;
  /** The unit that must take whichever action is chosen. */
  readonly actor?: string | undefined;
}

/** The rules that a trace is still inside, when it is `depth` deep. */
export function unfinishedIn(trace: readonly TraceEntry[], depth: number): RuleEntry[] {
  const last = trace.at(-1);
  return depth > 0 && last?.kind === "rule" ? [last, ...unfinishedIn(last.steps, depth - 1)] : [];
}

/**
 * What goes on inside a secret ruling is secret too, until it draws reactions: to be asked for one is to be told of its
 * occasion.
 */
export function situationSeen(
  { underWay, site, actor }: Situation,
  redact: (trace: readonly TraceEntry[]) => readonly TraceEntry[],
): Situation {
  let isInSight = true;
  const seen = underWay.flatMap((entry) => {
    const [shown] = redact([entry]);
    const isWhole = shown?.kind === "rule" && shown.name === entry.name;
    isInSight = isWhole && (isInSight || entry.role === "trigger");
    return isWhole && isInSight ? [shown] : [];
  });
  return { underWay: seen, site: isInSight ? site : undefined, actor };
}
