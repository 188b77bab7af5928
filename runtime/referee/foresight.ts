// Tries a rule as far as its first die, decision or measurement, to learn whether it is sure to be refused.
// Rulings are synchronous, so one list of the rules on trial serves.
import type { Inputs } from "../core/data/inputs.js";
import { RuleError } from "../core/errors/errors.js";

/** Thrown through a rule that needs what only play can tell. */
export const UNKNOWN = new Error("This is not known yet.");

export function unknown(): never {
  throw UNKNOWN;
}

export const NO_INPUTS: Inputs = { die: unknown, choose: unknown, measure: unknown };

const onTrial: string[] = [];

/** Nobody reacts to what is only being tried. */
export function isForeseeing(): boolean {
  return onTrial.length > 0;
}

function isRefusal(error: unknown): error is RuleError {
  return error instanceof RuleError && (error.code === "refused" || error.code === "not-allowed");
}

/** False if `attempt` is refused. Any other failure is a fault in the rules, and is left for play to show. */
export function passesTrial(rule: string, attempt: () => unknown): boolean {
  if (onTrial.includes(rule)) unknown();
  onTrial.push(rule);
  try {
    attempt();
    return true;
  } catch (error) {
    if (error instanceof RuleError ? error.code === "limit" : error !== UNKNOWN) throw error;
    return !isRefusal(error);
  } finally {
    onTrial.pop();
  }
}
