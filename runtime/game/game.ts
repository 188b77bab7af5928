import { readChoice, readMeasurement, type Choice, type Measurement } from "../decisions.js";
import { RuleError, type Site } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Label } from "../phrase.js";
import { Referee } from "../referee.js";
import { randomSeed } from "../seeded.js";
import type { TraceEntry } from "../trace/entries.js";
import { Tracer } from "../trace/tracer.js";
import type { RecordValue } from "../values/value.js";
import type { GameEvent } from "./events.js";
import { Offer, type ActionAnswer, type Move } from "./offers.js";
import type { GameRules, OfferFlow } from "./rules.js";
import { layOut, type Instruction } from "./script.js";
import { Pause, StepInputs } from "./step-inputs.js";

/** A player may take one of `options`, or answer "done" if `mayPass`. */
export interface ActionDecision {
  readonly kind: "action";
  readonly player: string;
  readonly options: readonly ActionAnswer[];
  readonly mayPass: boolean;
}

export type Decision = ActionDecision | Choice | Measurement;

export type Answer = ActionAnswer | Label;

export interface GameOptions {
  /** With neither a seed nor dice, the seed is random. */
  readonly seed?: number;
  /** The faces to use, in order. */
  readonly dice?: readonly number[];
}

type Waiting = { readonly site: Site } & (
  | { readonly decision: ActionDecision; readonly offer: Offer }
  | { readonly decision: Choice | Measurement; readonly offer?: undefined }
);

/** The sequence's own conditions are bookkeeping, and worth an event only when something happened in them. */
function tookInput(entry: TraceEntry): boolean {
  if (entry.kind === "rule") return entry.steps.some(tookInput);
  return (
    entry.kind === "roll" ||
    entry.kind === "choice" ||
    entry.kind === "measurement" ||
    entry.kind === "change"
  );
}

/**
 * Plays a ruleset's sequence on a state. Each step is straight-line code: when it needs an answer it stops
 * with its changes showing, and when the answer comes it is taken back and run again with the same dice.
 */
export class Game<State extends object = RecordValue> {
  readonly events: GameEvent[] = [];
  private readonly rules: GameRules<object>;
  private readonly script: Instruction[];
  private readonly scope: object = {};
  private readonly inputs: StepInputs;
  private readonly referee: Referee;
  private position = 0;
  private waiting: Waiting | undefined;
  /** What the player answered to the offer in hand. */
  private move: Move | "done" | undefined;
  private measuredAtStart = 0;
  private stepMark = 0;
  private roundsSinceAnswer = 0;

  constructor(
    rules: GameRules,
    readonly state: State,
    options: GameOptions = {},
  ) {
    this.rules = rules as GameRules<object>;
    this.script = layOut(this.rules.sequence);
    this.inputs = new StepInputs(options.seed ?? randomSeed(), options.dice);
    this.referee = new Referee(this.inputs, state);
    this.advance();
  }

  /** Who must decide what. Undefined once the game is over. */
  get decision(): Decision | undefined {
    return this.waiting?.decision;
  }

  get finished(): boolean {
    return this.position >= this.script.length;
  }

  get phase(): string | undefined {
    return this.script[this.position]?.phase;
  }

  /** The ruling so far of the step that is waiting. It joins `events` when the step is done. */
  get rulingSoFar(): readonly TraceEntry[] {
    return this.referee.tracer?.entries ?? [];
  }

  /** Plays on to the next decision and gives what happened. An illegal answer throws and changes nothing. */
  answer(answer: Answer): GameEvent[] {
    const { waiting, position, move, measuredAtStart } = this;
    if (!waiting) throw new RuleError("illegal-answer", "The game is not waiting for an answer.", "");
    const [seen, answers] = [this.events.length, [...this.inputs.answers]];
    this.accept(waiting, answer);
    this.referee.rollBack(this.stepMark);
    this.referee.forgetMeasurementsAfter(measuredAtStart);
    const restoreDice = this.inputs.rewind();
    try {
      this.advance();
    } catch (error) {
      // A measurement that rules an action out is still true, so it is the action that is withdrawn.
      const wholeMove = move !== undefined && waiting.decision.kind === "measurement";
      if (!wholeMove) this.referee.forgetMeasurementsAfter(measuredAtStart);
      this.events.length = seen;
      this.position = position;
      this.move = wholeMove ? undefined : move;
      restoreDice(wholeMove ? [] : answers);
      this.advance();
      throw error;
    }
    return this.events.slice(seen);
  }

  private accept({ decision, offer, site }: Waiting, answer: Answer): void {
    if (offer) this.move = answer === "done" && decision.mayPass ? answer : offer.read(answer, site);
    else if (decision.kind === "choice") this.inputs.answers.push(readChoice(decision, answer, site));
    else this.inputs.answers.push(readMeasurement(decision, answer, this.rules.schema, site));
  }

  /** Runs on to the next decision. If any step on the way fails, all of them are taken back. */
  private advance(): void {
    const { referee } = this;
    this.waiting = undefined;
    this.roundsSinceAnswer = 0;
    referee.begin();
    try {
      for (let instruction; !this.waiting && (instruction = this.script[this.position]);) {
        this.measuredAtStart = referee.measurementsKnown;
        this.stepMark = referee.nextStep();
        referee.tracer = new Tracer(this.rules.schema, referee);
        this.step(instruction);
      }
    } catch (error) {
      if (error instanceof Pause) return void (this.waiting = error);
      if (error instanceof RuleError) error.trace = this.rulingSoFar;
      referee.rollBack(0);
      throw error;
    } finally {
      referee.end();
    }
  }

  private step(instruction: Instruction): void {
    const { scope, referee } = this;
    let next = this.position + 1;
    switch (instruction.kind) {
      case "offer":
        return this.offer(instruction);
      case "do":
        instruction.run(scope, referee);
        break;
      case "unless":
        if (!instruction.test(scope, referee)) next = instruction.target;
        break;
      case "jump":
        if (instruction.site) this.countRound(instruction.site);
        next = instruction.target;
        break;
      case "turn": {
        const state = this.state as { turn: number };
        referee.remember(state, "turn", state.turn);
        this.events.push({ kind: "turn", turn: ++state.turn });
        break;
      }
      case "phase": {
        const side = instruction.side?.(scope, referee) as { name: string } | undefined;
        this.events.push({ kind: "phase", name: instruction.name, ...(side && { side: side.name }) });
      }
    }
    const trace = this.rulingSoFar;
    if (instruction.kind === "do" ? trace.length > 0 : trace.some(tookInput))
      this.events.push({ kind: "ruling", trace });
    this.finishStep(next);
  }

  private offer(flow: OfferFlow<object>): void {
    const offer = new Offer(flow, this.scope, this.rules, this.referee);
    const player = offer.side["name"] as string;
    const { move } = this;
    if (move === undefined && offer.hasLegalMove()) {
      let options: ActionAnswer[] | undefined;
      const decision: ActionDecision = {
        kind: "action",
        player,
        mayPass: flow.how !== "once",
        get options() {
          return (options ??= offer.legalAnswers());
        },
      };
      this.waiting = { decision, offer, site: flow.site };
    } else if (typeof move === "object") {
      move.action.perform(move.operands, this.referee);
      this.events.push({ kind: "action", player, action: move.action.name, trace: this.rulingSoFar });
      this.finishStep(flow.how === "until done" ? this.position : this.position + 1);
    } else {
      if (move) this.events.push({ kind: "pass", player });
      this.finishStep(this.position + 1);
    }
  }

  private finishStep(next: number): void {
    this.inputs.commit();
    this.referee.tracer = undefined;
    this.move = undefined;
    this.position = next;
  }

  private countRound(site: Site): void {
    if (++this.roundsSinceAnswer <= LIMITS.roundsWithoutDecision) return;
    const message = `The sequence has gone round ${LIMITS.roundsWithoutDecision} times with nothing to decide. Does it end?`;
    throw new RuleError("limit", message, site);
  }
}
