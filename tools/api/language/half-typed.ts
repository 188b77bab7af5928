// Finishes the line being typed, so that the checker can say what belongs at the cursor.
import type * as ast from "../../../grammar/ast/index.js";
import { tokenize } from "../../../grammar/text/lexer.js";
import { parse } from "../../../grammar/parse.js";
import { rowsOf } from "../../../grammar/rows.js";
import { Source } from "../../../grammar/text/source.js";
import { visit } from "../../../grammar/walk.js";
import { holds } from "./analysis.js";

/** Stands in for the word at the cursor. */
export const CURSOR = "zz_cursor_zz";

const ENDINGS = ["", " {}", " then 0 else 0", " else 0", " = 0", " -> integer {}", ": 0", ' ""', " any_name"];
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]" };

/** What would close the brackets that are open in the text. Those outside the last block do not count. */
function closersFor(text: string): string {
  const open: string[] = [];
  for (const { image } of tokenize(text).tokens) {
    if (image === "{" || image === "}") open.length = 0;
    else if (Object.hasOwn(CLOSERS, image)) open.push(CLOSERS[image] as string);
    else if (image === open.at(-1)) open.pop();
  }
  return open.reverse().join("");
}

function reachesCursor({ declarations }: ast.RuleFile): boolean {
  let [reached, onlyNamed] = [false, false];
  visit(declarations, (node) => {
    onlyNamed ||= node.kind === "broken" && (node as ast.Broken).name?.text === CURSOR;
    reached ||= node.text?.includes(CURSOR) === true;
  });
  return reached && !onlyNamed;
}

/** The checker reads no row that is short of cells. */
function missingCells({ declarations, source }: ast.RuleFile, offset: number): number {
  const table = declarations.find((each) => each.kind === "table" && holds(each.span, source.path, offset));
  const rows = table?.kind === "table" ? rowsOf(table) : [];
  const row = rows.find(({ span }) => holds(span, source.path, offset));
  return row && rows[0] ? Math.max(0, rows[0].cells.length - row.cells.length) : 0;
}

/** The file with CURSOR in place of the text from `start` to `end`. Undefined if no name can stand there. */
export function withCursor({ path, text }: Source, start: number, end: number): ast.RuleFile | undefined {
  const before = text.slice(0, start) + CURSOR;
  const [, rest = "", after = ""] = /^([^\r\n]*)([^]*)$/.exec(text.slice(end)) ?? [];
  const line = before.slice(Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
  const parsed = (ending: string): ast.RuleFile => parse(new Source(path, before + ending + after));
  if (/^\s*\|/.test(line)) {
    const closed = rest.includes("|") ? rest : `${rest}${closersFor(line + rest)} |`;
    const file = parsed(closed + " n/a |".repeat(missingCells(parsed(closed), start)));
    return reachesCursor(file) ? file : undefined;
  }
  const inPlaceholder = /\{[^\s{}"]*$/.test(line) && line.includes('"');
  const closings = inPlaceholder
    ? [/^[^\s{}"]*\}/.test(rest) ? rest : `}${rest}`, '}"']
    : [rest, rest + closersFor(line + rest), closersFor(line) + rest, closersFor(before)];
  for (const closing of new Set(closings)) {
    for (const ending of ENDINGS) {
      const file = parsed(closing + ending);
      if (reachesCursor(file)) return file;
    }
  }
  return undefined;
}
