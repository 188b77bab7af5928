import type { GameEvent } from "../core/data/events.js";
import type { TraceEntry } from "../core/data/trace.js";
import { indented, type Detail, type TraceLine } from "./lines.js";
import { traceLines } from "./ruling.js";
import { capitalised, type Wording } from "./wording.js";

const UNDER_PHASE = 2;

/** Tells a game's events one after another. Short of the full working, a phase is named only once something happens in it. */
export class Chronicle {
  private readonly cited: Set<string>;
  private phase: TraceLine[];

  constructor(
    private readonly words: Wording,
    private readonly detail: Detail = "story",
    from?: Chronicle,
  ) {
    this.cited = new Set(from?.cited);
    this.phase = from?.phase ?? [];
  }

  /** For another reader, who has read this far. */
  copy(): Chronicle {
    return new Chronicle(this.words, this.detail, this);
  }

  tell(event: GameEvent): TraceLine[] {
    const { words } = this;
    const isFull = this.detail === "full";
    switch (event.kind) {
      case "turn":
        this.phase = [];
        return [{ depth: 0, tone: "heading", text: `${words.say("turn")} ${event.turn}` }];
      case "phase": {
        const name = isFull ? words.name(event.name) : capitalised(words.name(event.name));
        this.phase = [
          { depth: 1, tone: "heading", text: event.side === undefined ? name : `${name} (${event.side})` },
        ];
        return isFull ? this.phase.splice(0) : [];
      }
      case "end": {
        const text = words.say(event.winner === null ? "draw" : "wins", { winner: event.winner });
        const reasons = event.reasons.map((reason): TraceLine => ({
          depth: 1,
          tone: "plain",
          text: words.phrase({ text: reason, values: {} }),
        }));
        return [{ depth: 0, tone: "heading", text }, ...reasons];
      }
      case "pass":
        return isFull
          ? [{ depth: UNDER_PHASE, tone: "faint", text: words.say("passes", { player: event.player }) }]
          : [];
      case "action":
        return this.ruling(event.trace, false);
      case "ruling": {
        const [heading] = this.phase;
        const lines = this.ruling(event.trace, false);
        const [, only, ...others] = lines;
        const fitsBeside = this.detail === "story" && heading && only && others.length === 0;
        return fitsBeside
          ? [
              {
                ...only,
                depth: heading.depth,
                text: words.say("labelled", { label: heading.text, text: only.text }),
              },
            ]
          : lines;
      }
    }
  }

  /** A step that is `unfinished` is waiting for an answer. */
  ruling(trace: readonly TraceEntry[], unfinished: boolean): TraceLine[] {
    const { words, detail, cited } = this;
    const lines = traceLines(trace, words, { detail, cited, unasked: true, unfinished });
    if (lines.length === 0) return [];
    const { phase } = this;
    this.phase = [];
    return [...phase, ...indented(lines, UNDER_PHASE)];
  }
}

export function eventLines(events: readonly GameEvent[], words: Wording, detail?: Detail): TraceLine[] {
  const chronicle = new Chronicle(words, detail);
  return events.flatMap((event) => chronicle.tell(event));
}
