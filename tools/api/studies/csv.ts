// Rows as CSV that is safe to open in a spreadsheet.
import { stringify } from "csv-stringify/sync";
import { harmless } from "../../../compiler/diagnostics/controls.js";
import type { Json } from "../../../runtime/core/index.js";

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;
const FORMULA = /^[\s\p{Cc}]*[=+\-@＝＋－＠]|^[\t\r]/u;
/** As 1/2, 3-4, 2:1, 007, 1e3, 1,5 and 3+ are, which would become dates, times or other numbers. */
const FIGURES = /^\s*\d[\d\s/:.,+-]*(e[+-]?\d+)?$/i;
/** A spreadsheet that expects semicolons pays no heed to our quotes, and starts a cell after each of these. */
const LATER_FORMULA = /(?<=[;\t\r\n]"*)(?=[=+\-@＝＋－＠])/g;

/** An apostrophe is how a spreadsheet is told that a cell is text. */
function marked(text: string): string {
  if (NUMBER.test(text)) return text;
  const whole = FORMULA.test(text) || FIGURES.test(text) ? `'${text}` : text;
  return harmless(whole).replace(LATER_FORMULA, "'");
}

/** Text that is a plain number goes out as one. Null is an empty cell, and a list or a record is JSON. */
export function csvText(rows: readonly (readonly Json[])[]): string {
  return stringify(rows as Json[][], {
    quoted_match: /[;\t]/,
    cast: { string: marked, boolean: String, object: (value) => marked(JSON.stringify(value)) },
  });
}
