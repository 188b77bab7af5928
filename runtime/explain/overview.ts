import type { TraceEntry } from "../core/data/trace.js";
import type { Json } from "../core/data/value.js";
import { leavers, type Change, type Known } from "./changes.js";

/** What only the whole of a ruling shows about one of its changes. */
export class Overview {
  private readonly byField = new Map<string, Change[]>();

  constructor(trace: readonly TraceEntry[]) {
    const note = (entry: TraceEntry): void => {
      if (entry.kind === "rule") entry.steps.forEach(note);
      else if (entry.kind === "change" && !this.byField.get(entry.field)?.push(entry))
        this.byField.set(entry.field, [entry]);
    };
    trace.forEach(note);
  }

  /** A flag that is raised and lowered again in one ruling is the rules' own, as is a length that is owed and then moved. */
  isPassing({ subject, field, of: { type } }: Known): boolean {
    const own =
      type.kind === "boolean" || type.kind === "length"
        ? this.changesTo(field).filter((each) => each.subject === subject)
        : [];
    return own.length > 1 && own[0]?.from === own.at(-1)?.to;
  }

  /** Whether a unit that has left a list has gone into another like it. */
  hasJoined(unit: Json, { field }: Change): boolean {
    return this.changesTo(field).some(({ from, to }) => leavers({ from: to, to: from }).includes(unit));
  }

  private changesTo(field: string): readonly Change[] {
    return this.byField.get(field) ?? [];
  }
}
