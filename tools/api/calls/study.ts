import { checkRules } from "../../../compiler/compile.js";
import { resolvePath, type ReadFile } from "../../../compiler/resolve/load.js";
import {
  describeType,
  encode,
  type Heading,
  type Json,
  type Program,
  type Type,
  type Value,
} from "../../../runtime/core/index.js";
import { Vetter } from "./vet.js";
import { Failure } from "../input/failure.js";
import { findRule, type Loaded } from "../input/rules.js";

/** Something to watch at the end of a ruling: an expression of the language, as a rule of the parameters and `result`. */
export interface Watched {
  readonly text: string;
  readonly rule: string;
  readonly type: Type;
}

/** A rule, and what the user wants to know of it. */
export interface Study {
  readonly program: Program;
  readonly entry: string;
  readonly heading: Heading;
  /** Empty when the outcome is the rule's own result. */
  readonly outcomes: readonly Watched[];
  readonly score: Watched | undefined;
}

/** Splits at the commas that are outside any brackets. */
export function splitOutcomes(text: string, earlier: readonly string[] = []): string[] {
  const parts = [""];
  let depth = 0;
  for (const letter of text) {
    depth += Number("([".includes(letter)) - Number(")]".includes(letter));
    if (letter === "," && depth === 0) parts.push("");
    else parts.push(`${parts.pop()}${letter}`);
  }
  return [...earlier, ...parts.map((part) => part.trim())];
}

export function prepareStudy(
  rules: Loaded,
  read: ReadFile,
  name: string,
  outcomes: readonly string[],
  score?: string,
): Study {
  return studyOf(rules, read, findRule(rules.program, name).heading, outcomes, score);
}

/** What is watched as a game ends may use `game`, `sides` and `winner`. */
export function prepareGameStudy(rules: Loaded, read: ReadFile, outcomes: readonly string[]): Study {
  const winner = {
    name: "winner",
    type: { kind: "optional", of: { kind: "record", name: "Side" } },
  } as const;
  const heading = {
    name: "game",
    role: "procedure",
    parameters: [winner],
    returns: { kind: "nothing" },
    site: "",
    citations: [],
  } as const;
  return studyOf(rules, read, heading, outcomes);
}

/** The expressions are checked as definitions in a file that uses the ruleset, so they can say all that a rule can. */
function studyOf(
  { program, entry }: Loaded,
  read: ReadFile,
  heading: Heading,
  outcomes: readonly string[],
  score?: string,
): Study {
  const texts = [...outcomes, ...(score === undefined ? [] : [score])].map((text) =>
    text.replace(/\s+/g, " "),
  );
  if (texts.length === 0) return { program, entry, heading, outcomes: [], score: undefined };
  const hasResult =
    heading.returns.kind !== "nothing" &&
    !heading.parameters.some((parameter) => parameter.name === "result");
  const slots = [
    ...heading.parameters,
    hasResult
      ? { name: "result", type: heading.returns }
      : { name: "_result", type: { kind: "boolean" } as const },
  ];
  const signature = slots.map((slot) => `${slot.name}: ${describeType(slot.type)}`).join(", ");
  const lines = [
    `use ${JSON.stringify(entry.split("/").at(-1))}`,
    ...texts.map((text, index) => `define _watched_${index}(${signature}) = ${text}`),
  ];
  const path = resolvePath(entry, "(command line)");
  const checked = checkRules(path, (wanted) => (wanted === path ? lines.join("\n") : read(wanted)));
  const extended = checked.program;
  if (!extended) {
    const errors = checked.diagnostics.filter(({ severity }) => severity === "error");
    throw new Failure(
      errors.map(({ severity, code, message, hint, line }) => ({
        severity,
        code,
        message: `In "${texts[line - 2] ?? ""}": ${message.replace(/The definition _watched_\d+/, "An outcome")}`,
        ...(hint && { hint }),
      })),
    );
  }
  const watched = texts.map((text, index) => ({
    text,
    rule: `_watched_${index}`,
    type: findRule(extended, `_watched_${index}`).heading.returns,
  }));
  const scored = score === undefined ? undefined : watched.pop();
  if (scored && !["integer", "boolean", "fraction", "length"].includes(scored.type.kind)) {
    throw Failure.of(
      "type-mismatch",
      `"${scored.text}" must be a number or a test to be made high or low.`,
      `Write a test, such as "${scored.text} is ...".`,
    );
  }
  return { program: { ...extended, title: program.title }, entry, heading, outcomes: watched, score: scored };
}

export function vetterOf({ program, heading, outcomes, score }: Study, language: string | undefined): Vetter {
  return new Vetter(
    program,
    heading,
    [...outcomes, ...(score ? [score] : [])].map(({ rule }) => rule),
    language,
  );
}

export function outcomeType({ outcomes, heading }: Study): Type | undefined {
  return outcomes.length > 1 ? undefined : (outcomes[0]?.type ?? heading.returns);
}

/** Several outcomes at once are an object keyed by their text. */
export function outcomeAsJson(value: unknown, study: Study): Json {
  const { schema } = study.program;
  const type = outcomeType(study);
  if (type) return encode(value as Value, type, schema);
  return Object.fromEntries(
    study.outcomes.map(({ text, type: own }, index) => [
      text,
      encode((value as Value[])[index] ?? null, own, schema),
    ]),
  );
}
