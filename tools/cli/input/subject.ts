// What `run`, `odds` and `simulate` are asked about: a ruleset, or a scenario with its game.
import { requireLanguage, type Loaded } from "../../api/project.js";
import { prepareStudy, type Study } from "../../api/rule.js";
import { isScenarioPath } from "../../files/bundled.js";
import { project } from "./project.js";
import type { ScenarioOptions } from "./scenarios.js";

interface Subject {
  readonly rules: Loaded;
  /** What the values given are laid over. */
  readonly base: object;
}

export interface StudyOptions {
  readonly json?: boolean;
  readonly input?: string;
  readonly of?: string[];
  readonly lang?: string;
}

export async function loadSubject(file: string, options: ScenarioOptions & StudyOptions): Promise<Subject> {
  if (!isScenarioPath(file)) return { rules: project.load(file), base: {} };
  const scenario = (await import("./scenarios.js")).loadScenario(file, options);
  const { stateAsJson, stateOnceSetUp } = await import("../../api/play.js");
  const { rules } = scenario;
  return { rules, base: { game: stateAsJson(stateOnceSetUp(scenario, options.lang), rules) } };
}

export function studyOf(rules: Loaded, name: string, { of, lang }: StudyOptions, score?: string): Study {
  const study = prepareStudy(rules, name, { outcomes: of, score, language: lang });
  requireLanguage(study.program, lang);
  return study;
}
