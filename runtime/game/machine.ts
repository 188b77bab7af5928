import { readChoice, readMeasurement, type Choice, type Measurement } from "../decisions.js";
import { RuleError, type Site } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Label } from "../phrase.js";
import { Referee } from "../referee.js";
import type { TraceEntry } from "../trace/entries.js";
import { quietly, Tracer } from "../trace/tracer.js";
import { endless, MOST_BOT_ANSWERS, MOST_REFUSALS, type Picker } from "./bots.js";
import type { GameEvent } from "./events.js";
import { Offer, type ActionAnswer, type Move } from "./offers.js";
import type { GameRules, OfferFlow } from "./rules.js";
import { layOut, type Instruction } from "./script.js";
import { Pause, readFaces, StepInputs, type DiceRequest } from "./step-inputs.js";
import { judge, type GameResult } from "./victory.js";

/** A player may take one of `options`, or answer "done" if `mayPass`. */
export interface ActionDecision {
  readonly kind: "action";
  readonly player: string;
  readonly options: readonly ActionAnswer[];
  readonly mayPass: boolean;
}

export type Decision = ActionDecision | Choice | Measurement | DiceRequest;

export type Answer = ActionAnswer | Label | readonly number[];

export interface GameOptions {
  /** With neither a seed nor dice, the seed is random. */
  readonly seed?: number;
  /** The faces to use in order, or "ask" to have the players roll their own. */
  readonly dice?: readonly number[] | "ask";
}

type Waiting = { readonly site: Site } & (
  | { readonly decision: ActionDecision; readonly offer: Offer }
  | { readonly decision: Choice | Measurement | DiceRequest; readonly offer?: undefined }
);

const NO_TRACE: readonly TraceEntry[] = [];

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
export class Machine<State extends object> {
  result: GameResult | undefined;
  /** Whether the last answer was a measurement that ruled out the action chosen. */
  withdrewAction = false;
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
  private picks = 0;
  private roundsSinceAnswer = 0;

  constructor(
    rules: GameRules,
    readonly state: State,
    options: GameOptions & { readonly seed: number },
    /** With one, nothing waits: the game is played to its end at once. */
    private readonly pick?: Picker,
  ) {
    this.rules = rules as GameRules<object>;
    this.script = layOut(this.rules.sequence);
    this.inputs = new StepInputs(options.seed, options.dice, pick);
    this.referee = new Referee(this.inputs, state);
    if (pick) this.playThrough();
    else this.advance();
  }

  /** Who must decide what. Undefined once the game is over. */
  get decision(): Decision | undefined {
    return this.waiting?.decision;
  }

  get phase(): string | undefined {
    return this.result ? undefined : this.script[this.position]?.phase;
  }

  /** The ruling so far of the step that is waiting. It joins `events` when the step is done. */
  get rulingSoFar(): readonly TraceEntry[] {
    return this.referee.tracer?.entries ?? NO_TRACE;
  }

  /** Plays on to the next decision and gives what happened. An illegal answer throws and changes nothing. */
  answer(answer: Answer): GameEvent[] {
    const { waiting, position, move, measuredAtStart } = this;
    this.withdrewAction = false;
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
      this.withdrewAction = wholeMove;
      restoreDice(wholeMove ? [] : answers);
      this.advance();
      throw error;
    }
    return this.events.slice(seen);
  }

  private accept({ decision, offer, site }: Waiting, answer: Answer): void {
    if (offer) this.move = answer === "done" && decision.mayPass ? answer : offer.read(answer, site);
    else if (decision.kind === "dice") this.inputs.answers.push(...readFaces(decision, answer, site));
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
      while (!this.waiting && !this.result) this.nextStep();
    } catch (error) {
      if (error instanceof Pause) return void (this.waiting = error);
      if (error instanceof RuleError) error.trace = this.rulingSoFar;
      referee.rollBack(0);
      throw error;
    } finally {
      referee.end();
    }
  }

  /** A step that fails is tried again with other picks, as a bot that is refused would. */
  private playThrough(): void {
    const { referee } = this;
    for (let refusals = 0; !this.result;) {
      referee.begin();
      try {
        this.nextStep();
        refusals = 0;
      } catch (error) {
        referee.rollBack(0);
        if (
          !(error instanceof RuleError) ||
          error.code === "limit" ||
          error.code === "missing-input" ||
          ++refusals > MOST_REFUSALS
        )
          throw error;
        this.inputs.rewind();
      } finally {
        referee.end();
      }
    }
  }

  private nextStep(): void {
    const { referee, rules } = this;
    this.measuredAtStart = referee.measurementsKnown;
    this.stepMark = referee.nextStep();
    referee.tracer = rules.explains ? new Tracer(rules.schema, referee) : undefined;
    const instruction = this.script[this.position];
    if (instruction && !this.isPastLastTurn(instruction)) this.step(instruction);
    else this.finishStep(this.position, undefined, true);
  }

  private picked(offer: Offer, mayPass: boolean, pick: Picker): Move | "done" | undefined {
    const moves = offer.legalMoves();
    if (moves.length === 0) return undefined;
    if (++this.picks > MOST_BOT_ANSWERS) throw endless();
    this.roundsSinceAnswer = 0;
    return moves[pick(moves.length + Number(mayPass))] ?? "done";
  }

  private isPastLastTurn({ kind }: Instruction): boolean {
    const { lastTurn } = this.rules.victory;
    return (
      kind === "turn" &&
      lastTurn !== undefined &&
      (this.state as { turn: number }).turn >= quietly(this.referee, () => lastTurn([], this.referee))
    );
  }

  private step(instruction: Instruction): void {
    const { scope, referee } = this;
    let next = this.position + 1;
    let event: GameEvent | undefined;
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
        event = { kind: "turn", turn: ++state.turn };
        break;
      }
      case "phase": {
        const side = instruction.side?.(scope, referee) as { name: string } | undefined;
        event = { kind: "phase", name: instruction.name, ...(side && { side: side.name }) };
      }
    }
    const trace = this.rulingSoFar;
    if (instruction.kind === "do" ? trace.length > 0 : trace.some(tookInput))
      event = { kind: "ruling", trace };
    this.finishStep(next, event);
  }

  private offer(flow: OfferFlow<object>): void {
    const offer = new Offer(flow, this.scope, this.rules, this.referee);
    const player = offer.side["name"] as string;
    const move = this.pick ? this.picked(offer, flow.how !== "once", this.pick) : this.move;
    if (!this.pick && move === undefined && offer.legalMoves(1).length > 0) {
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
      const event = { kind: "action", player, action: move.action.name, trace: this.rulingSoFar } as const;
      this.finishStep(flow.how === "until done" ? this.position : this.position + 1, event);
    } else this.finishStep(this.position + 1, move && { kind: "pass", player });
  }

  /** Victory is judged as part of the step, since it may need a measurement and so make the step run again. */
  private finishStep(next: number, event: GameEvent | undefined, ending = false): void {
    const { sides } = this.state as { sides: { name: string }[] };
    const { referee, rules } = this;
    const { tracer } = referee;
    const judged = ending || this.position === 0 || referee.changedSince(this.stepMark, this.scope);
    this.result = judged ? quietly(referee, () => judge(rules.victory, sides, ending, referee)) : undefined;
    if (event && tracer) this.events.push(event);
    if (this.result && tracer) this.events.push({ kind: "end", ...this.result });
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
