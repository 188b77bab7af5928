// One rule at a time: what there is to resolve, its ruling, and the sheet.
import {
  callFields,
  encodeBriefly,
  explained,
  isCallable,
  readChoice,
  readMeasurement,
  readSite,
  ReadyInputs,
  Referee,
  RuleError,
  walk,
  type Choice,
  type Field,
  type Heading,
  type Inputs,
  type Measurement,
  type Picked,
  type Schema,
  type Site,
  type TraceEntry,
  type Value,
} from "../../../runtime/core/index.js";
import { readFaces, type Answer, type DiceRequest } from "../../../runtime/play/index.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/index.js";
import { traceLines, Wording } from "../../../runtime/explain/index.js";
import { Vetter, type Remarks } from "../../api/calls/vet.js";
import type { Report } from "../../api/input/failure.js";
import { findRule } from "../../api/input/rules.js";
import { asHtml } from "../../api/sheet/html.js";
import { analysedForSheet } from "../../api/sheet/load.js";
import { sheetOf } from "../../../compiler/wording/sheet.js";
import {
  linked,
  linkTo,
  load,
  readerOf,
  reportOf,
  type Line,
  type Link,
  type Workspace,
} from "./workspace.js";

export interface Callable extends Pick<Heading, "name" | "role" | "returns"> {
  readonly fields: readonly Field[];
  readonly doc: string | undefined;
  readonly rolls: boolean;
  /** As `Record.field`, all the fields that it touches, and those that it can assign to. */
  readonly using: readonly string[];
  readonly changing: readonly string[];
  readonly link: Link | undefined;
}

export interface Contents {
  readonly title: string;
  readonly schema: Schema;
  readonly rules: readonly Callable[];
  /** The main files of the rulesets that it builds on. */
  readonly bases: readonly string[];
}

export type Question = Choice | Measurement | DiceRequest;

export interface Attempt {
  readonly rule: string;
  readonly given: unknown;
  /** With none, the dice are asked for. */
  readonly seed: number | undefined;
  readonly answers: readonly Answer[];
}

export interface Resolution extends Remarks {
  readonly lines: readonly Line[];
  readonly result?: string | undefined;
  readonly question?: Question | undefined;
  readonly failure?: Report | undefined;
}

/** As `Record.field`, the fields that some code reads or sets. */
export function fieldsIn(code: unknown, how: "field" | "set"): string[] {
  const found = new Set<string>();
  walk(code, (node) => {
    if (node.kind === how && node.of.type.kind === "record")
      found.add(`${node.of.type.name}.${node.kind === "set" ? node.field : node.name}`);
  });
  return [...found];
}

export function contents(workspace: Workspace): Contents {
  const { program, bases } = load(workspace);
  const { effects } = new Interpreter(sourceOf(program));
  const reached = (how: "field" | "set"): ((name: string) => string[]) => {
    const own = new Map(program.rules.map((rule) => [rule.heading.name, fieldsIn(rule, how)]));
    return (name) => [...new Set([...effects.reachedFrom([name])].flatMap((each) => own.get(each) ?? []))];
  };
  const [readBy, setBy] = [reached("field"), reached("set")];
  const rules = program.rules
    .filter(isCallable)
    .map(({ heading: { name, role, parameters, returns, site }, doc }) => ({
      name,
      role,
      returns,
      doc,
      fields: callFields(parameters, program.schema),
      rolls: effects.ofRule(name).has("rolls"),
      changing: setBy(name),
      using: [...readBy(name), ...setBy(name)],
      link: linkTo(readSite(site).place, workspace.entry),
    }));
  return { title: program.title, schema: program.schema, rules, bases };
}

/** Gives the answers so far, and then stops the ruling with the question that it needs next. */
class AnswersSoFar implements Inputs {
  question: Question | undefined;
  private readonly answers: Answer[];
  private readonly seeded: Inputs | undefined;
  private faces: number[] = [];

  constructor({ seed, answers }: Attempt) {
    this.answers = [...answers];
    this.seeded = seed === undefined ? undefined : new ReadyInputs({ seed });
  }

  die(sides: number, left: number, site: Site): number {
    if (this.seeded) return this.seeded.die(sides, left, site);
    const request = { kind: "dice", count: left, sides } as const;
    if (this.faces.length === 0) this.faces = readFaces(request, this.next(request, site), site);
    return this.faces.shift() as number;
  }

  choose(choice: Choice, site: Site, schema?: Schema): Picked {
    return readChoice(choice, this.next(choice, site), site, schema);
  }

  measure(measurement: Measurement, schema: Schema, site: Site): Value {
    return readMeasurement(measurement, this.next(measurement, site), schema, site);
  }

  private next(question: Question, site: Site): Answer {
    this.question = question;
    if (this.answers.length === 0) throw new RuleError("missing-input", "", site);
    return this.answers.shift() as Answer;
  }
}

export function resolve(workspace: Workspace, attempt: Attempt, language: string): Resolution {
  const { program, entry } = load(workspace);
  const { schema } = program;
  const { heading } = findRule(program, attempt.rule);
  const { name, returns } = heading;
  const words = new Wording(schema, language);
  const { operands, game, seating, warnings } = new Vetter(program, heading, [], language).vet(attempt.given);
  const inputs = new AnswersSoFar(attempt);
  const referee = new Referee(inputs, game);
  const linesOf = (trace: readonly TraceEntry[] = []): Line[] => linked(traceLines(trace, words), entry);
  try {
    const { trace, result } = explained(schema, referee, () =>
      new Interpreter(sourceOf(program)).call(name, operands, referee),
    );
    return {
      seating,
      warnings,
      lines: linesOf(trace),
      result: returns.kind === "nothing" ? undefined : words.value(encodeBriefly(result, returns, schema)),
    };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return {
      seating,
      warnings,
      lines: linesOf(error.trace),
      question: ["missing-input", "illegal-answer"].includes(error.code) ? inputs.question : undefined,
      failure: error.code === "missing-input" ? undefined : reportOf(error, entry, words),
    };
  }
}

export function sheet({ entry, files }: Workspace, language: string): string {
  return asHtml(sheetOf(analysedForSheet(entry, readerOf(files)), language).sheet);
}
