// An army's points and breaches, as data.
import type { Program, RecordValue } from "../../../runtime/core/index.js";
import type { Wording } from "../../../runtime/explain/index.js";
import { placeAt } from "../input/data-places.js";
import { reportsOf, type Report } from "../input/failure.js";
import { inReadersLanguage } from "../input/reader.js";
import { breachReports } from "./breaches.js";
import { numberField, paidLists, POINTS } from "./fields.js";
import { readArmyFile } from "./file.js";
import { pathText, type Line } from "./lines.js";
import type { ArmyEntry, ArmyList, ArmyReview, ArmySource, TakenUpgrade } from "./model.js";
import { draftOf, muster, type Army, type Draft } from "./muster.js";
import { armyWords, labelOf } from "./words.js";

/** Whether anything in the rules costs points. */
export function hasPoints({ schema, upgrades }: Program): boolean {
  return (
    !!upgrades ||
    schema.records.some((type) => type.role !== "side" && type.role !== "game" && numberField(POINTS, type))
  );
}

export function reportsOn(army: Army, { rules, language }: ArmySource): Report[] {
  const { data } = army.file;
  const breaches = army.breaches.map((breach) => ({
    ...breach,
    place: placeAt(pathText(breach.path), data),
  }));
  const placeOf = (names: readonly unknown[]): ReturnType<typeof placeAt> =>
    placeAt(names.map(army.pathOf).find((path) => path !== undefined) ?? "army", data);
  return breachReports(
    { rules, state: army.game, only: army.side.value, placeOf, breaches },
    "error",
    language,
  );
}

/** The army, or else its mistakes. */
export function attempted(
  draft: Draft,
  { options, language }: ArmySource,
): { army?: Army; mistakes: Report[] } {
  try {
    return { army: muster(draft, { options }), mistakes: [] };
  } catch (error) {
    const reports = reportsOf(error);
    if (!reports) throw error;
    return { mistakes: reports.map((report) => inReadersLanguage(report, language)) };
  }
}

class Reviewer {
  /** The first copy of each line. */
  private readonly values: ReadonlyMap<Line, RecordValue>;

  constructor(
    private readonly draft: Draft,
    private readonly army: Army | undefined,
    private readonly words: Wording,
  ) {
    this.values = new Map(army?.outfitter.buyers.toReversed().map(({ line, value }) => [line, value]));
  }

  pointsOf(line: Line): number | undefined {
    const value = this.values.get(line);
    return value && hasPoints(this.draft.program) ? this.army?.outfitter.costs.get(value) : undefined;
  }

  upgradesOf(line: Line): TakenUpgrade[] {
    const value = this.values.get(line);
    const paid = (value && this.army?.outfitter.purchases.get(value)) ?? [];
    const counts = new Map<string, number>();
    for (const { upgrade, written, times } of line.wishes)
      counts.set(upgrade?.name ?? written, (counts.get(upgrade?.name ?? written) ?? 0) + times);
    return [...counts].map(([name, times]) => ({
      name,
      label: labelOf(name, this.words),
      times,
      points: paid.find((purchase) => purchase.name === name)?.points ?? 0,
    }));
  }

  listsOf({ type: holder, path, parts }: Line): ArmyList[] {
    return paidLists(holder, this.draft.program.schema).map(({ field, type }) => {
      const { key = field.name, lines = [] } = parts.get(field.name) ?? {};
      const entries = lines.flatMap((line) => (line ? [this.entryOf(line)] : []));
      return { path: [...path, key], label: labelOf(field.name, this.words), record: type.name, entries };
    });
  }

  private entryOf(line: Line): ArmyEntry {
    const { path, type, entry, name, copies } = line;
    return {
      path,
      line: placeAt(pathText(path), this.draft.file.data).line,
      record: type.name,
      label: name ?? labelOf(entry ?? type.name, this.words),
      is: entry,
      entryLabel: entry && labelOf(entry, this.words),
      copies,
      points: this.pointsOf(line),
      upgrades: this.upgradesOf(line),
      lists: this.listsOf(line),
    };
  }
}

/** Reports the army's mistakes and breaches. It throws a Failure only for a text that is no army at all. */
export function reviewArmy(source: ArmySource): ArmyReview {
  const { rules, file, text, language } = source;
  const draft = draftOf(readArmyFile(text, file), rules.program);
  const { army, mistakes } = attempted(draft, source);
  const reviewer = new Reviewer(draft, army, armyWords(rules.program, language));
  return {
    title: draft.file.title,
    limit: draft.file.limit,
    isRead: army !== undefined,
    points: reviewer.pointsOf(draft.line),
    upgrades: reviewer.upgradesOf(draft.line),
    lists: reviewer.listsOf(draft.line),
    reports: army ? reportsOn(army, source) : mistakes,
  };
}
