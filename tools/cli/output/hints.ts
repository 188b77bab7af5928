// Which option to add when a job fails.
import { said, type Phrase } from "../../api/text.js";
import { Failure, withHint, type Report } from "../../api/project.js";

type HintFor = (report: Report) => Phrase | undefined;

/** The same error, with a hint on each of its reports that has one. */
export function hinted(error: unknown, hintFor: HintFor): unknown {
  if (!(error instanceof Failure)) return error;
  return new Failure(error.reports.map((report) => withHint(report, hintFor(report))));
}

export function policyHint(
  { code, message, plain }: Pick<Report, "code" | "message" | "plain">,
  more = said``,
): Phrase | undefined {
  if (code !== "missing-input") return undefined;
  return (plain ?? message).startsWith("The rule asks")
    ? said`Answer it by name, as in --answers distance=10cm.`
    : said`Say how with --answers, or with --choose first, last or random.${more}`;
}
