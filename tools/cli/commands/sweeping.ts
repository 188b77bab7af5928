// What `odds` and `compare` share: working out the cases, and what to do when one is over the budget.
import type { Command } from "commander";
import { estimator, sweepOf, type Estimator, type PolicyOptions } from "../../api/odds.js";
import { Failure, reportOfRuleError, RuleError, type Report } from "../../api/project.js";
import { said, type Phrase } from "../../api/text.js";
import { hinted, policyHint } from "../output/hints.js";
import { withProgress } from "../output/progress.js";
import { warnOfIgnored } from "../output/warnings.js";

export interface SweepingOptions extends PolicyOptions {
  readonly budget?: number;
  readonly estimate?: boolean;
  readonly trials?: number;
  readonly seed?: number;
}

/** In a way that the usual shells all read, where there is one. */
function quoted(word: string): string {
  if (/^[\p{L}\p{N}_=.,:/+@-]+$/u.test(word)) return word;
  return /["$`!]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

function withEstimate(command: Command): string {
  const words = (command.parent as Command & { rawArgs: string[] }).rawArgs;
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  return ["grognard", ...words.toSpliced(end, 0, "--estimate").map(quoted)].join(" ");
}

function hintFor(report: Report, isBestPlay: boolean, command: Command): Phrase | undefined {
  if (report.code !== "over-budget")
    return policyHint(report, said` For the best choice, use --maximise or --minimise.`);
  return isBestPlay
    ? said`Best play cannot be estimated. Raise --budget, or settle the decisions with --answers or --choose and add --estimate.`
    : said`To try harder, raise --budget. For an estimate, run: ${withEstimate(command)}`;
}

/** All the sweeps that it makes have one seed. */
export function sweeperFor(options: SweepingOptions, command: Command): typeof sweepOf {
  const { answers, choose, budget } = options;
  const fallBack: Estimator | undefined = options.estimate ? estimator(options) : undefined;
  if (!fallBack) warnOfIgnored(command, ["trials", "seed"], "exact odds");
  return (study, axes, givenFor, own) => {
    try {
      return withProgress((onProgress) =>
        sweepOf(study, axes, givenFor, {
          ...own,
          answers,
          choose,
          budget,
          estimator: fallBack,
          onProgress,
        }),
      );
    } catch (error) {
      throw hinted(
        error instanceof RuleError ? new Failure([reportOfRuleError(error, study, study.words)]) : error,
        (report) => hintFor(report, study.score !== undefined, command),
      );
    }
  };
}
