// What can be told once all of a rule's steps are known.
import { isLinearIn } from "../tallies/arithmetic.js";
import { footprintOf, type Place } from "./footprints.js";
import type { Outlook } from "./outlook.js";
import type { Step, StepOf } from "./steps.js";

/** Whether no round of a loop depends on another, since all that they leave behind is what they add to totals. */
function hasIndependentRounds(
  { region }: StepOf<"power">,
  routine: Place["routine"],
  outlook: Outlook,
): boolean {
  const { written, fields } = footprintOf([{ routine, at: region.start + 1 }], region, outlook);
  return (
    fields.written.size === 0 &&
    !written.some((slot) => routine.live[region.end]?.includes(slot)) &&
    outlook.standsAlone(routine.steps.slice(region.start, region.end).map(({ code }) => code))
  );
}

/** Steps that could never be of use are passed over, and no other step moves. */
export function withoutIdleSteps(routine: Place["routine"], outlook: Outlook): Step[] {
  const powers = routine.steps.filter(
    (step) => step.kind === "power" && hasIndependentRounds(step, routine, outlook),
  );
  const regions = new Set(powers.map((step) => (step as StepOf<"power">).region));
  return routine.steps.map((step, at) => {
    const isIdle =
      "region" in step && !regions.has(step.region) && (step.kind === "power" || !step.region.isSeparable);
    return isIdle ? { kind: "jump", target: at + 1, uses: [], sets: [] } : step;
  });
}

function mayStayUnseen(slot: number, from: number, routine: Place["routine"]): boolean {
  const { steps, live, frame } = routine;
  for (let at = from; ; at++) {
    const step = steps[at] as Step;
    if (!step.uses.includes(slot)) {
      if (step.kind === "run" || step.kind === "unless") continue;
      return true;
    }
    if (step.kind !== "run") return step.kind !== "unless";
    const value =
      ["let", "assign", "return"].includes(step.code.kind) && "value" in step.code
        ? step.code.value
        : undefined;
    const parts = value?.kind === "primitive" && value.type.kind === "boolean" ? value.operands : [value];
    if (!parts.every((part) => part && isLinearIn(part, frame.nameOf(slot)))) return false;
    const [into] = step.sets;
    const isLastUse = !live[at + 1]?.includes(slot);
    // What is made of it may itself be looked at straight away.
    return into === undefined || !isLastUse || parts.length > 1 || mayStayUnseen(into, at + 1, routine);
  }
}

/** Keeping a total unseen has its cost, which is not worth paying for one that is looked at straight away. */
export function markLoneRolls(routine: Place["routine"]): void {
  routine.steps.forEach((step, at) => {
    if (step.kind === "roll") step.isAlone ||= !mayStayUnseen(step.into, at + 1, routine);
  });
}
