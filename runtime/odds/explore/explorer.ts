import type { Choice } from "../../core/data/inputs.js";
import type { Site } from "../../core/data/places.js";
import type { Value } from "../../core/data/value.js";
import { RuleError } from "../../core/errors/errors.js";
import { isOutOfSteps, overflowAsLimit } from "../../core/errors/meter.js";
import { add } from "../../core/primitives/numbers.js";
import { Bag } from "../../chance/bag.js";
import { nothingToChoose } from "../../referee/referee.js";
import { OverBudget } from "../exact/budget.js";
import { KeyTable } from "../exact/keys.js";
import type { Spread } from "../exact/spread.js";
import { GraphNode, NO_ROW, type Ending, type Row } from "../graph/graph.js";
import { put } from "../plan/looks.js";
import type { Step, StepOf } from "../plan/steps.js";
import { Cursor, ROUNDS_BETWEEN_STATES } from "./cursor.js";
import { localsOf } from "./locals.js";
import { Lookahead } from "./lookahead.js";
import type { Exit, Goal, Regions } from "./regions.js";
import { wantedOf, type Activation, type Boundary, type Run } from "./run.js";
import type { Change } from "./world.js";

interface Waiting {
  readonly node: GraphNode;
  readonly frame: Activation;
  readonly changes: readonly Change[];
  /** A call or a round of which this is the first state. */
  readonly begins: Boundary | undefined;
}

const CERTAIN = [1];

function isSameChoice({ player, prompt, options }: Choice, other: Choice): boolean {
  return (
    player === other.player &&
    prompt.text === other.prompt.text &&
    Object.keys(prompt.values).every((name) => prompt.values[name] === other.prompt.values[name]) &&
    options.length === other.options.length &&
    options.every((option, at) => option === other.options[at])
  );
}

/** Finds every state that a ruling can be in when it is about to roll or decide, and where each one leads. */
export class Explorer {
  /** Where the first state leads straight to a total that is all that is wanted, this stands in place of the graph. */
  totals: Spread | undefined;
  private nodes = 0;
  private readonly states = new KeyTable<GraphNode>();
  private readonly endings = new Map<unknown, GraphNode>();
  private failures: Map<string, GraphNode> | undefined;
  private readonly queue: (Waiting | undefined)[] = [];
  private readonly cursor: Cursor;
  private lastChoice: Choice | undefined;
  private lookahead: Lookahead | undefined;
  /** What has changed before this mark is the same in every state. */
  private base = 0;
  private site: Site;

  constructor(
    private readonly run: Run,
    private readonly regions: Regions,
    private readonly start: Activation,
    private readonly goal: Goal,
  ) {
    this.cursor = new Cursor(run, goal.boundary, start);
    this.site = start.routine.site;
  }

  /** What changes before the first state is left changed. `beforeFirst` is called there. */
  explore(beforeFirst?: (frame: Activation) => void): GraphNode {
    const { cursor, start, queue } = this;
    const { world, budget } = this.run;
    let root: GraphNode;
    try {
      cursor.place(start, start.at, start.slots.slice());
      if (cursor.advance() === "end") return this.ending();
      beforeFirst?.(cursor);
      this.base = world.mark;
      cursor.enteredLevel = -1;
      // Few rulings come back to their first roll, and one that does has only one state more for it.
      root = cursor.routine.steps[cursor.at]?.kind === "roll" ? this.newState() : this.state();
    } catch (error) {
      return this.failure(error);
    }
    for (let next = 0, state; (state = queue[next]); queue[next++] = undefined) {
      budget.workAt((this.site = state.node.site));
      budget.addStepsTaken();
      for (const { record, field, value } of state.changes) world.set(record, field, value);
      try {
        state.node.row = (state.begins && this.solved(state.frame, state.begins)) ?? this.expand(state);
      } catch (error) {
        state.node.row = { targets: [this.failure(error)], weights: [1] };
      }
      state.node.site = this.site;
      world.rollBack(this.base);
    }
    return root;
  }

  /** Runs on to the next state or to an ending, with `value` in a slot if one is given. */
  private follow(frame: Activation, at: number, slot = -1, value?: unknown): GraphNode {
    const { cursor } = this;
    const { world, budget } = this.run;
    const { mark } = world;
    const slots = frame.slots.slice();
    budget.addStepsTaken();
    if (slot >= 0) put(slots, slot, value);
    cursor.place(frame, at, slots);
    try {
      return cursor.advance() === "end" ? this.ending() : this.state();
    } catch (error) {
      return this.failure(error);
    } finally {
      world.rollBack(mark);
    }
  }

  /** Follows each value that a step can give. */
  private branches(frame: Activation, at: number, slot: number, values: readonly unknown[]): GraphNode[] {
    this.run.budget.addWork(values.length);
    const targets: GraphNode[] = [];
    for (let index = 0; index < values.length; index++)
      targets.push(this.follow(frame, at, slot, values[index]));
    return targets;
  }

  private expand({ frame, node }: Waiting): Row {
    const { run } = this;
    const { at, slots } = frame;
    const step = frame.routine.steps[at] as Step;
    const mayJoin =
      step.kind === "roll"
        ? !step.isAlone
        : step.kind === "look"
          ? !!step.total
          : step.kind === "power" || step.kind === "throw";
    const together = mayJoin ? this.together(frame) : undefined;
    if (together) return together;
    if (step.kind === "roll") return this.roll(step, frame);
    if (step.kind === "ask") return this.ask(step, frame, node);
    if (step.kind === "draw") {
      const outcomes = new Bag(slots[step.bag] as Value[], 1).outcomes();
      const items = outcomes.map(({ shown }) => shown);
      return {
        targets: this.branches(frame, at + 1, step.into, items),
        weights: outcomes.map(({ weight }) => weight),
      };
    }
    if (step.kind === "refusal") {
      const { values, ways } = run.refusals(step, frame);
      return { targets: this.branches(frame, at + 1, step.into, values), weights: ways };
    }
    if (step.kind === "throw") {
      const given = run.rolls.operandsOf(step, slots);
      const { pools, ways } = run.rolls.thrown(given.dice, step).falls;
      return { targets: this.branches(frame, at + 1, step.into, pools), weights: ways };
    }
    const pending = step.kind === "look" ? step.attempt(slots.slice(), run.world) : undefined;
    if (pending)
      return {
        targets: this.branches(frame, at, pending.slot, pending.falls.pools),
        weights: pending.falls.ways,
      };
    if (step.kind === "confirm") step.run(slots, run.world);
    run.budget.addWork(ROUNDS_BETWEEN_STATES / 8);
    return {
      targets: [this.follow(frame, step.kind === "power" || step.kind === "confirm" ? at + 1 : at)],
      weights: [1],
    };
  }

  private together(frame: Activation): Row | undefined {
    this.lookahead ??= new Lookahead(this.run, this.cursor, this.regions, this.goal.boundary);
    const cases = this.lookahead.casesFrom(frame);
    if (!cases) return void this.run.budget.workAt(this.site);
    this.run.budget.workAt((this.site = this.lookahead.site));
    if ("values" in cases) {
      const { frame: seen, slot, values, ways } = cases;
      if (!this.isAllThereIs(seen, slot))
        return { targets: this.branches(seen, seen.at, slot, values), weights: ways };
      this.run.budget.addState(values.length);
      this.totals = cases;
      return NO_ROW;
    }
    this.run.budget.addWork(cases.ways.length);
    const targets = cases.ways.map((_, index) => {
      const seen = cases.frameOf(index);
      return this.follow(seen, seen.at);
    });
    return { targets, weights: cases.ways };
  }

  private isAllThereIs({ routine, at, level }: Activation, slot: number): boolean {
    const isResult = level === 0 && at === routine.steps.length - 1 && slot === routine.frame.resultSlot;
    return isResult && this.nodes === 1 && this.goal.wantsOnlyResult;
  }

  private solved(frame: Activation, boundary: Boundary): Row | undefined {
    const { regions } = this;
    const { world, budget } = this.run;
    const solution = regions.solution(frame, boundary, false);
    if (!solution || !regions.fits(solution, frame, boundary.level)) return undefined;
    const { exits, footprint, ways } = solution;
    const [mark, targets] = [world.mark, [] as GraphNode[]];
    budget.workAt((this.site = solution.site));
    budget.addWork(exits.length);
    for (let index = 0; index < exits.length; index++) {
      const after = regions.through(exits[index] as Exit, footprint, frame);
      targets.push(this.follow(after, after.at));
      world.rollBack(mark);
    }
    return { targets, weights: ways };
  }

  private roll(step: StepOf<"roll">, frame: Activation): Row {
    const { rolls, world } = this.run;
    const { test, into, site } = step;
    const given = rolls.operandsOf(step, frame.slots);
    const against = test?.against(frame.slots, world) as Value;
    const totals = step.totals ?? rolls.totalsOf(given, step);
    const { bonus } = given.dice;
    const { values, ways } = totals;
    if (
      !Number.isSafeInteger(
        Math.abs(values[0] as number) + Math.abs(values[values.length - 1] as number) + Math.abs(bonus),
      )
    ) {
      const attempt = (value: number): GraphNode => {
        try {
          const total = add(value, bonus, site);
          return this.follow(frame, frame.at + 1, into, test ? test.compare(total, against) : total);
        } catch (error) {
          return this.failure(error);
        }
      };
      return { targets: values.map(attempt), weights: ways };
    }
    const outcomes = test
      ? rolls.compared(totals, test.compare, bonus, against)
      : { values: bonus === 0 ? values : values.map((value) => value + bonus), ways };
    return { targets: this.branches(frame, frame.at + 1, into, outcomes.values), weights: outcomes.ways };
  }

  private ask({ asked, into, site }: StepOf<"ask">, frame: Activation, node: GraphNode): Row {
    const { choice, options } = asked(frame.slots, this.run.world);
    if (options.length === 0) throw nothingToChoose(choice.player, site);
    const picks = options.length === 1 ? [0] : this.run.choose(choice, site);
    const targets = this.branches(frame, frame.at + 1, into, picks?.map((pick) => options[pick]) ?? options);
    if (picks) return { targets, weights: targets.map(() => 1) };
    // Most states meet the same choice as the last, and each would keep its own copy.
    if (!this.lastChoice || !isSameChoice(choice, this.lastChoice)) this.lastChoice = choice;
    node.open = { choice: this.lastChoice, targets, given: localsOf(frame, this.run.keys.fields) };
    return { targets: targets.slice(0, 1), weights: CERTAIN };
  }

  private state(): GraphNode {
    const { cursor, states } = this;
    const { keys, budget } = this.run;
    const { key } = keys;
    keys.start();
    keys.addChanges();
    for (
      let call: Activation | undefined = cursor;
      call && call.level >= this.goal.boundary.level;
      call = call.caller
    ) {
      const wanted = wantedOf(call, call !== cursor);
      key.add(call.routine.id);
      key.add(call.at);
      for (let index = 0; index < wanted.length; index++) keys.add(call.slots[wanted[index] as number]);
    }
    budget.addWork(Math.max(0, key.length - 6) / 15);
    const known = states.get(key);
    if (known) return known;
    // The state is kept, and its key is a measure of the room that it takes.
    budget.addWork(key.length / 6);
    return states.add(key, this.newState());
  }

  private newState(): GraphNode {
    const { cursor } = this;
    const node = this.node(cursor.site);
    const begins =
      cursor.enteredLevel < 0 ? undefined : { level: cursor.enteredLevel, region: cursor.enteredRegion };
    this.queue.push({ node, frame: cursor.frame, changes: this.run.keys.changesSince(this.base), begins });
    return node;
  }

  private ending(): GraphNode {
    const { cursor, goal, endings } = this;
    const key = goal.keyOf(cursor);
    let node = endings.get(key);
    if (!node) endings.set(key, (node = this.node(this.site, { outcome: goal.outcomeOf(cursor.frame) })));
    return node;
  }

  /** A rule's own failure is one more ending. A missing answer or a spent budget stops the whole run. */
  private failure(error: unknown): GraphNode {
    if (
      !(error instanceof RuleError) ||
      error instanceof OverBudget ||
      isOutOfSteps(error) ||
      error.code === "missing-input" ||
      error.code === "illegal-answer"
    )
      throw overflowAsLimit(error);
    const [key, failures] = [
      JSON.stringify([error.place, error.message]),
      (this.failures ??= new Map<string, GraphNode>()),
    ];
    // Making an error takes as long as following some dozens of ways.
    this.run.budget.addWork(20);
    let node = failures.get(key);
    if (node) return node;
    this.run.budget.addWork(20);
    failures.set(key, (node = this.node(this.site, { failure: error })));
    return node;
  }

  private node(site: Site, ending?: Ending): GraphNode {
    this.run.budget.addState();
    return new GraphNode(this.nodes++, site, ending);
  }
}
