import { eventLines } from "../../runtime/game/events.js";
import type { Game } from "../../runtime/game/game.js";
import type { Schema } from "../../runtime/program/types.js";
import { keepsSecrets } from "../../runtime/secrets/hiding.js";
import { traceLines } from "../../runtime/trace/text.js";
import type { Wording } from "../../runtime/trace/wording.js";
import type { RecordValue } from "../../runtime/values/value.js";
import { print, showTrace } from "../cli/terminal.js";

/** What the terminal shows of a game: everything, until it has a `viewer`, and then that player's view. */
export class Screen {
  private readonly told = new Map<string | undefined, number>();

  constructor(
    private readonly game: Game,
    private readonly schema: Schema,
    private readonly words: Wording,
    private readonly silent: boolean,
    private viewer?: string,
  ) {}

  get state(): RecordValue {
    return this.viewer === undefined ? this.game.state : this.game.viewFor(this.viewer).state;
  }

  /** Gives true if the screen has to change hands first. Otherwise the new player has been reading along. */
  turnTo(player: string): boolean {
    const { viewer, told } = this;
    this.viewer = player;
    if (viewer === undefined || viewer === player) return false;
    if (keepsSecrets(this.game.state, this.schema)) return true;
    told.set(player, told.get(viewer) ?? 0);
    return false;
  }

  /** Prints what has happened since it was last called, and with `unfinished` what the waiting step has done so far. */
  tell(unfinished: boolean): void {
    const { game, viewer, words } = this;
    const first = Math.min(this.told.get(viewer) ?? 0, game.events.length);
    this.told.set(viewer, game.events.length);
    if (this.silent) return;
    const lines = eventLines(
      viewer === undefined ? game.events.slice(first) : game.eventsFor(viewer, first),
      words,
    );
    if (lines.length > 0) print(showTrace(lines));
    const { rulingSoFar } = viewer === undefined ? game : game.viewFor(viewer);
    const soFar = unfinished
      ? traceLines(rulingSoFar, words).map((line) => ({ ...line, tone: "faint" }) as const)
      : [];
    if (soFar.length > 0) print(showTrace(soFar, 2));
  }
}
