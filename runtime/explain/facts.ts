// The look-ups, modifier lists and measurements of a ruling that no throw quotes.
import type { RuleEntry, TraceEntry } from "../core/data/trace.js";
import { isSame } from "./changes.js";
import type { Fact, Happening, Throw } from "./happenings.js";
import type { TraceLine } from "./lines.js";
import { hasReadings, lookup } from "./lookups.js";
import { endsOfList, listStep } from "./modifiers.js";
import { given } from "./parts.js";
import { namesQuoted } from "./throws.js";
import { capitalised, typeset, type Wording } from "./wording.js";
import { clauseHeading, resultChanged } from "./specials.js";

const throwsIn = (all: readonly Happening[]): Throw[] =>
  all.flatMap((each) => (each.kind === "deed" ? throwsIn(each.within) : each.kind === "throw" ? [each] : []));

export class Facts {
  private readonly quoted: ReadonlySet<string>;
  private readonly told = new Set<string>();
  /** With no throw to explain, a ruling that was asked for is explained by all that it looked up. */
  private readonly wantsAll: boolean;
  /** What was asked for is itself a table or a question. */
  private readonly isAnswer: boolean;

  constructor(
    happenings: readonly Happening[],
    isAsked: boolean,
    private readonly isStory: boolean,
    private readonly words: Wording,
  ) {
    const throws = throwsIn(happenings);
    this.quoted = new Set(throws.flatMap(({ roll }) => namesQuoted(roll)));
    this.wantsAll = isAsked && throws.length === 0;
    this.isAnswer = this.wantsAll && happenings.some(({ kind }) => kind === "fact");
  }

  lines({ entry, of = "" }: Fact): TraceLine[] {
    const text = this.isStory && !this.isAnswer ? undefined : this.text(entry, of);
    // Each time that a special rule changes a result is news.
    const isNews = entry.kind === "rule" && entry.role === "special" && !this.wantsAll;
    if (text === undefined || (this.told.has(text) && !isNews)) return [];
    this.told.add(text);
    return [
      { depth: 0, tone: "plain", text: capitalised(text), place: "place" in entry ? entry.place : undefined },
    ];
  }

  private text(entry: Fact["entry"], of: string): string | undefined {
    const { words } = this;
    if (entry.kind === "rule" && entry.role === "special") {
      const change = this.quoted.has(entry.name) ? undefined : resultChanged(entry, words);
      return (
        change &&
        words.say("labelled", { label: clauseHeading(entry, words), text: `${words.name(of)} ${change}` })
      );
    }
    if (entry.kind === "rule") return this.list(entry);
    if (entry.kind === "lookup" && hasReadings(entry)) return typeset(lookup(entry, words));
    if (!this.wantsAll) return undefined;
    if (entry.kind === "lookup") return lookup(entry, words);
    const foundNothing = !entry.answer || isSame(entry.answer, []);
    return foundNothing && !this.isAnswer
      ? undefined
      : `${words.phrase(entry.prompt)} ${words.value(entry.answer)}`;
  }

  private list(entry: RuleEntry): string | undefined {
    const [{ words, quoted }, { name, steps, units = [], result }] = [this, entry];
    const lines = steps.filter((step) => step.kind === "modifier");
    const isQuotedList = (inner: TraceEntry): boolean =>
      inner.kind === "rule" && inner.steps.some((step) => step.kind === "modifier" && quoted.has(step.name));
    const parts = steps.filter((step) => step.kind === "modifier" || step.kind === "cap");
    const [opening, closing] = endsOfList(entry, words);
    const isRunning = opening.length > 0;
    const isQuoted =
      lines.every((line) => quoted.has(line.name) || line.value === null) || steps.some(isQuotedList);
    if (isRunning ? parts.length + closing.length === 0 : isQuoted) return undefined;
    const label =
      words.name(name) +
      given(
        units.slice(0, 1).map((value) => ({ name, value })),
        words,
      );
    const total = !isRunning && parts.length > 1 && result !== undefined ? ` → ${words.value(result)}` : "";
    const text = [...opening, ...parts.map((part) => listStep(part, words)), ...closing].join(", ") + total;
    return typeset(words.say("labelled", { label, text }));
  }
}
