import { eventLines, type GameEvent } from "./game/events.js";
import type { Phrase } from "./phrase.js";
import type { Schema } from "./program/types.js";
import type { Ruling, TraceEntry } from "./trace/entries.js";
import { joinLines, traceLines } from "./trace/text.js";
import { Wording } from "./trace/wording.js";

export type Describable = Pick<Ruling<unknown>, "trace"> | readonly GameEvent[] | Phrase;

/** A ruling, a game's events or an author's sentence, as text in one of the ruleset's languages. */
export function describe(what: Describable, schema: Schema, language?: string): string {
  const words = new Wording(schema, language);
  if ("text" in what) return words.phrase(what);
  const trace: readonly TraceEntry[] | undefined = "trace" in what ? what.trace : undefined;
  return joinLines(trace ? traceLines(trace, words) : eventLines(what as readonly GameEvent[], words));
}
