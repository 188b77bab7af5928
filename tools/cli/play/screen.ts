import { eventLines, type Game } from "../../api/play.js";
import {
  keepsSecrets,
  traceLines,
  type RecordValue,
  type Schema,
  type TraceLine,
  type Wording,
} from "../../api/values.js";
import { print, showTrace } from "../output/terminal.js";

/** How far one viewer has read. */
interface Reading {
  events: number;
  /** The lines shown so far of the step that is waiting. */
  early: string[];
  readonly cited: Set<string>;
}

const keyOf = ({ depth, text }: TraceLine): string => `${depth} ${text.split(" → ")[0]}`;

/** What the terminal shows of a game: a player's view, an onlooker's for null, or everything for undefined. */
export class Screen {
  private readonly readings = new Map<string | null | undefined, Reading>();

  constructor(
    private readonly game: Game,
    private readonly schema: Schema,
    private readonly words: Wording,
    private readonly silent: boolean,
    public viewer: string | null | undefined,
  ) {}

  get state(): RecordValue {
    return this.viewer === undefined ? this.game.state : this.game.viewFor(this.viewer).state;
  }

  /** Gives true if the screen has to change hands first. Otherwise the new player has been reading along. */
  turnTo(player: string): boolean {
    const { viewer, reading } = this;
    this.viewer = player;
    if (viewer === player) return false;
    if (keepsSecrets(this.game.state, this.schema)) return true;
    this.readings.set(player, { ...reading });
    return false;
  }

  /** Prints what has happened since it was last called, and with `unfinished` what the waiting step has done so far. */
  tell(unfinished: boolean): void {
    const { game, viewer, words, reading } = this;
    const { cited, early } = reading;
    const first = Math.min(reading.events, game.events.length);
    reading.events = game.events.length;
    if (this.silent) return;
    const done = eventLines(
      viewer === undefined ? game.events.slice(first) : game.eventsFor(viewer, first),
      words,
      cited,
    );
    const { rulingSoFar } = viewer === undefined ? game : game.viewFor(viewer);
    const soFar = unfinished
      ? traceLines(rulingSoFar, words, { cited }).map((line) => ({ ...line, depth: line.depth + 2 }))
      : [];
    const isNew = (line: TraceLine): boolean => {
      const at = early.indexOf(keyOf(line));
      return at < 0 || early.splice(at, 1).length === 0;
    };
    const lines = first < game.events.length ? [...done.filter(isNew), ...soFar] : soFar.filter(isNew);
    reading.early = soFar.map(keyOf);
    if (lines.length > 0) print(showTrace(lines));
  }

  private get reading(): Reading {
    const reading = this.readings.get(this.viewer) ?? { events: 0, early: [], cited: new Set() };
    this.readings.set(this.viewer, reading);
    return reading;
  }
}
