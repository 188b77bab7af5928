// What an umpire would mention of a trace, in order, and with the throw that led to each thing.

import type { EntryOf, RollEntry, RuleEntry, TraceEntry } from "../core/data/trace.js";
import { hasReadings } from "./lookups.js";

/** Enough for hit, wound and save. */
export const MOST_THROWS_QUOTED = 3;

export interface Throw {
  readonly kind: "throw";
  readonly roll: RollEntry;
  /** The rule that threw it. */
  readonly rule: RuleEntry | undefined;
}

export interface Chosen {
  readonly kind: "choice";
  readonly choice: EntryOf<"choice">;
  readonly rule: RuleEntry | undefined;
}

/** What may have brought a change about: one rule's throws, or a choice. */
export type Cause = readonly (Throw | Chosen)[];

export type Consequence = {
  readonly cause: Cause;
  /** The rules that were running, the innermost last. */
  readonly rules: readonly RuleEntry[];
} & Readonly<{ kind: "change"; change: EntryOf<"change"> } | { kind: "sentence"; note: EntryOf<"note"> }>;

/** An action, the rule that was asked for, or a procedure that introduces its own throws. */
export interface Deed {
  readonly kind: "deed";
  readonly rule: RuleEntry;
  readonly opening?: Consequence & { kind: "sentence" };
  readonly within: readonly Happening[];
}

/** A look-up, a modifier list, a measurement, or a result that a special rule has changed. */
export interface Fact {
  readonly kind: "fact";
  readonly entry: RuleEntry | EntryOf<"lookup" | "measurement">;
  /** For a special rule, the rule whose result it changed. */
  readonly of?: string | undefined;
}

interface Drawn {
  readonly kind: "draw";
  readonly draw: EntryOf<"draw">;
  readonly rule: RuleEntry | undefined;
}

export type Happening = Throw | Drawn | Chosen | Consequence | Deed | Fact;

const isThrown = (each: Happening): boolean =>
  each.kind === "throw" || (each.kind === "deed" && each.within.some(isThrown));

/** A rule opens with a sentence of its own, or with one about its actor from a rule that it calls at once. */
function deedOf(rule: RuleEntry, all: readonly Happening[]): Deed {
  const first = all.find(({ kind }) => kind === "throw" || kind === "draw" || kind === "deed");
  const opening = all.find((each) => each === first || (each.kind === "sentence" && each.note.told));
  const inner = opening?.kind === "deed" && opening.rule.role !== "action" ? opening : undefined;
  const sentence = opening?.kind === "sentence" ? opening : inner?.opening;
  const [subject] = Object.values(sentence?.note.phrase.values ?? {});
  if (!sentence || (sentence.rules.at(-1) !== rule && subject !== rule.units?.[0]))
    return { kind: "deed", rule, within: all };
  return {
    kind: "deed",
    rule,
    opening: sentence,
    within: all.flatMap((each) => (each === opening ? (inner?.within ?? []) : each)),
  };
}

/** The running totals and the shifts among some steps, which no sum can quote. */
function unsummed(steps: readonly TraceEntry[]): Fact[] {
  return steps.flatMap((entry): Fact[] => {
    if (entry.kind !== "rule")
      return entry.kind === "lookup" && hasReadings(entry) ? [{ kind: "fact", entry }] : [];
    return entry.start !== undefined ? factsOfList(entry) : unsummed(entry.steps);
  });
}

const factsOfList = (entry: RuleEntry): Fact[] => [...unsummed(entry.steps), { kind: "fact", entry }];

class Gatherer {
  private cause: Cause = [];

  gather(steps: readonly TraceEntry[], rules: readonly RuleEntry[]): Happening[] {
    const rule = rules.at(-1);
    return steps.flatMap((entry): Happening[] => {
      switch (entry.kind) {
        case "rule":
          return this.inside(entry, rules);
        case "roll": {
          const { joined, score = [], count = [] } = entry.working ?? {};
          // Having no dice to throw is worth a word if they were lost to modifiers, or if the score goes on without them.
          if (joined ?? (entry.thrown.length === 0 && score.length < 2 && count.length < 2)) return [];
          const thrown = { kind: "throw", roll: entry, rule } as const;
          // Hit, wound and save in one rule go together, and so do the pools that one rule throws for each weapon.
          const goesWith = (earlier: Cause[number]): boolean =>
            earlier.kind === "throw" &&
            (Array.isArray(entry.result)
              ? earlier.rule?.name === rule?.name
              : earlier.rule === rule && score.length === 0);
          this.cause = [...this.cause.filter(goesWith), thrown].slice(-MOST_THROWS_QUOTED);
          return [thrown];
        }
        case "choice": {
          const chosen = { kind: "choice", choice: entry, rule } as const;
          this.cause = entry.options.length === 1 && !entry.open ? this.cause : [chosen];
          return [chosen];
        }
        case "draw":
          this.cause = [];
          return [{ kind: "draw", draw: entry, rule }];
        case "change":
          return [{ kind: "change", change: entry, cause: this.cause, rules }];
        case "note":
          return [{ kind: "sentence", note: entry, cause: this.cause, rules }];
        case "lookup":
        case "measurement":
          return [{ kind: "fact", entry }];
        case "modifier":
        case "cap":
        case "constant":
        case "value":
        case "citation":
          return [];
      }
    });
  }

  private inside(rule: RuleEntry, callers: readonly RuleEntry[]): Happening[] {
    const caller = callers.at(-1);
    const { role, steps, result } = rule;
    if (role === "formula") return [];
    if (role === "modifiers") return factsOfList(rule);
    if (role === "action") this.cause = [];
    const before = this.cause;
    const within = this.gather(steps, [...callers, rule]);
    // A throw accounts for what follows only as long as its result is handed up.
    const origin = this.cause.at(-1)?.rule;
    const isHandedUp =
      result !== undefined && (origin === rule || JSON.stringify(origin?.result) === JSON.stringify(result));
    if (this.cause !== before && !isHandedUp)
      this.cause = before.length > 0 && !within.some(isThrown) && role !== "trigger" ? before : [];
    // An action that another hands its work to is no new deed.
    const isHandedOn =
      caller?.role === "action" &&
      (rule.units ?? []).some((unit) => caller.units?.includes(unit)) &&
      !rule.steps.some((step) => step.kind === "note" && step.told);
    if (role === "special" && result !== undefined)
      within.push({ kind: "fact", entry: rule, of: caller?.name });
    const introduces = (each: Happening): boolean => each.kind === "sentence" && each.rules.at(-1) === rule;
    if (role === "action" ? isHandedOn : !within.some(introduces) || !within.some(isThrown)) return within;
    const deed = deedOf(rule, within);
    return role === "action" || (deed.opening && introduces(deed.opening)) ? [deed] : within;
  }
}

/** The one rule of a trace that was `asked` for is a deed, whatever its sort. */
export function happeningsOf(trace: readonly TraceEntry[], asked: boolean): Happening[] {
  const [only] = trace;
  const gatherer = new Gatherer();
  if (!asked || trace.length !== 1 || only?.kind !== "rule") return gatherer.gather(trace, []);
  const within = only.role === "modifiers" ? factsOfList(only) : gatherer.gather(only.steps, [only]);
  return [deedOf(only, within)];
}
