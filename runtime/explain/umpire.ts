// A trace as an umpire tells it: the story, or that and each throw.
import type { Label } from "../core/data/phrase.js";
import type { EntryOf, RuleEntry, TraceEntry } from "../core/data/trace.js";
import { parsePosition } from "../core/notation/positions.js";
import { isSame } from "./changes.js";
import { sayingOf, Stretch, type Saying, type Told } from "./consequences.js";
import { lookup, modifier } from "./full.js";
import {
  happeningsOf,
  isThrown,
  type Cause,
  type Chosen,
  type Consequence,
  type Deed,
  type Fact,
  type Happening,
  type Throw,
} from "./happenings.js";
import { headingOf } from "./headings.js";
import { indented, type TraceLine } from "./lines.js";
import { Overview } from "./overview.js";
import { given } from "./parts.js";
import { namesQuoted, throwInFull, throwsInBrief, unitsAt } from "./throws.js";
import { capitalised, typeset, unstopped, type Wording } from "./wording.js";

export interface UmpireOptions {
  /** Nobody asked for this ruling, so it need not be shown if nothing came of it. */
  readonly unasked?: boolean;
  /** It is waiting for an answer, so nothing is said that what follows might make untrue. */
  readonly unfinished?: boolean;
}

const throwsIn = (all: readonly Happening[]): Throw[] =>
  all.flatMap((each) => (each.kind === "deed" ? throwsIn(each.within) : each.kind === "throw" ? [each] : []));

/** Enough for hit, wound and save. */
const MOST_THROWS_QUOTED = 3;

const isPlainThrow = ({ roll: { working, needing, result } }: Throw): boolean =>
  !working?.against && !working?.reads && !needing && typeof result === "number";

const isTest = (each: Throw): boolean =>
  each.roll.working?.against !== undefined && !each.roll.needing && unitsAt(each).length > 0;

class Umpire {
  private readonly overview: Overview;
  private readonly credited = new Set<Cause[number]>();
  /** The terms that throws quote, and the facts that have been given. */
  private readonly quoted: Set<string>;
  private readonly happenings: readonly Happening[];
  /** With no throw to explain, a ruling that was asked for is explained by all that it looked up. */
  private readonly wantsFacts: boolean;

  constructor(
    trace: readonly TraceEntry[],
    private readonly words: Wording,
    private readonly isStory: boolean,
    private readonly options: UmpireOptions,
  ) {
    this.overview = new Overview(trace);
    this.happenings = happeningsOf(trace, !options.unasked);
    this.quoted = new Set(throwsIn(this.happenings).flatMap(({ roll }) => namesQuoted(roll)));
    this.wantsFacts = !options.unasked && !this.happenings.some(isThrown);
  }

  lines(): TraceLine[] {
    return this.within(this.happenings).lines;
  }

  /** `title` is the heading, which may stand in for what comes before the first throw or action. */
  private within(happenings: readonly Happening[], heading?: Saying): { lines: TraceLine[]; title: string } {
    const { isStory, words, options } = this;
    const lines: TraceLine[] = [];
    let [since, title]: [Consequence[], string | undefined] = [[], undefined];
    // A test that the sequence makes by itself has no heading to say that it took place.
    let test: Throw | undefined;
    const close = (isOpenEnded: boolean): void => {
      const stretch = new Stretch(since, title === undefined ? heading : undefined, this.overview, words);
      title ??= heading && !isOpenEnded ? stretch.withDistance(heading) : (heading?.text ?? "");
      lines.push(
        ...stretch.lines(isStory).flatMap((each) => (isOpenEnded && each.isMove ? [] : this.credit(each))),
      );
      if (test && !this.credited.has(test) && !isOpenEnded)
        lines.push({
          depth: 0,
          tone: "plain",
          place: test.rule?.place,
          text: this.inVain(capitalised(words.listed(unitsAt(test))), [test]),
        });
      [since, test] = [[], undefined];
    };
    for (const each of happenings) {
      if (each.kind === "change" || each.kind === "sentence") since.push(each);
      else if (each.kind === "fact") lines.push(...this.fact(each));
      else if (each.kind !== "choice" || this.isWorthTelling(each)) {
        close(false);
        lines.push(
          ...(each.kind === "deed" ? this.deed(each) : isStory ? [] : [this.input(each, heading?.rule)]),
        );
        if (isStory && !heading && each.kind === "throw" && isTest(each)) test = each;
      }
    }
    close(options.unfinished === true);
    return { lines, title: title ?? "" };
  }

  private deed(deed: Deed): TraceLine[] {
    const { words, options } = this;
    const { rule, within, opening: own } = deed;
    const [actor = null] = rule.units ?? [];
    const labels = [actor, ...rule.arguments.map(({ value }) => value as Label)];
    const heading = own
      ? { ...sayingOf(own, words), rule }
      : { text: headingOf(rule, words), labels, rule, isTold: false };
    const { lines, title } = this.within(within, heading);
    const isAsked = !options.unasked && deed === this.happenings[0];
    const text =
      own && isAsked && rule.result !== undefined
        ? `${unstopped(title)} → ${words.value(rule.result)}`
        : title;
    const throws = within.filter((each) => each.kind === "throw");
    const isInVain =
      this.isStory &&
      throws.length > 0 &&
      lines.length === 0 &&
      !options.unfinished &&
      !(isAsked && rule.result !== undefined);
    return [
      { depth: 0, text: isInVain ? this.inVain(text, throws) : text, tone: "heading", place: rule.place },
      ...indented(lines, 1),
    ];
  }

  /** What is said of throws that came to nothing. */
  private inVain(what: string, throws: readonly Throw[]): string {
    const { words } = this;
    const last = throws.filter(({ rule }) => rule === throws.at(-1)?.rule).slice(-MOST_THROWS_QUOTED);
    const [nothing, why] = [words.say("noEffect"), throwsInBrief(last, words)];
    return `${words.say("then", { first: unstopped(what), second: nothing })} (${why.replace(` → ${nothing}`, "")})`;
  }

  /** In a story, the first thing that comes of a throw or a choice says so. */
  private credit({ text, tone, place, cause, isMove }: Told): TraceLine {
    // A throw that is only a distance or a count is no reason, and the sentence or the move gives what it came to.
    const isBare =
      (isMove === true || tone === "plain") &&
      cause.every((each) => each.kind === "throw" && isPlainThrow(each));
    const fresh = this.isStory && !isBare ? cause.filter((each) => !this.credited.has(each)) : [];
    for (const each of fresh) this.credited.add(each);
    const [first] = fresh;
    const why =
      first?.kind === "throw"
        ? throwsInBrief(fresh as Throw[], this.words)
        : first && this.isWorthTelling(first) && this.chosen(first.choice);
    return { depth: 0, tone, place, text: why ? `${unstopped(text)} (${why})` : text };
  }

  /** Declining, picking who goes next and picking a spot all show in what follows. */
  private isWorthTelling({ choice: { answer, options, open }, rule }: Chosen): boolean {
    if (answer === null || answer === false || rule?.role === "trigger" || (options.length === 1 && !open))
      return false;
    const isOwnWord = typeof answer !== "string" || this.words.isWord(answer);
    return (
      isOwnWord &&
      !(typeof answer === "string" && parsePosition(answer, this.words.schema.units)) &&
      (answer !== true || !this.isStory)
    );
  }

  private chosen({ player, answer }: EntryOf<"choice">): string {
    return this.words.say("chooses", {
      player,
      answer: typeof answer === "string" ? this.words.name(answer) : this.words.value(answer),
    });
  }

  private input(each: Throw | Chosen, under: RuleEntry | undefined): TraceLine {
    const { words } = this;
    const line = { depth: 0, place: each.rule?.place };
    return each.kind === "throw"
      ? { ...line, tone: "roll", text: throwInFull(each, words, under) }
      : {
          ...line,
          tone: "plain",
          text: `${words.phrase(each.choice.prompt)} ${this.chosen(each.choice)}`.trim(),
        };
  }

  private fact({ entry }: Fact): TraceLine[] {
    const { words, quoted } = this;
    const isAskedFor = this.wantsFacts && this.happenings.some((each) => each.kind === "fact");
    if ((this.isStory && !isAskedFor) || (entry.kind !== "rule" && !this.wantsFacts)) return [];
    const isBlank = entry.kind === "measurement" && (!entry.answer || isSame(entry.answer, []));
    if (isBlank && !isAskedFor) return [];
    const text =
      entry.kind === "rule"
        ? this.list(entry)
        : entry.kind === "lookup"
          ? lookup(entry, words)
          : `${words.phrase(entry.prompt)} ${words.value(entry.answer)}`;
    if (text === undefined || quoted.has(text)) return [];
    quoted.add(text);
    return [
      { depth: 0, tone: "plain", text: capitalised(text), place: "place" in entry ? entry.place : undefined },
    ];
  }

  /** A modifier list that no throw quotes. */
  private list({ name, steps, units = [], result }: RuleEntry): string | undefined {
    const { words } = this;
    const lines = steps.filter((step) => step.kind === "modifier");
    const isQuoted = (rule: TraceEntry): boolean =>
      rule.kind === "rule" &&
      rule.steps.some((step) => step.kind === "modifier" && this.quoted.has(step.name));
    if (lines.every((line) => this.quoted.has(line.name) || line.value === null) || steps.some(isQuoted))
      return undefined;
    const label =
      words.name(name) +
      given(
        units.slice(0, 1).map((value) => ({ name, value })),
        words,
      );
    const caps = steps.flatMap((step) =>
      step.kind === "cap"
        ? [words.say("cap", { total: words.value(step.total), limit: words.value(step.limit) })]
        : [],
    );
    const text = [...lines.map((line) => modifier(line, words)), ...caps].join(", ");
    return typeset(
      words.say("labelled", {
        label,
        text: text + (lines.length > 1 && result !== undefined ? ` → ${words.value(result)}` : ""),
      }),
    );
  }
}

export function umpireLines(
  trace: readonly TraceEntry[],
  words: Wording,
  depth: "story" | "ruling",
  options: UmpireOptions,
): TraceLine[] {
  return new Umpire(trace, words, depth === "story", options).lines();
}
