import type { TraceEntry } from "../core/trace/entries.js";
import { traceLines, type TraceLine } from "../explain/text.js";
import type { Wording } from "../explain/wording.js";
import type { GameResult } from "./victory.js";

export type GameEvent = Readonly<
  | { kind: "turn"; turn: number }
  | { kind: "phase"; name: string; side?: string }
  | { kind: "action"; player: string; action: string; trace: readonly TraceEntry[] }
  | { kind: "pass"; player: string }
  | ({ kind: "end" } & GameResult)
  /** Something that the sequence did by itself. */
  | { kind: "ruling"; trace: readonly TraceEntry[] }
>;

export function eventLines(
  events: readonly GameEvent[],
  words: Wording,
  cited = new Set<string>(),
): TraceLine[] {
  return events.flatMap((event): TraceLine[] => {
    switch (event.kind) {
      case "turn":
        return [{ depth: 0, tone: "heading", text: `${words.say("turn")} ${event.turn}` }];
      case "phase": {
        const name = words.name(event.name);
        return [
          { depth: 1, tone: "heading", text: event.side === undefined ? name : `${name} (${event.side})` },
        ];
      }
      case "end": {
        const reasons = event.reasons.map((text): TraceLine => ({
          depth: 1,
          tone: "plain",
          text: words.phrase({ text, values: {} }),
        }));
        return [
          {
            depth: 0,
            tone: "heading",
            text: words.say(event.winner === null ? "draw" : "wins", { winner: event.winner }),
          },
          ...reasons,
        ];
      }
      case "pass":
        return [{ depth: 2, tone: "faint", text: words.say("passes", { player: event.player }) }];
      default:
        return traceLines(event.trace, words, { cited, unasked: true }).map((line) => ({
          ...line,
          depth: line.depth + 2,
        }));
    }
  });
}
