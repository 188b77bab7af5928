import { reviewArmy, rulesOfArmy, type ArmyEntry, type ArmyList, type ArmySource } from "../../api/armies.js";
import { optionsFor } from "../../api/play.js";
import { reportAsJson, requireLanguage } from "../../api/project.js";
import { harmless, said } from "../../api/text.js";
import { project } from "../input/project.js";
import { overridesOf, type ScenarioOptions } from "../input/scenarios.js";
import { forReader } from "../output/language.js";
import { showReport } from "../output/reports.js";
import { colours, print, printJson } from "../output/terminal.js";

type Options = ScenarioOptions & { readonly json?: boolean; readonly lang?: string };

export function armySource(file: string, text: string, options: Options): ArmySource {
  const rules = rulesOfArmy(project, file, text, options.rules);
  requireLanguage(rules.program, options.lang);
  return { rules, file, text, language: options.lang, options: optionsFor(rules, overridesOf(options)) };
}

function entryLines(lists: readonly ArmyList[]): string[] {
  const entries = lists.flatMap((list) => list.entries);
  const cost = ({ points, copies }: ArmyEntry): string =>
    points === undefined ? "" : String(points * copies);
  const width = entries.reduce((most, entry) => Math.max(most, cost(entry).length), 0);
  return entries.map((entry) => {
    const { label, copies, upgrades } = entry;
    const taken = upgrades.map((upgrade) => upgrade.label + (upgrade.times > 1 ? ` ×${upgrade.times}` : ""));
    const what = `${copies > 1 ? `${copies} × ` : ""}${label}${taken.length > 0 ? ` (${taken.join(", ")})` : ""}`;
    return `  ${width > 0 ? `${cost(entry).padStart(width)}  ` : ""}${harmless(what)}`;
  });
}

export function checkArmyFile(file: string, text: string, options: Options): number {
  const source = armySource(file, text, options);
  const { title, limit, points, lists, upgrades, reports, isRead } = reviewArmy(source);
  const errors = reports.filter(({ severity }) => severity === "error").length;
  if (options.json) {
    const totals = { army: title, points: points ?? null, limit: limit ?? null, legal: errors === 0 };
    printJson({ ...totals, diagnostics: reports.map(reportAsJson) });
    return Number(errors > 0);
  }
  const ofSide = upgrades.map(({ label, times, points: paid }) => ({
    path: [],
    line: 0,
    record: "",
    label,
    copies: times,
    points: points === undefined ? undefined : paid / times,
    upgrades: [],
    lists: [],
  }));
  const lines = isRead ? entryLines([...lists, { path: [], label: "", record: "", entries: ofSide }]) : [];
  if (lines.length > 0) print(`${lines.join("\n")}\n`);
  for (const report of reports) print(`${showReport(report)}\n`);
  const total =
    points === undefined
      ? undefined
      : limit === undefined
        ? said`${points} points`
        : said`${points} of ${limit} points`;
  const verdict =
    errors === 0
      ? said`a legal army for ${source.rules.program.title}`
      : errors === 1
        ? said`1 error`
        : said`${errors} errors`;
  const mark = errors === 0 ? colours.green("✓") : colours.red("✗");
  print(
    `${mark} ${harmless(forReader(total ? said`${title}: ${total}, ${verdict}` : said`${title}: ${verdict}`))}`,
  );
  return Number(errors > 0);
}
