import type { ActionAnswer, ActionDecision, Answer } from "../../../runtime/play/index.js";
import { CHOSEN_SPOT, type Label } from "../../../runtime/core/index.js";
import type { Wording } from "../../../runtime/explain/index.js";

/** An action with more uses than this gets a menu of its own. */
const MOST_LISTED = 8;

export interface Entry {
  readonly label: string;
  readonly answer: Answer;
  /** Whether the action still lacks an argument. */
  readonly partial?: boolean;
}

export function showOption(label: Label, words: Wording): string {
  return typeof label === "string" && /^\S+_\S+$/.test(label) ? words.name(label) : words.value(label);
}

export function showAction({ action, arguments: given }: ActionAnswer, words: Wording): string {
  const values = Object.values(given)
    .filter((label) => label !== CHOSEN_SPOT)
    .map((label) => showOption(label, words));
  const label = words.name(action);
  return values.length > 0 ? words.say("labelled", { label, text: values.join(", ") }) : label;
}

export function withArgument(soFar: ActionAnswer, parameter: string, value: Label): ActionAnswer {
  return { ...soFar, arguments: { ...soFar.arguments, [parameter]: value } };
}

/** Fills in the arguments that can be only one thing. */
export function settled(soFar: ActionAnswer, decision: ActionDecision): ActionAnswer {
  const next = decision.next(soFar);
  if (!next || next.open || next.options.length !== 1) return soFar;
  return settled(withArgument(soFar, next.parameter, next.options[0] ?? null), decision);
}

/** Undefined if they are too many to list. */
function uses(soFar: ActionAnswer, decision: ActionDecision): ActionAnswer[] | undefined {
  const next = decision.next(soFar);
  if (!next) return [soFar];
  const found: ActionAnswer[] = [];
  for (const option of next.options) {
    const further = next.open ? undefined : uses(withArgument(soFar, next.parameter, option), decision);
    if (!further || found.push(...further) > MOST_LISTED) return undefined;
  }
  return next.open ? undefined : found;
}

export function actionMenu(decision: ActionDecision, words: Wording): Entry[] {
  return decision.actions.flatMap((action): Entry[] => {
    const start = settled({ action, arguments: {} }, decision);
    const all = uses(start, decision)?.map((answer) => ({ label: showAction(answer, words), answer }));
    return all ?? [{ label: `${showAction(start, words)} …`, answer: start, partial: true }];
  });
}
