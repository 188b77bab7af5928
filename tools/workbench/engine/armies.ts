// What the army builder asks.
import {
  changeArmy,
  reviewArmy,
  rulesOfArmy,
  writeArmy,
  type ArmyChange,
  type ArmyPath,
  type ArmyReview,
  type ArmySource,
} from "../../api/armies.js";
import {
  hasPoints,
  openEntry,
  scenarioWithArmy,
  Shelves,
  type Enlistment,
  type Found,
  type OpenEntry,
} from "../../api/builder.js";
import { printRoster } from "../../api/print.js";
import { reportsOf, type Loaded } from "../../api/project.js";
import type { Program } from "../../api/values.js";
import { sampleCatalogue } from "./sample-catalogue.js";
import { load, PageProject, type Workspace } from "./workspace.js";

export interface ArmyInHand extends ArmyReview {
  readonly isPriced: boolean;
  /** The army as a whole. */
  readonly whole: OpenEntry;
  /** The entry that was asked for. */
  readonly opened: OpenEntry | undefined;
  /** The main file of the rules that it names, if those in force do not build on them. */
  readonly writtenFor: string | undefined;
}

export interface Recruiting {
  /** The records that have a catalogue. */
  readonly catalogued: readonly string[];
  /** What the side's lists hold. */
  readonly listed: readonly string[];
  /** Rules that would give the first of those a catalogue. */
  readonly sample: string;
}

const shelves = new WeakMap<Program, Shelves>();

function shelvesOf(workspace: Workspace): Shelves {
  const rules = load(workspace);
  if (!shelves.has(rules.program))
    shelves.set(rules.program, new Shelves(new PageProject(workspace.files), rules));
  return shelves.get(rules.program) as Shelves;
}

/** An army is read by the rules in force, as a scenario is played by them. */
function sourceOf(workspace: Workspace, file: string, language?: string): ArmySource {
  return { rules: load(workspace), file, text: new PageProject(workspace.files).read(file), language };
}

function otherRules({ files }: Workspace, { rules, file, text }: ArmySource): string | undefined {
  try {
    const { entry } = rulesOfArmy(new PageProject(files), file, text);
    return entry === rules.entry || rules.bases.includes(entry) ? undefined : entry;
  } catch (error) {
    // The editor says so, and the rules in force stand in.
    if (reportsOf(error)) return undefined;
    throw error;
  }
}

export const newArmy = (army: string, ruleset: string): string => writeArmy({ army, ruleset });

function listedBy(rules: Loaded): string[] {
  try {
    const { lists } = reviewArmy({ rules, file: "army.yaml", text: writeArmy({ army: "New" }) });
    return lists.map(({ record }) => record);
  } catch (error) {
    if (reportsOf(error)?.[0]?.code === "no-armies") return [];
    throw error;
  }
}

export function recruiting(workspace: Workspace): Recruiting {
  const rules = load(workspace);
  const [{ schema }, listed] = [rules.program, listedBy(rules)];
  const catalogued = [...new Set(schema.catalogues?.map(({ record }) => record))];
  return { catalogued, listed, sample: sampleCatalogue(schema, listed[0]) };
}

export function army(
  workspace: Workspace,
  file: string,
  open: ArmyPath | undefined,
  language: string,
): ArmyInHand {
  const source = sourceOf(workspace, file, language);
  return {
    ...reviewArmy(source),
    isPriced: hasPoints(source.rules.program),
    whole: openEntry(source, [], shelvesOf(workspace)) as OpenEntry,
    opened: open && openEntry(source, open, shelvesOf(workspace)),
    writtenFor: otherRules(workspace, source),
  };
}

export function wares(workspace: Workspace, ...search: Parameters<Shelves["find"]>): Found {
  return shelvesOf(workspace).find(...search);
}

export function changedArmy(workspace: Workspace, file: string, changes: readonly ArmyChange[]): string {
  const source = sourceOf(workspace, file);
  return changes.reduce((text, change) => changeArmy({ ...source, text }, change), source.text);
}

export function roster(workspace: Workspace, file: string, language: string): string {
  return printRoster(new PageProject(workspace.files), sourceOf(workspace, file, language), "html").text;
}

export function fielded({ files, entry }: Workspace, enlistment: Enlistment, language: string): string {
  return scenarioWithArmy(new PageProject(files), entry, enlistment, language);
}
