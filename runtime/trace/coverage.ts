import { readSite, type Place } from "../errors.js";
import type { Entry, Program } from "../program/program.js";
import type { TraceEntry } from "./entries.js";

export interface Uncovered {
  readonly rule: string;
  readonly entry: string;
  readonly place: Place;
}

export interface Tally {
  readonly total: number;
  readonly reached: number;
  readonly missed: readonly Uncovered[];
}

export interface Coverage {
  readonly tableRows: Tally;
  readonly modifierLines: Tally;
}

const keyOf = ({ file, line, column }: Place): string => `${file}:${line}:${column}`;

/** A row is reached when it is looked up, and a modifier line when it counts: a dropped line proves nothing. */
export function coverageOf(program: Program, traces: readonly (readonly TraceEntry[])[]): Coverage {
  const reached = new Set<string>();
  const visit = (entry: TraceEntry): void => {
    if (entry.kind === "rule") entry.steps.forEach(visit);
    if (entry.kind === "lookup" || (entry.kind === "modifier" && !entry.dropped))
      reached.add(keyOf(entry.place));
  };
  traces.flat().forEach(visit);
  const tally = (entries: readonly Entry[]): Tally => {
    const all = entries.map(({ name, site }) => ({ entry: name, ...readSite(site) }));
    const missed = all.filter(({ place }) => !reached.has(keyOf(place)));
    return { total: all.length, reached: all.length - missed.length, missed };
  };
  const rows = program.rules.flatMap((rule) =>
    rule.kind !== "table"
      ? []
      : rule.heading.rows.filter((_, row) => rule.rows[row]?.cells.some((cell) => "value" in cell)),
  );
  const lines = program.rules.flatMap((rule) =>
    rule.kind === "modifiers" ? rule.heading.groups.flatMap((group) => group.lines) : [],
  );
  return { tableRows: tally(rows), modifierLines: tally(lines) };
}
