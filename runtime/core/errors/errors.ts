import { fillIn, said, type Phrase } from "../data/phrase.js";
import { type Place, type Site, readSite } from "../data/places.js";
import type { TraceEntry } from "../data/trace.js";

export type RuleErrorCode =
  | "refused"
  | "not-allowed"
  | "outside-table"
  | "out-of-range"
  | "overflow"
  | "division-by-zero"
  | "no-value"
  | "bad-dice"
  | "missing-input"
  | "illegal-answer"
  | "limit"
  | "over-budget"
  | "expectation";

/** A rule refused or could not go on. Whatever the call had changed has been put back. */
export class RuleError extends Error {
  override readonly name = "RuleError";
  readonly rule: string;
  readonly place: Place;
  /** The message in a form that can be shown in another of the ruleset's languages. */
  readonly phrase: Phrase;
  /** The ruling up to the failure, when it was being explained. */
  trace?: readonly TraceEntry[];

  constructor(
    readonly code: RuleErrorCode,
    message: string | Phrase,
    site: Site,
  ) {
    super(typeof message === "string" ? message : fillIn(message));
    this.phrase = typeof message === "string" ? { text: message, values: {} } : message;
    ({ rule: this.rule, place: this.place } = readSite(site));
  }
}

export function refusal(phrase: Phrase, site: Site): RuleError {
  return new RuleError("refused", phrase, site);
}

export interface InputProblem {
  /** Such as `sides[0].units[2].quality`. */
  readonly path: string;
  readonly message: string;
  /** The message in a form that can be shown in another language. */
  readonly phrase?: Phrase;
}

/** The phrase is not enumerable, so that a problem's JSON is only its path and its message. */
export function problemAt(path: string, phrase: Phrase): InputProblem {
  return Object.defineProperty({ path, message: fillIn(phrase) }, "phrase", { value: phrase });
}

/** The problems with their paths, one to a line. */
export function phraseOf(problems: readonly InputProblem[]): Phrase {
  const lines = problems.map(({ path, message, phrase = said`${message}` }) =>
    path ? said`${path}: ${phrase}` : phrase,
  );
  return said(["", ...lines.slice(1).map(() => "\n"), ""], ...lines);
}

/** Data from outside does not fit the ruleset's types. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(readonly problems: readonly InputProblem[]) {
    super(problems.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join("\n"));
  }
}
