import { traceLines, type Wording } from "../../../runtime/explain/index.js";
import { eventLines, type Game } from "../../../runtime/play/index.js";
import type { Loaded } from "../input/rules.js";
import { linked, type Line } from "../rulesets/places.js";

export type Story = readonly Line[];

const LOGGED_EVENTS = 80;

export class GameLog {
  constructor(
    private readonly game: Game,
    private readonly rules: Loaded,
  ) {}

  story(viewer: string | null, words: Wording, revealed: readonly string[]): Story {
    const { game } = this;
    const cited = new Set<string>();
    const soFar = traceLines(game.viewFor(viewer).rulingSoFar, words, { cited });
    const lines = [
      ...eventLines(game.eventsFor(viewer, Math.max(0, game.events.length - LOGGED_EVENTS)), words, cited),
      ...soFar.map((line) => ({ ...line, depth: line.depth + 2 })),
      ...revealed.map((text) => ({ text, depth: 2, tone: "change" }) as const),
    ];
    return linked(lines, this.rules.entry);
  }
}
