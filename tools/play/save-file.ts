import { existsSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { InputError } from "../../runtime/errors.js";
import { Game } from "../../runtime/game/game.js";
import { readSave, SAVE_FORMAT } from "../../runtime/game/saves.js";
import { interpretedRules } from "../../runtime/interpreter/play.js";
import { readInputText } from "../cli/arguments.js";
import { loadPlayableRules } from "../cli/load.js";
import { bundledRulesets, locateScenario, withSlashes } from "../files/bundled.js";
import { replaceFile } from "../files/replace.js";
import { reasonOf } from "../files/text.js";
import { Failure } from "../input/failure.js";
import type { Loaded } from "../input/rules.js";
import { rulesetFrom } from "./scenario-file.js";

export interface Table {
  readonly game: Game;
  readonly rules: Loaded;
  readonly ruleset: string;
}

export function isSaveFile(file: string): boolean {
  return readInputText(locateScenario(file)).slice(0, 200).includes(SAVE_FORMAT);
}

export function writeSave(file: string, { game, ruleset }: Table): void {
  const isBundled = !existsSync(ruleset) && bundledRulesets().includes(ruleset);
  const rules = isBundled ? ruleset : withSlashes(relative(dirname(resolve(file)), resolve(ruleset))) || ".";
  try {
    replaceFile(file, `${JSON.stringify({ ...game.save(), rules })}\n`);
  } catch (error) {
    throw Failure.of("unwritable", `The game cannot be saved to ${file}: ${reasonOf(error)}.`);
  }
}

/** `rulesGiven` stands in for the ruleset that the save names. */
export function openSave(file: string, rulesGiven: string | undefined): Table {
  const damaged = (message: string): Failure =>
    new Failure([
      { severity: "error", code: "bad-save", message, file, hint: "The file has been left as it is." },
    ]);
  try {
    const json = JSON.parse(readInputText(file)) as { rules?: unknown };
    readSave(json);
    const ruleset =
      rulesGiven ?? (typeof json.rules === "string" ? rulesetFrom(file, json.rules) : undefined);
    if (ruleset === undefined)
      throw Failure.of("bad-save", `${file} does not say where its rules are.`, "Name them with --rules.");
    const rules = loadPlayableRules(ruleset);
    return { game: Game.load(interpretedRules(rules.program), json), rules, ruleset };
  } catch (error) {
    if (error instanceof SyntaxError) throw damaged("This save is damaged: it is not whole JSON.");
    throw error instanceof InputError ? damaged(`${error.message}.`) : error;
  }
}
