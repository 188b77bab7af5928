// The game in play, as the page sees it.
import { signal } from "@preact/signals";
import type { Answer, Save } from "../../../api/play.js";
import type { Report } from "../../../api/project.js";
import type { Scene, Seats, Setup } from "../../../api/table.js";
import { decodeText } from "../../../api/text.js";
import type { Workspace } from "../../engine/workspace.js";
import { language, say } from "../browser/sentences.js";
import { download, fileNameFor, keep, recall } from "../browser/storage.js";
import { engines, reportsIn } from "../browser/workers.js";
import { notice } from "../project/navigation.js";
import { workspace } from "../project/project.js";

interface StoredGame {
  readonly save: Save;
  readonly seats: Seats;
}

/** One for each folder, so that a game outlasts a visit to another view. */
export class Session {
  readonly scene = signal<Scene | undefined>(undefined);
  readonly reports = signal<readonly Report[]>([]);
  readonly isBusy = signal(false);
  /** The rules that the game is being played by. */
  readonly rules = signal<Workspace | undefined>(undefined);
  /** Who has last said that they alone are looking. */
  readonly looking = signal<string | null>(null);
  private seats: Seats = {};
  /** Whether the worker has this game. A cancelled one has lost it. */
  private isSeated = false;

  private static current: Session | undefined;

  static of(id: string): Session {
    if (Session.current?.id !== id) Session.current = new Session(id);
    return Session.current;
  }

  private constructor(private readonly id: string) {
    const { stored } = this;
    if (stored) void this.open(stored.save, stored.seats);
  }

  get stored(): StoredGame | undefined {
    return recall<StoredGame>(`game:${this.id}`);
  }

  start(setup: Setup): Promise<boolean> {
    const rules = workspace.peek();
    return this.seat(rules, setup.seats, () => engines.game.ask("start", [rules, setup, language.peek()]));
  }

  open(save: unknown, seats = this.seats, orAsSaved = true): Promise<boolean> {
    const rules = workspace.peek();
    return this.seat(rules, seats, () =>
      engines.game.ask("open", [rules, save, seats, language.peek(), orAsSaved]),
    );
  }

  /** The whole game is replayed, so the new rules must not alter what has happened. */
  async adoptRules(): Promise<void> {
    if (await this.open(this.scene.peek()?.save, this.seats, false)) return;
    if (this.reports.peek()[0]?.code === "bad-input")
      this.reports.value = [{ severity: "error", code: "bad-save", message: say("playedOtherwise") }];
  }

  async load(file: File, seats: Seats): Promise<boolean> {
    return this.open(decodeText(new Uint8Array(await file.arrayBuffer())), seats);
  }

  answer(given: Answer): void {
    this.attempt(() => engines.game.ask("answer", [given]));
  }

  step(way: "undo" | "redo"): void {
    this.attempt(() => engines.game.ask("step", [way]));
  }

  reword(): void {
    if (this.scene.peek()) void this.play(() => engines.game.ask("scene", [language.peek()]));
  }

  /** Goes back to the last decision that was shown. */
  cancel(): void {
    this.isSeated = false;
    engines.game.cancel();
  }

  /** Gives the worker the game again if it has lost it. */
  async ready(): Promise<void> {
    const [scene, rules] = [this.scene.peek(), this.rules.peek()];
    if (this.isSeated || !scene || !rules) return;
    this.isSeated = true;
    await engines.game.ask("open", [rules, scene.save, this.seats, language.peek(), true]);
  }

  download(): void {
    const save = this.scene.peek()?.save ?? this.stored?.save;
    if (save) download(`${fileNameFor(save.ruleset.title)}.save.json`, `${JSON.stringify(save)}\n`);
  }

  private seat(rules: Workspace, seats: Seats, ask: () => Promise<Scene>): Promise<boolean> {
    return this.show(async () => {
      const scene = await ask();
      if (scene.isAsSaved) notice.value = say("asSaved", { title: scene.save.ruleset.title });
      [this.rules.value, this.seats, this.isSeated, this.looking.value] = [rules, seats, true, null];
      return scene;
    });
  }

  private attempt(ask: () => Promise<{ scene: Scene; refusal?: Report }>): void {
    void this.play(async () => {
      const { scene, refusal } = await ask();
      if (refusal) this.reports.value = [refusal];
      return scene;
    });
  }

  private async play(ask: () => Promise<Scene>): Promise<void> {
    if (this.isBusy.peek()) return;
    // A step that fails partway may leave the worker ahead of the page.
    if (!(await this.show(() => this.ready().then(ask)))) this.isSeated = false;
  }

  private async show(ask: () => Promise<Scene>): Promise<boolean> {
    [this.isBusy.value, this.reports.value] = [true, []];
    try {
      const scene = await ask();
      if (scene.viewer !== this.scene.peek()?.viewer) this.looking.value = null;
      this.scene.value = scene;
      keep(`game:${this.id}`, { save: scene.save, seats: this.seats });
      return true;
    } catch (error) {
      this.reports.value = reportsIn(error);
      return false;
    } finally {
      this.isBusy.value = false;
    }
  }
}
