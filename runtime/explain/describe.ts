import type { GameEvent } from "../core/data/events.js";
import type { Phrase } from "../core/data/phrase.js";
import type { Ruling, TraceEntry } from "../core/data/trace.js";
import type { Schema } from "../core/data/types.js";
import { eventLines } from "./events.js";
import { joinLines, type Detail } from "./lines.js";
import { traceLines } from "./ruling.js";
import { Wording } from "./wording.js";

export type Describable =
  Pick<Ruling<unknown>, "trace"> | readonly TraceEntry[] | readonly GameEvent[] | Phrase;

const EVENT_KINDS: readonly GameEvent["kind"][] = ["turn", "phase", "action", "pass", "end", "ruling"];

/** A ruling, its trace, a game's events or an author's sentence, as text in one of the ruleset's languages. Events are a story unless told otherwise. */
export function describeAt(what: Describable, schema: Schema, language?: string, detail?: Detail): string {
  const words = new Wording(schema, language);
  if ("text" in what) return words.phrase(what);
  if ("trace" in what) return joinLines(traceLines(what.trace, words, { detail }));
  const areEvents = EVENT_KINDS.some((kind) => kind === what[0]?.kind);
  return joinLines(
    areEvents
      ? eventLines(what as readonly GameEvent[], words, detail)
      : traceLines(what as readonly TraceEntry[], words, { detail }),
  );
}

/** What a module from the first release calls. It has no terms in its trace, and goes on giving every step. */
export function describe(what: Describable, schema: Schema, language?: string): string {
  return describeAt(what, schema, language, "full");
}
