// The sentences and changes between one throw or action and the next, merged into a line for each unit.
import type { Label } from "../core/data/phrase.js";
import type { EntryOf, TraceEntry } from "../core/data/trace.js";
import type { Json } from "../core/data/value.js";
import {
  comingsAndGoings,
  isMove,
  isNews,
  isSaid,
  leavers,
  movesOf,
  stateOf,
  type Known,
} from "./changes.js";
import { fieldChanged } from "./fields.js";
import type { Cause, Consequence } from "./happenings.js";
import type { TraceLine } from "./lines.js";
import { unitsAt } from "./throws.js";
import { capitalised, type Wording } from "./wording.js";

export interface Told extends Omit<TraceLine, "depth"> {
  readonly cause: Cause;
  /** For a move, how it is put in the heading of the action that made it. */
  readonly brief?: string | undefined;
  readonly isMove?: true;
}

/** What only the whole ruling shows. */
export class Overview {
  private readonly changes: EntryOf<"change">[] = [];

  constructor(trace: readonly TraceEntry[]) {
    const note = (entry: TraceEntry): void => {
      if (entry.kind === "rule") entry.steps.forEach(note);
      else if (entry.kind === "change") this.changes.push(entry);
    };
    trace.forEach(note);
  }

  /** A flag that is raised and lowered again in one ruling is the rules' own. */
  isPassing({ subject, field, to }: Known): boolean {
    const own =
      typeof to === "boolean"
        ? this.changes.filter((each) => each.subject === subject && each.field === field)
        : [];
    return own.length > 1 && own[0]?.from === own.at(-1)?.to;
  }

  hasJoined(unit: Json, { field }: Known): boolean {
    return this.changes.some(
      ({ field: other, from, to }) => other === field && leavers({ from: to, to: from }).includes(unit),
    );
  }
}

/** A throw about other units is not the reason. */
function causeFor(names: readonly Label[], cause: Cause): Cause {
  const [first] = cause;
  const units = first?.kind === "throw" ? unitsAt(first) : [];
  const concerns = (name: Label): boolean => units.some((unit) => String(name).includes(unit));
  return units.length === 0 || names.some(concerns) ? cause : [];
}

type Merged = Consequence | (Omit<Consequence, "kind"> & { readonly kind: "known"; change: Known });

/** Several changes to one field become one, where the first was. */
function merged(stretch: readonly Consequence[], words: Wording): Merged[] {
  const firsts = new Map<string, Merged & { kind: "known" }>();
  return stretch.flatMap((each): Merged[] => {
    if (each.kind === "sentence") return [each];
    const { change } = each;
    const key = `${change.subject}\n${change.field}`;
    const [earlier, found] = [firsts.get(key), fieldChanged(change, words.schema)];
    if (earlier) earlier.change = { ...earlier.change, to: change.to };
    if (earlier ?? !found) return [];
    const known = {
      ...each,
      kind: "known",
      change: { ...change, of: found?.field, owner: found?.owner } as Known,
    } as const;
    firsts.set(key, known);
    return [known];
  });
}

export interface Said {
  readonly labels: readonly Label[];
  /** Whose moves it speaks for. */
  readonly moves: "all" | "its subject's" | "none";
}

export const saidBy = ({ phrase, told }: EntryOf<"note">): Said => ({
  labels: Object.values(phrase.values),
  moves: told ? "all" : "its subject's",
});

function covers({ labels, moves }: Said, change: Known): boolean {
  if (!isMove(change)) return isSaid(change, labels);
  return moves === "all" || (moves !== "none" && [labels[0], `[${labels[0]}]`].includes(change.subject));
}

/** `heading` is what the line above them has said. A story has a mere note only where that speaks for a change. */
export function tell(
  stretch: readonly Consequence[],
  heading: Said | undefined,
  overview: Overview,
  words: Wording,
  isStory: boolean,
): Told[] {
  const items = merged(stretch, words);
  const known = items.flatMap((item) => {
    if (item.kind !== "known") return [];
    const { change, cause } = item;
    const isThrownFor = causeFor([change.subject], cause).some(({ kind }) => kind === "throw");
    return isNews(change, isThrownFor, words) && !overview.isPassing(change) ? [change] : [];
  });
  const notes = items.flatMap((item) => (item.kind === "sentence" ? [item.note] : []));
  const shown = notes.filter(
    (note) => (note.told ?? !isStory) || known.some((change) => covers(saidBy(note), change)),
  );
  const said = [...(heading ? [heading] : []), ...shown.map(saidBy)];
  const changes = known.filter((change) => !said.some((each) => covers(each, change)));
  const news = items.filter((item) =>
    item.kind === "sentence" ? shown.includes(item.note) : changes.includes(item.change as Known),
  );
  const isState = (change: Known): boolean => !isMove(change) && change.of.type.kind !== "list";

  return news.flatMap((item): Told[] => {
    const { place } = item;
    if (item.kind === "sentence") {
      const { phrase } = item.note;
      return [
        {
          text: capitalised(words.phrase(phrase)),
          tone: "plain",
          place,
          cause: causeFor(Object.values(phrase.values), item.cause),
        },
      ];
    }
    const change = item.change as Known;
    const alike = changes.filter((other) =>
      isMove(change) ? isMove(other) : isState(other) && other.subject === change.subject,
    );
    const line = (text: string): Told => ({
      text: capitalised(text),
      tone: "change",
      place,
      cause: causeFor([change.subject, ...(leavers(change) as Label[])], item.cause),
    });
    if (change.of.type.kind === "list")
      return comingsAndGoings(change, (unit) => overview.hasJoined(unit, change), words).map(line);
    if (alike[0] !== change) return [];
    if (isMove(change)) {
      const moves = movesOf(alike, words);
      return moves ? [{ ...line(moves.text), brief: moves.brief, isMove: true }] : [];
    }
    const label = change.owner.role === "game" ? words.say("game") : words.value(change.subject);
    return [
      line(words.say("labelled", { label, text: alike.map((each) => stateOf(each, words)).join(", ") })),
    ];
  });
}
