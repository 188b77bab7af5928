import type { TraceEntry } from "../core/data/trace.js";
import { RuleError } from "../core/errors/errors.js";
import { showLabels } from "../core/primitives/text.js";
import type { Example, Program } from "../core/program/program.js";
import { ReadyInputs } from "../referee/ready-inputs.js";
import { Referee } from "../referee/referee.js";
import { explained } from "../referee/tracer.js";
import { Interpreter, sourceOf } from "../interpreter/interpreter.js";
import { chanceEvaluator } from "./chance.js";

export interface ExampleResult {
  readonly example: Example;
  readonly trace: readonly TraceEntry[];
  readonly failure?: RuleError;
}

/** Leftover dice mean that the example does not take the path that its author had in mind. */
function requireAllUsed({ unusedDice, unusedAnswers }: ReadyInputs, { routine }: Example): void {
  const [what, unused] = unusedDice.length > 0 ? ["dice", unusedDice] : ["answers", unusedAnswers];
  if (unused.length === 0) return;
  throw new RuleError(
    "expectation",
    `These ${what} were never used: ${showLabels(unused)}.`,
    routine.heading.site,
  );
}

export function runExamples(program: Program): ExampleResult[] {
  const interpreter = new Interpreter(sourceOf(program), chanceEvaluator);
  return program.examples.map((example) => {
    const inputs = new ReadyInputs({ dice: [] });
    const referee = new Referee(inputs);
    try {
      const { trace } = explained(program.schema, referee, () => {
        interpreter.call(example.routine.heading.name, [], referee);
        requireAllUsed(inputs, example);
      });
      return { example, trace: stepsOf(trace) };
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return { example, trace: stepsOf(error.trace ?? []), failure: error };
    }
  });
}

function stepsOf([whole]: readonly TraceEntry[]): readonly TraceEntry[] {
  return whole?.kind === "rule" ? whole.steps : [];
}
