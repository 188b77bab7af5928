import type { TraceEntry } from "../core/data/trace.js";
import type { Json } from "../core/data/value.js";
import { keyOf, leavers, type Change, type Known } from "./changes.js";

/** What only the whole of a ruling shows about one of its changes. */
export class Overview {
  /** By subject and field, what each was before its first change and after its last. */
  private readonly ends = new Map<string, { from: Json; to: Json }>();
  /** By field, what has been added to any list. */
  private readonly joined = new Set<string>();

  constructor(
    trace: readonly TraceEntry[],
    private readonly isUnfinished: boolean,
  ) {
    const note = (entry: TraceEntry): void => {
      if (entry.kind === "rule") entry.steps.forEach(note);
      if (entry.kind !== "change") return;
      const { field, from, to } = entry;
      this.ends.set(keyOf(entry), { from, ...this.ends.get(keyOf(entry)), to });
      for (const item of leavers({ from: to, to: from })) this.joined.add(JSON.stringify([field, item]));
    };
    trace.forEach(note);
  }

  /** A flag that is raised and lowered again in one ruling is the rules' own, as is a length that is owed and then moved. */
  isPassing(change: Known): boolean {
    if (this.isUnfinished && change.of.type.kind === "length") return true;
    const ends = this.ends.get(keyOf(change));
    return ["boolean", "length"].includes(change.of.type.kind) && ends?.from === ends?.to;
  }

  /** Whether a unit that has left a list has gone into another like it. */
  hasJoined(unit: Json, { field }: Change): boolean {
    return this.joined.has(JSON.stringify([field, unit]));
  }
}
