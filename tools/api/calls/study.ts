import { checkRules } from "../../../compiler/compile.js";
import { resolvePath } from "../../../compiler/resolve/paths.js";
import {
  describeType,
  said,
  type Field,
  type Heading,
  type Json,
  type Program,
  type Type,
  type Value,
} from "../../../runtime/core/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import { callFields, encode } from "../../../runtime/codec/index.js";
import { Failure, reportSaying } from "../input/failure.js";
import { findRule, type Loaded } from "../input/rules.js";
import { checkedText, type Sources } from "../rulesets/places.js";
import { changeIn, type Change } from "./changes.js";
import { Vetter } from "./vet.js";

/** Something to watch at the end of a ruling: an expression of the language, as a rule of the parameters and `result`. */
export interface Watched {
  readonly text: string;
  readonly rule: string;
  readonly type: Type;
  /** If so, the rule is read before the ruling too. */
  readonly change?: Change | undefined;
}

/** A rule, and what the user wants to know of it. */
export interface Study extends Sources {
  readonly program: Program;
  readonly heading: Heading;
  /** What a call of it takes: its parameters, and the game. */
  readonly fields: readonly Field[];
  /** Empty when the outcome is the rule's own result. */
  readonly outcomes: readonly Watched[];
  readonly score: Watched | undefined;
  readonly words: Wording;
}

interface Wanted {
  /** Expressions to watch in place of the result. */
  readonly outcomes?: readonly string[] | undefined;
  /** An expression to make high or low. */
  readonly score?: string | undefined;
  readonly language?: string | undefined;
}

export function prepareStudy(rules: Loaded, name: string, wanted: Wanted): Study {
  return studyFor(rules, findRule(rules.program, name).heading, wanted);
}

/** What is watched as a game ends may use `game`, `sides` and `winner`. */
export function prepareGameStudy(rules: Loaded, wanted: Wanted): Study {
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
  const changed = wanted.outcomes?.find((text) => changeIn(text).change);
  if (changed !== undefined)
    throw Failure.saying("bad-input", said`"${changed}" can be asked of one rule, but not of whole games.`);
  return studyFor(rules, heading, wanted);
}

function studyFor(rules: Loaded, heading: Heading, { outcomes = [], score, language }: Wanted): Study {
  const expressions = [...outcomes, ...(score === undefined ? [] : [score])].map((text) =>
    text.replace(/\s+/g, " "),
  );
  const program = expressions.length === 0 ? rules.program : withWatchers(rules, heading, expressions);
  const watched = expressions
    .map((text, index) => ({
      text,
      rule: `_watched_${index}`,
      type: findRule(program, `_watched_${index}`).heading.returns,
      change: changeIn(text).change,
    }))
    .map(asChange);
  const scored = score === undefined ? undefined : watched.pop();
  if (scored && !["integer", "boolean", "fraction", "length"].includes(scored.type.kind)) {
    throw Failure.saying(
      "type-mismatch",
      said`"${scored.text}" must be a number or a test to be made high or low.`,
      said`Write a test, such as "${scored.text} is ...".`,
    );
  }
  const { entry, files, texts } = rules;
  const fields = callFields(heading.parameters, program.schema);
  const words = new Wording(program.schema, language);
  return { entry, files, texts, program, heading, fields, outcomes: watched, score: scored, words };
}

/** A change is not held to the range of what changes. */
function asChange(watched: Watched): Watched {
  const { text, type, change } = watched;
  if (change === undefined) return watched;
  if (type.kind === "integer" || type.kind === "length") return { ...watched, type: { kind: type.kind } };
  throw Failure.saying("type-mismatch", said`"${text}" needs a whole number or a length.`);
}

/** The expressions are checked as definitions in a file that uses the ruleset, so they can say all that a rule can. */
function withWatchers(rules: Loaded, heading: Heading, texts: readonly string[]): Program {
  const { program, entry } = rules;
  const hasResult =
    heading.returns.kind !== "nothing" &&
    !heading.parameters.some((parameter) => parameter.name === "result");
  const definition = (text: string, index: number): string => {
    const { expression, change } = changeIn(text);
    // There is no result beforehand.
    const result = hasResult && !change ? `result: ${describeType(heading.returns)}` : "_none: boolean";
    const slots = heading.parameters.map(({ name, type }) => `${name}: ${describeType(type)}`);
    return `define _watched_${index}(${[...slots, result].join(", ")}) = ${expression}`;
  };
  const lines = [`use ${JSON.stringify(entry.split("/").at(-1))}`, ...texts.map(definition)];
  const path = resolvePath(entry, "(command line)");
  const checked = checkRules(path, (wanted) => {
    const text = wanted === path ? lines.join("\n") : checkedText(rules, wanted);
    if (text === undefined) throw new Error("there is no such file");
    return text;
  });
  if (!checked.program) {
    const errors = checked.diagnostics.filter(({ severity }) => severity === "error");
    throw new Failure(
      errors.map(({ severity, code, message, hint, line }) => {
        const fault = message.replace(/The definition _watched_\d+/, "An outcome");
        return {
          ...reportSaying(severity, code, said`In "${texts[line - 2] ?? ""}": ${fault}`),
          ...(hint && { hint }),
        };
      }),
    );
  }
  return { ...checked.program, title: program.title };
}

/** The rules that look at how the ruling ends. */
export function watchersOf({ outcomes, score }: Study): string[] {
  return [...outcomes, ...(score ? [score] : [])].map(({ rule }) => rule);
}

export function vetterOf(study: Study): Vetter {
  return new Vetter(study.program, study.heading, watchersOf(study), study.words.language);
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
