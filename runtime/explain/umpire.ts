// A trace as an umpire tells it: the story, or that and each throw.
import type { Label } from "../core/data/phrase.js";
import type { RuleEntry, TraceEntry } from "../core/data/trace.js";
import { chosen, isWorthTelling } from "./choices.js";
import { sayingOf, Stretch, type Saying, type Told } from "./consequences.js";
import { drawn } from "./draws.js";
import { Facts } from "./facts.js";
import {
  happeningsOf,
  type Chosen,
  type Consequence,
  type Deed,
  type Happening,
  type Throw,
} from "./happenings.js";
import { headingOf } from "./headings.js";
import { indented, type TraceLine } from "./lines.js";
import { Overview } from "./overview.js";
import { Reasons } from "./reasons.js";
import { throwInFull, unitsAt } from "./throws.js";
import { capitalised, unstopped, type Wording } from "./wording.js";

export interface UmpireOptions {
  /** Nobody asked for this ruling, so it need not be shown if nothing came of it. */
  readonly unasked?: boolean;
  /** It is waiting for an answer, so nothing is said that what follows might make untrue. */
  readonly unfinished?: boolean;
}

const LONGEST_RUN_ON = 160;

const isTest = (each: Happening): each is Throw =>
  each.kind === "throw" &&
  each.roll.working?.against !== undefined &&
  !each.roll.needing &&
  unitsAt(each).length > 0;

/** Sentences share a line of a story if they are about one unit, or if one rule says them of one unit after another. */
function followsOn(first: Saying | undefined, second: Saying | undefined): boolean {
  if (!first || !second) return false;
  const [subject] = first.labels;
  return (
    (subject !== undefined && subject === second.labels[0]) ||
    (first.rule !== second.rule && first.rule?.name === second.rule?.name)
  );
}

interface Passage {
  readonly lines: TraceLine[];
  /** The heading, which may stand in for what comes before the first throw or action. */
  readonly title: string;
  /** Its own throws, if nothing came of them. */
  readonly inVain: readonly Throw[];
}

class Umpire {
  private readonly happenings: readonly Happening[];
  private readonly overview: Overview;
  private readonly facts: Facts;
  private readonly reasons: Reasons;
  /** The last sentence on each line of a story. */
  private readonly sayings = new Map<TraceLine | undefined, Saying | undefined>();

  constructor(
    trace: readonly TraceEntry[],
    private readonly words: Wording,
    private readonly isStory: boolean,
    private readonly options: UmpireOptions,
  ) {
    this.happenings = happeningsOf(trace, !options.unasked);
    this.overview = new Overview(trace, options.unfinished === true);
    this.facts = new Facts(this.happenings, !options.unasked, isStory, words);
    this.reasons = new Reasons(words);
  }

  lines(): TraceLine[] {
    return this.within(this.happenings, this.options.unfinished === true).lines;
  }

  private within(happenings: readonly Happening[], isOpen: boolean, heading?: Saying): Passage {
    const { isStory, words, reasons } = this;
    const lines: TraceLine[] = [];
    let [since, title]: [Consequence[], string | undefined] = [[], undefined];
    // A test that the sequence makes by itself has no heading to say that it took place.
    let test: Throw | undefined;
    const throws: Throw[] = [];
    let hasEffect = false;
    const close = (isOpenEnded: boolean): void => {
      const stretch = new Stretch(since, title === undefined ? heading : undefined, this.overview, words);
      title ??= heading && !isOpenEnded ? stretch.withDistance(heading, true) : (heading?.text ?? "");
      const told = stretch.lines(isStory).filter(({ isMove }) => !(isOpenEnded && isMove));
      for (const each of told) this.append(each, lines);
      hasEffect ||= throws.length > 0 && told.length > 0;
      if (test && !reasons.isGiven(test) && !isOpenEnded) {
        const text = reasons.inVain(capitalised(words.listed(unitsAt(test))), [test]);
        lines.push({ depth: 0, tone: "plain", place: test.rule?.place, text });
      }
      [since, test] = [[], undefined];
    };
    const last = happenings.findLast(({ kind }) => kind !== "fact");
    for (const each of happenings) {
      if (each.kind === "change" || each.kind === "sentence") since.push(each);
      else if (each.kind === "fact") lines.push(...this.facts.lines(each));
      else if (each.kind !== "choice" || isWorthTelling(each, isStory, words)) {
        close(false);
        if (each.kind === "throw") throws.push(each);
        // A procedure that follows from a throw may have a heading of its own. A reaction does not follow from it.
        hasEffect ||= throws.length > 0 && each.kind === "deed" && each.rule.role !== "action";
        if (each.kind === "deed")
          for (const line of this.deed(each, isOpen && each === last)) lines.push(line);
        else if (each.kind === "draw")
          lines.push({
            depth: 0,
            tone: "roll",
            place: each.rule?.place,
            text: capitalised(drawn(each.draw, words)),
          });
        else if (!isStory) lines.push(this.input(each, heading?.rule));
        else if (!heading && isTest(each)) test = each;
      }
    }
    close(isOpen);
    return { lines, title: title ?? "", inVain: hasEffect || isOpen ? [] : throws };
  }

  private append(told: Told, lines: TraceLine[]): void {
    const { tone, place, saying } = told;
    const text = this.isStory ? this.reasons.withReason(told) : told.text;
    const hasRoom = text === told.text && (lines.at(-1)?.text.length ?? 0) + text.length <= LONGEST_RUN_ON;
    const before = hasRoom && followsOn(this.sayings.get(lines.at(-1)), saying) && lines.pop();
    const line = { depth: 0, tone, place, text: before ? this.words.runOn(before.text, text) : text };
    if (this.isStory) this.sayings.set(line, saying);
    lines.push(line);
  }

  /** One that `isOpen` may have more to come. */
  private deed(deed: Deed, isOpen: boolean): TraceLine[] {
    const { words, options } = this;
    const { rule, within, opening } = deed;
    const labels = [rule.units?.[0] ?? null, ...rule.arguments.map(({ value }) => value as Label)];
    const heading = opening
      ? { ...sayingOf(opening, words), rule }
      : { text: headingOf(rule, words), labels, rule, isTold: false };
    const { lines, title, inVain } = this.within(within, isOpen, heading);
    // The prompt says what is under way, and the story waits until it can say what came of it.
    if (isOpen && this.isStory && lines.length === 0) return [];
    const result = !options.unasked && deed === this.happenings[0] ? rule.result : undefined;
    const text = opening && result !== undefined ? `${unstopped(title)} → ${words.value(result)}` : title;
    const isVain = this.isStory && inVain.length > 0 && result === undefined;
    const top = {
      depth: 0,
      text: isVain ? this.reasons.inVain(text, inVain) : text,
      tone: "heading",
      place: rule.place,
    } as const;
    const [only] = lines;
    const runsOn =
      this.isStory &&
      !isOpen &&
      !isVain &&
      only &&
      lines.length === 1 &&
      only.tone !== "heading" &&
      only.tone !== "roll";
    return runsOn ? [{ ...top, text: words.runOn(text, only.text) }] : [top, ...indented(lines, 1)];
  }

  private input(each: Throw | Chosen, under: RuleEntry | undefined): TraceLine {
    const { words } = this;
    const line = { depth: 0, place: each.rule?.place };
    if (each.kind === "throw") return { ...line, tone: "roll", text: throwInFull(each, words, under) };
    // A yes or a number needs its question.
    const question = typeof each.choice.answer === "string" ? "" : `${words.phrase(each.choice.prompt)} `;
    return { ...line, tone: "plain", text: (question + chosen(each.choice, words)).trim() };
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
