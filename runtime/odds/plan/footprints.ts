// What the rest of a call, or of a round of a loop, depends on and changes. Whatever it leaves alone is only carried
// past it, so its odds can be worked out once for all the states that differ in nothing else.
import { fieldUse, hasRange, localUse, type FieldUse } from "./fields.js";
import type { Outlook } from "./outlook.js";
import { successors, type Region, type Routine, type Step } from "./steps.js";

export interface Footprint {
  /** Of the routine in which it ends, by slot. */
  readonly read: readonly number[];
  readonly written: readonly number[];
  /** Only ever added to. */
  readonly added: readonly number[];
  readonly fields: FieldUse;
  /** Whether there is more to it than one roll, and it leaves no pool half read, which would be read from many starts. */
  readonly isWorthSolving: boolean;
}

export interface Place {
  readonly routine: Pick<Routine, "steps" | "live" | "frame">;
  readonly at: number;
}

/** A call's own code has been accounted for by the places above it. */
function restOf({ routine: { steps }, at: from }: Place, isCaller: boolean, region?: Region): Step[] {
  const reached = new Set([isCaller ? from + 1 : from]);
  const rest: Step[] = [];
  for (const at of reached) {
    const step = steps[at] as Step;
    if ((step.kind === "end" || step.kind === "leave") && step.region === region) continue;
    rest.push(step);
    for (const next of successors(step, at)) reached.add(next);
  }
  return rest;
}

const changedBy = (step: Step): number[] => [...step.sets, ...(step.changes ?? [])];

/** `places` go from the routine that has the region, if there is one, up to the step in hand. */
export function footprintOf(
  places: readonly Place[],
  region: Region | undefined,
  outlook: Outlook,
): Footprint {
  const rests = places.map((place, height) =>
    restOf(place, height < places.length - 1, height === 0 ? region : undefined),
  );
  const [{ routine, at }, own, all] = [places[0] as Place, rests[0] as Step[], rests.flat()];
  const [call, last] = [routine.steps[at] as Step, routine.steps.at(-1) as Step];
  const results = places.length > 1 && call.kind === "call" ? [call.into, ...call.handed] : [];
  const others = own
    .filter(({ kind }) => kind !== "run")
    .flatMap((step) => [...step.uses, ...changedBy(step)]);
  const added = [...localUse(own.map((step) => step.kind === "run" && step.code)).added]
    .filter(([, limits]) => !hasRange(limits))
    .map(([name]) => routine.frame.slotOf(name))
    .filter((slot) => region && !others.includes(slot) && !results.includes(slot));
  const isAdded = (slot: number): boolean => added.includes(slot);
  const written = [...new Set([...results, ...own.flatMap(changedBy)])].filter((slot) => !isAdded(slot));
  const touched = new Set([...written, ...own.flatMap(({ uses }) => uses), ...last.uses]);
  const live = places.length > 1 && call.kind === "call" ? call.kept : (routine.live[at] as number[]);
  const pools = [
    ...results.slice(1),
    ...own.flatMap((step) => (step.kind === "run" ? [] : (step.changes ?? []))),
  ];
  const after = region ? (routine.live[region.end] as number[]) : last.uses;
  const code = all.map((step) => step.code);
  const pauses = all.map(
    ({ kind }) => ({ roll: 1, draw: 1, ask: 1, look: 2, call: 2, power: 2 })[kind as string] ?? 0,
  );
  return {
    read: live.filter((slot) => touched.has(slot) && !isAdded(slot)),
    written,
    added,
    fields: fieldUse([code, outlook.rulesIn(code)], []),
    isWorthSolving:
      pauses.reduce((sum, each) => sum + each, 0) > 1 && !pools.some((slot) => after.includes(slot)),
  };
}
