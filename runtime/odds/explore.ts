import type { Dice } from "../core/data/dice.js";
import type { Choice } from "../core/data/inputs.js";
import type { Site } from "../core/data/places.js";
import { hasName, named, type Schema } from "../core/data/types.js";
import type { Json, RecordValue, Value } from "../core/data/value.js";
import { RuleError } from "../core/errors/errors.js";
import { LIMITS } from "../core/errors/limits.js";
import { beginCount, endCount, isOutOfSteps, overflowAsLimit, spend } from "../core/errors/meter.js";
import { add } from "../core/primitives/numbers.js";
import { reaches } from "../core/program/tables.js";
import { separately } from "../chance/dice.js";
import { showDice } from "../chance/notation.js";
import { encodeBriefly } from "../codec/encode.js";
import { nothingToChoose, tooDeep } from "../referee/referee.js";
import type { Slots } from "../interpreter/frame.js";
import { totalsOf } from "./dice/totals.js";
import { OverBudget, type Budget } from "./graph/budget.js";
import { GraphNode, type Row } from "./graph/graph.js";
import type { Routines } from "./lower.js";
import { PoolReader } from "./pool-reader.js";
import type { Routine, Step, StepOf } from "./steps.js";
import type { Change, World } from "./world.js";

/** A call in progress. A caller's is shared between states, and is copied before it runs again. */
interface Activation {
  readonly routine: Routine;
  readonly at: number;
  readonly slots: Slots;
  readonly caller: Activation | undefined;
  readonly depth: number;
}

/** A loop that rolls no dice is stopped this often to see whether it has been here before. */
const ROUNDS_BETWEEN_STATES = 64;

const STEPS_FOR_LINE = 10;

interface Exploration {
  readonly schema: Schema;
  readonly routines: Routines;
  readonly world: World;
  readonly budget: Budget;
  readonly observe: (result: Value) => unknown;
  readonly score: ((result: Value) => unknown) | undefined;
  /** The positions of the options that a policy takes, each as likely, or undefined to leave the choice open. */
  readonly choose: (choice: Choice, site: Site) => readonly number[] | undefined;
}

/** Finds every state that a ruling can be in when it is about to roll or decide, and where each one leads. */
export class Explorer {
  private nodes = 0;
  private readonly states = new Map<string, GraphNode>();
  private readonly endings = new Map<unknown, GraphNode>();
  private readonly queue: ({ node: GraphNode; frame: Activation; changes: readonly Change[] } | undefined)[] =
    [];
  private readonly rolls = new Map<string, ReturnType<typeof totalsOf>>();

  private readonly pools: PoolReader;

  constructor(private readonly run: Exploration) {
    this.pools = new PoolReader(run.world, run.budget);
  }

  explore(routine: Routine, operands: readonly Value[]): GraphNode {
    const { world } = this.run;
    beginCount();
    try {
      const root = this.follow(
        { routine, at: 0, slots: [...operands], caller: undefined, depth: 0 },
        routine.site,
      );
      for (let next = 0, state; (state = this.queue[next]); this.queue[next++] = undefined) {
        world.load(state.changes);
        this.expand(state.node, state.frame);
        world.rollBack(0);
      }
      return root;
    } finally {
      world.rollBack(0);
      endCount();
    }
  }

  /** Runs on to the next state or to an ending, after `prepare` has stored what was rolled or chosen. */
  private follow(
    frame: Activation,
    from: Site,
    prepare?: (slots: Slots, index: number) => void,
    index = 0,
  ): GraphNode {
    const { world } = this.run;
    this.run.budget.addStepsTaken(from);
    const mark = world.begin();
    try {
      prepare?.(frame.slots, index);
      return this.advance(frame, from);
    } catch (error) {
      return this.failure(error, from);
    } finally {
      world.rollBack(mark);
      world.end();
    }
  }

  private advance(start: Activation, from: Site): GraphNode {
    const { world, routines } = this.run;
    let { routine, at, slots, caller, depth } = start;
    for (let rounds = 0, lastCalls = 0; ;) {
      const step = routine.steps[at];
      spend(STEPS_FOR_LINE);
      let returned: Value | undefined = step ? undefined : null;
      let pausesAt: Site | undefined;
      switch (step?.kind) {
        case "run": {
          const exit = step.run(slots, world);
          if (exit === "return") returned = slots[routine.resultSlot];
          at = exit === "stop" ? (step.target as number) : at + 1;
          break;
        }
        case "unless":
          at = step.test(slots, world) ? at + 1 : (step.target as number);
          break;
        case "jump":
          at = step.target as number;
          if (step.loop && ++rounds >= ROUNDS_BETWEEN_STATES) pausesAt = step.loop;
          break;
        case "call": {
          const callee = routines.named(step.callee);
          const operands = step.operands(slots, world);
          if (!step.last) {
            caller = { routine, at, slots, caller, depth };
            if (routine.recursive && ++depth >= LIMITS.recursion && callee.recursive)
              throw tooDeep(callee.site);
          } else if (callee.recursive && depth + ++lastCalls > LIMITS.recursion) throw tooDeep(callee.site);
          [routine, at, slots] = [callee, 0, operands];
          break;
        }
        case "pool":
          this.pools.throw(step, slots);
          at++;
          break;
        case "reveal":
          if (this.pools.mustReveal(step, slots)) pausesAt = step.site;
          else at++;
          break;
        case "roll":
        case "draw":
        case "ask":
          pausesAt = step.site;
          break;
        case undefined:
      }
      if (pausesAt !== undefined) return this.state({ routine, at, slots, caller, depth }, pausesAt);
      if (returned === undefined) continue;
      if (!caller) return this.ending(returned, from);
      ({ routine, at, slots, caller, depth } = caller);
      slots = slots.slice();
      slots[(routine.steps[at++] as StepOf<"call">).into] = returned;
    }
  }

  private expand(node: GraphNode, frame: Activation): void {
    const step = frame.routine.steps[frame.at] as Step;
    try {
      if (step.kind === "roll") node.row = this.roll(step, frame);
      else if (step.kind === "draw") node.row = this.draw(step, frame);
      else if (step.kind === "ask") this.ask(step, frame, node);
      else if (step.kind === "reveal" && this.pools.mustReveal(step, frame.slots))
        node.row = this.reveal(step, frame);
      else {
        this.run.budget.addWork(ROUNDS_BETWEEN_STATES, node.site);
        node.row = { targets: [this.follow(frame, node.site)], weights: [1n] };
      }
    } catch (error) {
      node.row = { targets: [this.failure(error, node.site)], weights: [1n] };
    }
  }

  /** Follows each way that a step can come out. */
  private branches(
    count: number,
    frame: Activation,
    at: number,
    site: Site,
    store: (slots: Slots, index: number) => void,
  ): GraphNode[] {
    const { routine, caller, depth } = frame;
    this.run.budget.addWork(count, site);
    const targets: GraphNode[] = [];
    for (let index = 0; index < count; index++) {
      targets.push(
        this.follow({ routine, at, slots: frame.slots.slice(), caller, depth }, site, store, index),
      );
    }
    return targets;
  }

  private roll({ operands, counts, into, site }: StepOf<"roll">, frame: Activation): Row {
    const given = operands(frame.slots, this.run.world) as [Dice, (number | null)?, (number | null)?];
    const [dice, low = null, high = null] = given;
    const key = `${counts} ${low} ${high} ${showDice(dice)}`;
    let rolled = this.rolls.get(key);
    if (!rolled) {
      rolled = totalsOf(
        counts ? separately(dice, site) : dice,
        counts ? (score): number => Number(reaches(score, low, high)) : Number,
        site,
        this.run.budget,
      );
      this.rolls.set(key, rolled);
    }
    const { totals, ways } = rolled;
    const store = (slots: Slots, index: number): void =>
      void (slots[into] = add(totals[index] as number, dice.bonus, site));
    return { targets: this.branches(totals.length, frame, frame.at + 1, site, store), weights: ways };
  }

  private draw({ among, into, site }: StepOf<"draw">, frame: Activation): Row {
    const { values, weights } = among(frame.slots, this.run.world);
    return {
      targets: this.branches(
        values.length,
        frame,
        frame.at + 1,
        site,
        (slots, index) => (slots[into] = values[index] as Value),
      ),
      weights,
    };
  }

  private ask({ asked, into, site }: StepOf<"ask">, frame: Activation, node: GraphNode): void {
    const { choice, options } = asked(frame.slots, this.run.world);
    if (options.length === 0) throw nothingToChoose(choice.player, site);
    const picks = options.length === 1 ? [0] : this.run.choose(choice, site);
    const taken = picks ?? [...options.keys()];
    const targets = this.branches(
      taken.length,
      frame,
      frame.at + 1,
      site,
      (slots, index) => (slots[into] = options[taken[index] as number] as Value),
    );
    node.row = picks
      ? { targets, weights: targets.map(() => 1n) }
      : { targets: targets.slice(0, 1), weights: [1n] };
    if (!picks) node.open = { choice, targets, given: this.localsOf(frame) };
  }

  /** For a record, the fields that the ruling can change. */
  private localsOf({ routine, at, slots }: Activation): Record<string, Json> {
    const { schema, world } = this.run;
    const live = [...routine.locals].filter(([slot]) => routine.live[at]?.includes(slot));
    const entries = live.flatMap(([slot, { name, type }]): [string, Json][] => {
      const value = slots[slot] ?? null;
      const own: [string, Json] = [name, encodeBriefly(value, type, schema)];
      if (type.kind !== "record") return [own];
      const record = named(schema.records, type.name);
      const changing = record.fields.filter(
        (field) => world.fields.written.has(field.name) && !world.fields.idle.has(field.name),
      );
      const fields = changing.map((field): [string, Json] => [
        `${name}.${field.name}`,
        encodeBriefly((value as RecordValue)[field.name] ?? null, field.type, schema),
      ]);
      return hasName(record) ? [own, ...fields] : fields;
    });
    return Object.fromEntries(entries);
  }

  private reveal(step: StepOf<"reveal">, frame: Activation): Row {
    const { weights, store } = this.pools.nextLevel(step, frame.slots);
    return { targets: this.branches(weights.length, frame, frame.at, step.site, store), weights };
  }

  private state(frame: Activation, site: Site): GraphNode {
    const { world, budget } = this.run;
    let key = world.startKey();
    for (let call: Activation | undefined = frame; call; call = call.caller) {
      const { routine, at, slots } = call;
      key += `|${routine.id}.${at}`;
      // A caller resumes after its call, with the result in place.
      const result = call === frame ? -1 : (routine.steps[at] as StepOf<"call">).into;
      for (const slot of routine.live[call === frame ? at : at + 1] ?? [])
        if (slot !== result) key += `,${world.keyOf(slots[slot])}`;
    }
    budget.addWork(key.length / 100, site);
    let node = this.states.get(key);
    if (!node) {
      // The state is kept, and its key is a measure of the room that it takes.
      budget.addWork(key.length / 8, site);
      this.states.set(key, (node = this.node(site)));
      this.queue.push({ node, frame, changes: world.changes() });
    }
    return node;
  }

  private ending(result: Value, from: Site): GraphNode {
    const { observe, score: scoreOf, world } = this.run;
    const [outcome, score] = [observe(result), scoreOf?.(result)];
    const key = world.outcomeKey(scoreOf ? [outcome, score] : outcome);
    let node = this.endings.get(key);
    if (!node)
      this.endings.set(
        key,
        (node = this.node(from, {
          outcome: typeof outcome === "object" ? structuredClone(outcome) : outcome,
          score,
        })),
      );
    return node;
  }

  /** A rule's own failure is one more ending. A missing answer or a spent budget stops the whole run. */
  private failure(error: unknown, from: Site): GraphNode {
    if (
      !(error instanceof RuleError) ||
      error instanceof OverBudget ||
      isOutOfSteps(error) ||
      error.code === "missing-input" ||
      error.code === "illegal-answer"
    )
      throw overflowAsLimit(error);
    const key = `\0\0${JSON.stringify([error.place, error.message])}`;
    let node = this.endings.get(key);
    if (!node) this.endings.set(key, (node = this.node(from, { failure: error })));
    return node;
  }

  private node(site: Site, ending?: GraphNode["ending"]): GraphNode {
    this.run.budget.addState(site);
    return new GraphNode(this.nodes++, site, ending);
  }
}
