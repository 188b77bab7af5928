import { parseDocument } from "yaml";
import { Failure } from "./failure.js";

/** JSON is YAML too. */
export function parseData(text: string, file: string): unknown {
  const document = parseDocument(text, { prettyErrors: true, merge: true });
  const reports = document.errors.map(({ message, linePos }) => {
    const { line = 1, col: column = 1 } = linePos?.[0] ?? {};
    const excerpt = text.split(/\r\n?|\n/)[line - 1] ?? "";
    return {
      severity: "error",
      code: "bad-input",
      message: `${message.replace(/ at line \d+[^]*/, "")}.`,
      file,
      line,
      column,
      excerpt,
    } as const;
  });
  if (reports.length > 0) throw new Failure(reports);
  try {
    return document.toJS() as unknown;
  } catch (error) {
    throw new Failure([{ severity: "error", code: "bad-input", message: (error as Error).message, file }]);
  }
}
