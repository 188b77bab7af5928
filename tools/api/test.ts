// Running a ruleset's examples.
import { resolvePath } from "../../compiler/resolve/paths.js";
import { coverageOf, traceLines, Wording, type Tally, type TraceLine } from "../../runtime/explain/index.js";
import { runExamples, type ExampleResult } from "../../runtime/odds/index.js";
import type { Report } from "./input/failure.js";
import type { Loaded } from "./input/rules.js";
import { located, reportOfMishap, type Located } from "./rulesets/places.js";
import type { Project } from "./rulesets/project.js";

export interface TestedExample {
  readonly title: string;
  readonly failure: Report | undefined;
  /** Every step of one that failed. */
  readonly lines: readonly TraceLine[];
}

interface Reached extends Omit<Tally, "missed"> {
  readonly missed: readonly Located<Tally["missed"][number]>[];
}

export interface Tested {
  readonly passed: number;
  readonly failed: number;
  readonly examples: readonly TestedExample[];
  /** It has `clauses` only where there are special rules with some. */
  readonly coverage: {
    readonly tableRows: Reached;
    readonly modifierLines: Reached;
    readonly clauses?: Reached;
  };
}

function tested({ example: { title }, failure, trace }: ExampleResult, rules: Loaded): TestedExample {
  return {
    title,
    failure: failure && reportOfMishap(failure, rules),
    lines: failure ? traceLines(trace, new Wording(rules.program.schema), { full: true }) : [],
  };
}

/** The examples of the rulesets that it builds on come first, each run against its own. */
export function testRules(project: Project, ruleset: string): Tested {
  const rules = project.load(ruleset);
  const { program, entry, ownFiles } = rules;
  const inherited = rules.bases
    .map((base) => project.load(base))
    .flatMap((base) => runExamples(base.program).map((result) => tested(result, base)));
  const own = runExamples(program);
  const examples = [...inherited, ...own.map((result) => tested(result, rules))];
  // A house rule's examples are not expected to reach the rules that it leaves alone.
  const { tableRows, modifierLines, clauses } = coverageOf(
    program,
    own.map(({ trace }) => trace),
    (place) => ownFiles.includes(resolvePath(entry, place.file)),
  );
  const reached = ({ missed, ...counts }: Tally): Reached => ({
    ...counts,
    missed: missed.map((each) => located(each, entry)),
  });
  const failed = examples.filter(({ failure }) => failure).length;
  return {
    passed: examples.length - failed,
    failed,
    examples,
    coverage: {
      tableRows: reached(tableRows),
      modifierLines: reached(modifierLines),
      ...(clauses.total > 0 && { clauses: reached(clauses) }),
    },
  };
}
