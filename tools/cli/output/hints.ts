// Which option to add when a job fails.
import { Failure, type Report } from "../../api/project.js";

type HintFor = (report: Report) => string | undefined;

/** The same error, with a hint on each of its reports that has one. */
export function hinted(error: unknown, hintFor: HintFor): unknown {
  if (!(error instanceof Failure)) return error;
  return new Failure(
    error.reports.map((report) => {
      const hint = hintFor(report);
      return hint ? { ...report, hint } : report;
    }),
  );
}

export function policyHint(
  { code, message }: Pick<Report, "code" | "message">,
  more = "",
): string | undefined {
  if (code !== "missing-input") return undefined;
  return message.startsWith("The rule asks")
    ? "Answer it by name, as in --answers distance=10cm."
    : `Say how with --answers, or with --choose first, last or random.${more}`;
}
