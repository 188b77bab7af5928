// Rows as CSV that is safe to open in a spreadsheet.
import { stringify } from "#csv-stringify";
import { harmless } from "../../../compiler/diagnostics/controls.js";
import { marked } from "../../../compiler/resolve/spreadsheets/apostrophes.js";
import type { Json } from "../../../runtime/core/index.js";

const safe = (text: string): string => harmless(marked(text));

/** Text that is a plain number goes out as one. Null is an empty cell, and a list or a record is JSON. */
export function csvText(rows: readonly (readonly Json[])[]): string {
  return stringify(rows as Json[][], {
    quoted_match: /[;\t]/,
    cast: { string: safe, boolean: String, object: (value) => safe(JSON.stringify(value)) },
  });
}
