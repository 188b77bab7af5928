// A game's whole story, in entries that open to their rulings.
import type { GameEvent } from "../../../runtime/core/index.js";
import { Chronicle, type TraceLine, type Wording } from "../../../runtime/explain/index.js";
import type { Game } from "../../../runtime/play/index.js";
import type { Loaded } from "../input/rules.js";
import { linked, openingLines, type Line } from "../rulesets/places.js";

export interface LogEntry {
  readonly lines: readonly Line[];
  /** The number of the event, if it has a ruling to open. That of the step in hand comes after the last. */
  readonly event?: number;
}

export type Story = readonly LogEntry[];

/** What has been told so far to one viewer, so that each scene adds only what is new. */
interface Telling {
  readonly words: Wording;
  readonly chronicle: Chronicle;
  readonly entries: LogEntry[];
  told: readonly GameEvent[];
}

export class GameLog {
  private readonly tellings = new Map<string | null, Telling>();
  private last: { viewer: string | null; words: Wording } | undefined;

  constructor(
    private readonly game: Game,
    private readonly rules: Loaded,
  ) {}

  story(viewer: string | null, words: Wording, revealed: readonly string[]): Story {
    const { game } = this;
    const telling = this.tellingFor(viewer, words);
    const { chronicle, entries } = telling;
    for (let event = telling.told.length; event < game.events.length; event++)
      for (const seen of game.eventsFor(viewer, event, event + 1))
        entries.push(...this.entries(chronicle.tell(seen), "trace" in seen ? event : undefined));
    telling.told = [...game.events];
    this.last = { viewer, words };
    return [
      ...entries,
      ...this.entries(chronicle.copy().ruling(game.viewFor(viewer).rulingSoFar, true), game.events.length),
      ...this.entries(
        revealed.map((text) => ({ text, depth: 2, tone: "change" })),
        undefined,
      ),
    ];
  }

  /** The ruling behind an entry of the last story, for the one who was told it. */
  ruling(event: number): Line[] {
    const { game, last } = this;
    if (!last) return [];
    const unfinished = event === game.events.length;
    const trace = unfinished
      ? game.viewFor(last.viewer).rulingSoFar
      : game.eventsFor(last.viewer, event, event + 1).flatMap((seen) => ("trace" in seen ? seen.trace : []));
    return openingLines(trace, last.words, this.rules.entry, { unasked: true, unfinished });
  }

  /** An undo, or another language, starts the telling again. */
  private tellingFor(viewer: string | null, words: Wording): Telling {
    const kept = this.tellings.get(viewer);
    const holds =
      kept?.words.language === words.language && kept.told.at(-1) === this.game.events[kept.told.length - 1];
    const telling = holds ? kept : { words, chronicle: new Chronicle(words), entries: [], told: [] };
    this.tellings.set(viewer, telling);
    return telling;
  }

  /** The heading of a phase comes with its first ruling, and is no part of it. */
  private entries(told: readonly TraceLine[], event: number | undefined): LogEntry[] {
    const lines = linked(told, this.rules.entry);
    const start = lines.length > 1 && lines[0]?.depth === 1 ? 1 : 0;
    const [headings, own] = [lines.slice(0, start), lines.slice(start)];
    return [{ lines: headings }, { lines: own, ...(event !== undefined && { event }) }].filter(
      (entry) => entry.lines.length > 0,
    );
  }
}
