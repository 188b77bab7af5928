// Remembers the odds of a call, or of a round of a loop, by what it reads. A melee has thousands of states, and
// only a few different rounds.
import type { Site } from "../../core/data/places.js";
import type { Value } from "../../core/data/value.js";
import type { Slots } from "../../interpreter/frame.js";
import { KeyTable } from "../exact/keys.js";
import { Weights } from "../exact/weights.js";
import { reduced, type Whole } from "../exact/whole.js";
import { componentsOf, type GraphNode } from "../graph/graph.js";
import { chancesOf } from "../graph/solve.js";
import { UNLIMITED, type Limits } from "../plan/fields.js";
import { footprintOf, type Footprint, type Place } from "../plan/footprints.js";
import type { Step } from "../plan/steps.js";
import type { Activation, Boundary, Run } from "./run.js";
import type { Change } from "./world.js";

/** What an exploration is for: where it stops, and what is wanted of the ways that get there. */
export interface Goal {
  readonly boundary: Boundary;
  readonly wantsOnlyResult: boolean;
  /** Gives the same thing for ways that come to the same. */
  keyOf(end: Activation): unknown;
  /** For the first of those, while the records still show it. */
  outcomeOf(end: Activation): unknown;
}

/** One way out. A total that is only added to has what was added, in its slot or its field. */
export interface Exit {
  readonly end: Activation;
  readonly changes: readonly Change[];
}

export interface Solution {
  readonly footprint: Footprint;
  readonly exits: readonly Exit[];
  readonly ways: readonly Whole[];
  /** Of the roll in it that branches the most. */
  readonly site: Site;
}

/** Null where it may fail or never end, or gives a record of its own, none of which would be the same another time. */
interface Sighting {
  solution?: Solution | null;
}

interface Known {
  footprints?: Map<unknown, { readonly id: number; readonly footprint: Footprint }>;
  above?: Map<Step, Known>;
}

const FIRST_PROMISE = 4;

const planned = new WeakMap<Step, Known>();
let footprintsMade = 0;

function floorOf(frame: Activation, level: number): Activation {
  return frame.level > level ? floorOf(frame.caller as Activation, level) : frame;
}

const stepOf = ({ routine, at }: Activation): Step => routine.steps[at] as Step;

const isReturn = (end: Activation): boolean => stepOf(end).kind === "return";

export class Regions {
  private readonly sightings = new KeyTable<Sighting>();
  /** By footprint, how many more of its starts have come again than have been new. */
  private promises: Map<number, number> | undefined;

  constructor(
    private readonly run: Run,
    private readonly explore: (start: Activation, goal: Goal) => GraphNode,
  ) {}

  footprintAt(frame: Activation, { level, region }: Boundary): { id: number; footprint: Footprint } {
    let known = planned.get(stepOf(frame)) as Known;
    if (!known) planned.set(stepOf(frame), (known = {}));
    for (let call = frame; call.level > level;) {
      call = call.caller as Activation;
      const above = (known.above ??= new Map<Step, Known>());
      known = above.get(stepOf(call)) ?? (above.set(stepOf(call), {}).get(stepOf(call)) as Known);
    }
    const footprints = (known.footprints ??= new Map());
    if (!footprints.has(region)) {
      const places: Place[] = [];
      for (let call: Activation | undefined = frame; call && call.level >= level; call = call.caller)
        places.unshift(call);
      footprints.set(region, {
        id: footprintsMade++,
        footprint: footprintOf(places, region, this.run.routines.outlook),
      });
    }
    return footprints.get(region) as { id: number; footprint: Footprint };
  }

  /** Unless it `isWanted`, a start that is new is followed as usual where few have been seen to come again. */
  solution(frame: Activation, boundary: Boundary, isWanted: boolean): Solution | undefined {
    const { id, footprint } = this.footprintAt(frame, boundary);
    if (!isWanted && !footprint.isWorthSolving) return undefined;
    const { keys } = this.run;
    const { read, written, added, readsAll } = footprint.fields;
    keys.start();
    keys.key.add(id);
    keys.addChanges((field) => readsAll || ((read.has(field) || written.has(field)) && !added.has(field)));
    for (let call = frame; ; call = call.caller as Activation) {
      const isFloor = call.level === boundary.level;
      const step = stepOf(call);
      const wanted = isFloor
        ? footprint.read
        : call !== frame && step.kind === "call"
          ? step.kept
          : call.routine.live[call.at];
      for (const slot of wanted ?? []) keys.add(call.slots[slot]);
      if (isFloor) break;
    }
    if (keys.hasOwnRecords) return undefined;
    const seen = this.sightings.get(keys.key);
    const sighting = seen ?? this.sightings.add(keys.key, {});
    const promise = (this.promises?.get(id) ?? FIRST_PROMISE) + (seen ? 1 : -1);
    (this.promises ??= new Map()).set(id, promise);
    if (!seen && !isWanted && promise < 0) return undefined;
    if (sighting.solution === undefined) sighting.solution = this.solved(frame, boundary, footprint);
    return sighting.solution ?? undefined;
  }

  /** Whether the totals stay in their ranges from where they now stand. */
  fits({ footprint: { added, fields }, exits }: Solution, frame: Activation, level: number): boolean {
    const { slots } = floorOf(frame, level);
    const isWithin = (now: Value | undefined, more: Value | undefined, limits?: Limits): boolean =>
      !limits ||
      ((now as number) + (more as number) >= limits.low && (now as number) + (more as number) <= limits.high);
    return exits.every(
      ({ end, changes }) =>
        (isReturn(end) || added.every((slot) => isWithin(slots[slot], end.slots[slot], UNLIMITED))) &&
        changes.every(({ record, field, value }) => isWithin(record[field], value, fields.added.get(field))),
    );
  }

  /** Makes an exit's changes, and gives the frame that goes on from it. */
  through({ end, changes }: Exit, { written, added, fields }: Footprint, frame: Activation): Activation {
    const { caller, level, depth, slots: before } = floorOf(frame, end.level);
    for (const { record, field, value } of changes)
      this.run.world.set(
        record,
        field,
        fields.added.has(field) ? (record[field] as number) + (value as number) : value,
      );
    let slots: Slots = end.slots;
    if (!isReturn(end)) {
      slots = before.slice();
      for (const slot of written) slots[slot] = end.slots[slot] as Value;
      for (const slot of added) slots[slot] = (slots[slot] as number) + (end.slots[slot] as number);
    }
    return { routine: end.routine, at: end.at, slots, caller, level, depth };
  }

  private solved(frame: Activation, boundary: Boundary, footprint: Footprint): Solution | null {
    const { world, keys, budget } = this.run;
    const [mark, before, ids] = [world.mark, floorOf(frame, boundary.level).slots, new KeyTable<number>()];
    const outputs = [...footprint.written, ...footprint.added];
    let hasOwnRecords = false;
    const keyOf = (end: Activation): number => {
      const { routine, at, slots } = end;
      keys.start();
      keys.key.add(routine.id);
      keys.key.add(at);
      keys.addChanges();
      for (const slot of routine.live[at] as number[])
        if (isReturn(end) || outputs.includes(slot)) keys.add(slots[slot]);
      hasOwnRecords ||= keys.hasOwnRecords;
      return ids.get(keys.key) ?? ids.add(keys.key, ids.size);
    };
    const outcomeOf = (end: Activation): Exit => ({ end, changes: keys.changesSince(mark) });
    const root = this.explore(frame, { boundary, wantsOnlyResult: false, keyOf, outcomeOf });
    world.rollBack(mark);
    const weights = new Weights();
    const components = componentsOf(root);
    let widest = root;
    for (const nodes of components)
      for (const node of nodes) if (node.row.targets.length > widest.row.targets.length) widest = node;
    const { endings, endless } = chancesOf(root, components, weights, budget);
    const exits = endings.flatMap(({ ending }) => ("outcome" in ending ? [ending.outcome as Exit] : []));
    if (hasOwnRecords || endless.over !== 0 || exits.length < endings.length) return null;
    return {
      footprint,
      site: widest.site,
      exits: exits.map((exit) => withWhatWasAdded(exit, footprint, before)),
      ways: reduced(weights.inProportion(endings).ways),
    };
  }
}

/** The records have to be as they were at the start. */
function withWhatWasAdded({ end, changes }: Exit, { added, fields }: Footprint, before: Slots): Exit {
  const slots = end.slots.slice();
  if (!isReturn(end))
    for (const slot of added) slots[slot] = (slots[slot] as number) - (before[slot] as number);
  return {
    end: { ...end, slots },
    changes: changes.map(({ record, field, value }) => ({
      record,
      field,
      value: fields.added.has(field) ? (value as number) - (record[field] as number) : value,
    })),
  };
}
