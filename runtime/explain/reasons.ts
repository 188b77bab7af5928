// A story has no line for a throw or a choice. It gives each in brackets, after the first thing that came of it.
import { chosen, isWorthTelling } from "./choices.js";
import type { Told } from "./consequences.js";
import { MOST_THROWS_QUOTED, type Cause, type Throw } from "./happenings.js";
import { throwsInBrief } from "./throws.js";
import { unstopped, type Wording } from "./wording.js";

/** A throw that is only a distance is no reason, nor is one whose score the line has given. */
function addsNothing({ roll: { working = {}, needing, result } }: Throw, { text, isMove }: Told): boolean {
  if (typeof result !== "number" || (working.against ?? working.reads ?? needing)) return false;
  return !working.score || isMove === true || text.split(/[\s,.]+/).includes(String(result));
}

export class Reasons {
  private readonly given = new Set<Cause[number]>();

  constructor(private readonly words: Wording) {}

  isGiven(thrown: Throw): boolean {
    return this.given.has(thrown);
  }

  withReason(told: Told): string {
    const { words } = this;
    const { text, cause } = told;
    if (cause.every((each) => each.kind === "throw" && addsNothing(each, told))) return text;
    const fresh = cause.filter((each) => !this.given.has(each));
    for (const each of fresh) this.given.add(each);
    const [first] = fresh;
    const why =
      first?.kind === "throw"
        ? throwsInBrief(fresh as Throw[], words)
        : first && isWorthTelling(first, true, words) && chosen(first.choice, words);
    return why ? `${unstopped(text)} (${why})` : text;
  }

  /** What is said of throws that came to nothing. */
  inVain(what: string, throws: readonly Throw[]): string {
    const { words } = this;
    const last = throws.filter(({ rule }) => rule === throws.at(-1)?.rule).slice(-MOST_THROWS_QUOTED);
    const [nothing, why] = [words.say("noEffect"), throwsInBrief(last, words)];
    return `${words.runOn(what, nothing)} (${why.replace(` → ${nothing}`, "")})`;
  }
}
