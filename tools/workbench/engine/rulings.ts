// One rule at a time: what there is to resolve, its ruling, and the sheet.
import { catalogueStock } from "../../api/forms.js";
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
import type { Json } from "../../api/values.js";
import type { Offerings } from "./form.js";
import { neutralMembers, stockOf } from "./offerings.js";
import { load, PageProject, type Workspace } from "./workspace.js";

/** A rule, and its form. */
export interface Filled {
  readonly rule: string;
  /** The arguments, whole. */
  readonly given: Json;
  /** The part of them that the user has entered. */
  readonly entered?: Json | undefined;
}

export interface Attempt extends Filled {
  /** With none, the dice are asked for. */
  readonly seed: number | undefined;
  readonly answers: readonly Answer[];
}

export type Catalogue = Contents & Offerings;

/** Offerings take a set-up of each scenario, so they come only `forForms`. */
export function contents(workspace: Workspace, forForms = true): Catalogue {
  const rules = load(workspace);
  if (!forForms) return contentsOf(rules);
  return {
    ...contentsOf(rules),
    stock: [...catalogueStock(rules.program.schema), ...stockOf(workspace, rules)],
    neutral: neutralMembers(rules),
  };
}

export function resolve(
  workspace: Workspace,
  { rule, given, entered = {}, seed, answers }: Attempt,
  language: string,
): Resolution {
  const study = prepareStudy(load(workspace), rule, { language });
  return resolveSoFar(study, vetterOf(study).vet(given, {}, entered), seed, answers);
}

export function sheet({ entry, files }: Workspace, language: string): string {
  return printSheet(new PageProject(files), entry, "html", language).text;
}
