import type { GameEvent } from "../core/data/events.js";
import { traceLines, type TraceLine } from "./text.js";
import type { Wording } from "./wording.js";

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
      case "action":
      case "ruling":
        return traceLines(event.trace, words, { cited, unasked: true }).map((line) => ({
          ...line,
          depth: line.depth + 2,
        }));
    }
  });
}
