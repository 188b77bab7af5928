// One rule at a time: what there is to resolve, its ruling, and the sheet.
import type { Answer } from "../../api/play.js";
import { printSheet } from "../../api/print.js";
import {
  contentsOf,
  prepareStudy,
  resolveSoFar,
  vetterOf,
  type Contents,
  type Resolution,
} from "../../api/rule.js";
import { load, PageProject, type Workspace } from "./workspace.js";

export interface Attempt {
  readonly rule: string;
  readonly given: unknown;
  /** With none, the dice are asked for. */
  readonly seed: number | undefined;
  readonly answers: readonly Answer[];
}

export function contents(workspace: Workspace): Contents {
  return contentsOf(load(workspace));
}

export function resolve(
  workspace: Workspace,
  { rule, given, seed, answers }: Attempt,
  language: string,
): Resolution {
  const study = prepareStudy(load(workspace), rule, { language });
  return resolveSoFar(study, vetterOf(study).vet(given), seed, answers);
}

export function sheet({ entry, files }: Workspace, language: string): string {
  return printSheet(new PageProject(files), entry, "html", language).text;
}
