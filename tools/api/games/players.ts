import { rollDie, seededGenerator } from "../../../runtime/chance/index.js";
import { RuleError, type Label, type Measurement } from "../../../runtime/core/index.js";
import {
  addDeadEnd,
  BotRun,
  deadEndOf,
  isDraw,
  MOST_REFUSALS,
  randomBot,
  searchBot,
  untoldRefusal,
  type Answer,
  type Bot,
  type DeadEnd,
  type Game,
} from "../../../runtime/play/index.js";

/** Which sides the bots play. `others` takes in the players that a rule names and that are no side. */
export interface Seating {
  readonly random: readonly string[];
  readonly search: readonly string[];
  readonly others: boolean;
}

export class Bots {
  readonly deadEnds: DeadEnd[] = [];
  private readonly random: Bot;
  private readonly search: Bot;

  constructor(
    private readonly game: Game,
    private readonly seating: Seating,
    private readonly seed: number,
  ) {
    [this.random, this.search] = [randomBot(seed), searchBot(seed + 1)];
  }

  /** The player who is to decide, if that is a bot. */
  get onTurn(): string | undefined {
    const { decision } = this.game;
    if (!decision || decision.kind === "measurement") return undefined;
    return decision.player !== undefined && this.plays(decision.player) ? decision.player : undefined;
  }

  /** A measurement to a bot's hidden unit, which a person has to make for it. */
  get secretMeasurement(): Measurement | undefined {
    const { decision } = this.game;
    return decision?.kind === "measurement" && decision.player !== undefined && this.plays(decision.player)
      ? decision
      : undefined;
  }

  /** Why the measurement rules an action out is the bot's secret. */
  measureFor(answer: Answer): void {
    try {
      this.game.answer(answer);
    } catch (error) {
      throw error instanceof RuleError ? untoldRefusal() : error;
    }
  }

  /** A person who drew for a bot would see its cards, so at a real table it draws them here. */
  private secretDraw(): Label[] | undefined {
    const { decision } = this.game;
    if (!isDraw(decision)) return undefined;
    const [generator, left] = [
      seededGenerator(this.seed + 2, this.game.save().answers.length),
      [...(decision.lot?.faces ?? [])],
    ];
    return Array.from(
      { length: decision.count },
      () => left.splice(rollDie(generator, left.length) - 1, 1)[0] ?? null,
    );
  }

  plays(player: string): boolean {
    const { random, search, others } = this.seating;
    return others || random.includes(player) || search.includes(player);
  }

  /**
   * Goes back or on to a person's decision, since a bot would only answer again. Going back stops short of whatever has
   * shown `viewer` another side's secret, and then changes nothing.
   */
  step(way: "undo" | "redo", viewer: string | null): "done" | "nothing" | "secret" {
    const { game } = this;
    let steps = 0;
    do {
      if (way === "undo" && game.hasShownSecretTo(viewer)) {
        while (steps-- > 0) game.redo();
        return "secret";
      }
      if (!game[way]()) break;
      steps++;
    } while (this.onTurn !== undefined);
    return steps > 0 ? "done" : "nothing";
  }

  /** Answers until a person is needed or the game is over. */
  playOn(goesOn = (): boolean => true): void {
    const run = new BotRun();
    for (let player, refusals = 0; (player = this.onTurn) !== undefined && goesOn();) {
      run.countAnswer();
      // What the search cannot see may refuse its choice again and again.
      const bot = this.seating.search.includes(player) && refusals < 2 ? this.search : this.random;
      try {
        for (const event of this.game.answer(this.secretDraw() ?? bot(this.game.viewFor(player))))
          run.countEvent(event);
        refusals = 0;
      } catch (error) {
        if (!(error instanceof RuleError) || error.code === "limit" || ++refusals > MOST_REFUSALS)
          throw error;
        addDeadEnd(this.deadEnds, deadEndOf(error));
      }
    }
  }
}
