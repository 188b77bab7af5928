// What `run`, `odds`, `simulate` and `compare` are asked about: a ruleset, or a scenario with its game.
import type { Command } from "commander";
import { encode, GAME_TYPE } from "../../../runtime/core/index.js";
import type { VettedCall } from "../../api/calls/vet.js";
import { isScenarioPath } from "../../files/bundled.js";
import type { Report } from "../../api/input/failure.js";
import type { Loaded } from "../../api/input/rules.js";
import { loadProgram } from "./load.js";
import { showReport } from "../output/reports.js";
import { colours, harmless, print, printError } from "../output/terminal.js";

export interface Subject {
  readonly rules: Loaded;
  /** What the values given are laid over. */
  readonly base: object;
}

export async function loadSubject(
  file: string,
  options: { rules?: string; option?: readonly string[]; lang?: string },
): Promise<Subject> {
  if (!isScenarioPath(file)) return { rules: loadProgram(file), base: {} };
  const scenario = (await import("./scenarios.js")).loadScenario(file, options);
  const state = (await import("../../api/games/set-up.js")).stateOnceSetUp(scenario, options.lang);
  const { rules } = scenario;
  return { rules, base: { game: encode(state, GAME_TYPE, rules.program.schema) } };
}

export function warn(...reports: readonly Report[]): void {
  for (const text of new Set(reports.map(showReport))) printError(text);
}

export function warnOfUnused(message: string): void {
  warn({ severity: "warning", code: "unused-input", message });
}

/** For a command whose options serve two jobs. */
export function warnOfIgnored(command: Command, names: readonly string[], job: string): void {
  for (const option of command.options) {
    const name = option.attributeName();
    if (names.includes(name) && command.getOptionValueSource(name) === "cli")
      warnOfUnused(`${option.long} has no bearing on ${job}.`);
  }
}

/** Output that is for a program gets the seating on standard error. */
export function announce(calls: readonly VettedCall[], isForProgram: boolean | undefined): void {
  warn(...calls.flatMap(({ warnings }) => warnings));
  for (const seating of new Set(calls.map((call) => call.seating)))
    if (seating !== undefined) (isForProgram ? printError : print)(colours.dim(harmless(seating)));
}
