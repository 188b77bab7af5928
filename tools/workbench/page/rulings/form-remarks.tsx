// What is said of a form beside its answer, where it is seen however far the form has scrolled.
import type { VNode } from "preact";
import type { Report } from "../../../api/project.js";
import type { Wording } from "../../../api/values.js";
import { hasNoOthers, slotsWanted } from "../../engine/form-remarks.js";
import { fieldWords } from "../../engine/form-values.js";
import type { Slot } from "../../engine/form.js";
import { say } from "../browser/sentences.js";
import { Reports } from "../parts/reports.js";
import type { RuleChoice } from "./rule-form.js";
import { problemIn } from "./value-form.js";

function nameOf({ trail }: Slot, words: Wording): string {
  return trail
    .map((step) => (step === "first side" || step === "second side" ? say(step) : fieldWords(step, words)))
    .join(" · ");
}

/** The values that nobody has chosen. `varied` are the paths of those that a sweep gives. */
export function Guesses({
  choice: { slots, rule, words },
  varied = [],
}: {
  choice: RuleChoice;
  varied?: readonly string[];
}): VNode | null {
  const guesses = slots.flatMap((slot) => {
    if (!("isGuess" in slot && slot.isGuess) || varied.includes(slot.trail.join("."))) return [];
    const name = nameOf(slot, words);
    return slot.kind === "plain"
      ? `${name} ${words.value(slot.value)}`
      : say("isLike", { unit: words.value(slot.name ?? name), stock: slot.like?.name ?? "" });
  });
  if (hasNoOthers(slots, rule.using)) guesses.push(say("noOthers"));
  return guesses.length === 0 ? null : (
    <p class="guesses">{say("guesses", { values: guesses.join(", ") })}</p>
  );
}

export function Misfits({ choice: { slots, words } }: { choice: RuleChoice }): VNode {
  const reports = slots.flatMap((slot): Report[] => {
    const problem = slot.kind === "plain" && problemIn(slot, words.schema);
    return problem
      ? [
          {
            severity: "error",
            code: "bad-input",
            message: say("misfit", { value: nameOf(slot, words), problem }),
          },
        ]
      : [];
  });
  return <Reports reports={reports} />;
}

export function Wants({
  choice: { slots, words },
  failures,
}: {
  choice: RuleChoice;
  failures: readonly Report[];
}): VNode | null {
  const wanted = new Set(failures.flatMap((failure) => slotsWanted(slots, failure)));
  const values = [...wanted].map((slot) => nameOf(slot, words)).join(", ");
  return wanted.size === 0 ? null : <p class="guesses">{say("wants", { values })}</p>;
}
