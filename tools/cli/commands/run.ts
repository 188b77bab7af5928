import {
  callFields,
  encode,
  encodeAll,
  explained,
  ReadyInputs,
  Referee,
  RuleError,
  type Ruling,
  type Value,
} from "../../../runtime/core/index.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/index.js";
import { randomSeed } from "../../../runtime/chance/index.js";
import { traceLines, Wording } from "../../../runtime/explain/index.js";
import { Vetter } from "../../api/calls/vet.js";
import { Failure } from "../../api/input/failure.js";
import { findRule, requireLanguage } from "../../api/input/rules.js";
import { gatherArguments } from "../input/arguments.js";
import { reportOfRuleError } from "../output/reports.js";
import { announce, loadSubject, warnOfUnused } from "../input/subject.js";
import { colours, print, printJson, showTrace } from "../output/terminal.js";

interface RunOptions {
  readonly json?: boolean;
  readonly input?: string;
  readonly dice?: number[];
  readonly seed?: number;
  readonly answers?: string[];
  readonly full?: boolean;
  readonly lang?: string;
}

function warnOfLeftovers({ unusedDice, unusedAnswers }: ReadyInputs): void {
  for (const [what, unused] of [
    ["dice", unusedDice],
    ["answers", unusedAnswers],
  ] as const) {
    if (unused.length > 0) warnOfUnused(`These ${what} were not needed: ${unused.join(", ")}.`);
  }
}

export async function run(
  file: string,
  name: string,
  assignments: string[],
  options: RunOptions,
): Promise<number> {
  const {
    rules: { program, entry },
    base,
  } = await loadSubject(file, options);
  const { schema } = program;
  const { heading } = findRule(program, name);
  const { parameters } = heading;
  requireLanguage(program, options.lang);
  const words = new Wording(schema, options.lang);
  const given = await gatherArguments(assignments, options.input, callFields(parameters, schema), schema);
  const call = new Vetter(program, heading, [], options.lang).vet(given, base);
  const { operands, game, joined } = call;
  announce([call], options.json);
  const seed = options.dice ? undefined : (options.seed ?? randomSeed());
  const inputs = new ReadyInputs({ seed, dice: options.dice, answers: options.answers });
  const referee = new Referee(inputs, game);
  const interpreter = new Interpreter(sourceOf(program));
  let ruling: Ruling<Value>;
  try {
    ruling = explained(schema, referee, () => interpreter.call(heading.name, operands, referee));
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const hint = error.code === "missing-input" ? "Give more with --dice or --answers." : undefined;
    throw new Failure([
      { ...reportOfRuleError(error, entry, words.phrase(error.phrase)), ...(hint && { hint }) },
    ]);
  }
  warnOfLeftovers(inputs);
  if (options.json) {
    const fields = call.isGameGiven ? callFields(parameters, schema) : parameters;
    const after = encodeAll(
      [...operands, game ?? null],
      fields.map(({ type }) => type),
      schema,
    );
    const byName = Object.fromEntries(fields.map((field, index) => [field.name, after[index]]));
    printJson({
      result: encode(ruling.result, heading.returns, schema),
      arguments: byName,
      trace: ruling.trace,
      seed,
      joined,
    });
    return 0;
  }
  print(showTrace(traceLines(ruling.trace, words, options)));
  const rolls = interpreter.effects.ofRule(heading.name).has("rolls");
  if (rolls && seed !== undefined && options.seed === undefined)
    print(colours.dim(`To roll the same again, add --seed ${seed}`));
  return 0;
}
