// What an editor shows and offers for catalogues, and how a new name is written into a printed cell.
import type * as ast from "../../../grammar/ast/index.js";
import type { Source } from "../../../grammar/text/source.js";
import { innermost, withoutNone } from "../../../compiler/tree/types.js";
import { describeType, named, Spellings, type Type } from "../../../runtime/core/index.js";
import type { Analysis } from "./analysis.js";
import type { Completion, Completions } from "./completion.js";
import type { Meaning } from "./declared.js";
import { specialsFor } from "./specials.js";

const LONGEST_NAME = 200;

const capitalised = (name: string): string =>
  name.replaceAll("_", " ").replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

export function headingOfEntry({ name, owner }: Meaning, { tree }: Analysis): string {
  const catalogue = tree?.catalogues.find((each) => each.name === owner);
  const cells = catalogue?.entries.find((each) => each.name === name)?.cells ?? [];
  const lines = [...cells].map(([field, { text }]) => `\n  ${field}: ${text.replace(/\s+/g, " ")}`);
  return `${owner}(${JSON.stringify(name)}): ${catalogue?.record}${lines.join("")}`;
}

/** A cell keeps its quotes, its style and a unit in brackets. Undefined for one that has a display word, which still serves. */
export function respelt(written: string, { role, name: old }: Meaning, name: string): string | undefined {
  const [, open = "", bare = written, close = ""] = /^(["“«] ?)(.*?)( ?["”»])$/su.exec(written) ?? [];
  const isOld = (text: string): boolean => new Spellings([[old, old]]).find(text).length > 0;
  const parts = [/^()(.*)()$/s, /^()(.+?)( ?[([:*].*)$/s, /^([^.]+\.)(.+)()$/s].map((form) =>
    form.exec(bare),
  );
  const [, before, own, after] = parts.find((found) => found && isOld(found[2] ?? "")) ?? [];
  if (own === undefined) return undefined;
  return `${open}${before}${role === "entry" || own === old ? name : capitalised(name)}${after}${close}`;
}

export function entriesIn(
  analysis: Analysis,
  wanted: (name: string, record: string) => boolean,
): Completion[] {
  return (analysis.tree?.catalogues ?? [])
    .filter(({ name, record }) => wanted(name, record))
    .flatMap(({ name, entries }) =>
      entries.map((entry) => ({ label: entry.name, role: "entry", detail: name })),
    );
}

function valuesOf(type: Type, analysis: Analysis): Completion[] {
  const inner = withoutNone(innermost(withoutNone(type)));
  if (inner.kind === "record") return entriesIn(analysis, (_, record) => record === inner.name);
  if (inner.kind === "special")
    return specialsFor(analysis, inner.holder).map((item) => ({ ...item, label: capitalised(item.label) }));
  if (inner.kind === "boolean") return ["Yes", "No"].map((label) => ({ label, role: "keyword" }));
  const members = inner.kind === "member" ? analysis.tree?.kinds.get(inner.name)?.members : undefined;
  return members?.map((member) => ({ label: capitalised(member), role: "member" })) ?? [];
}

function cellItems(
  within: ast.DeclarationOf<"catalogue">,
  lineStart: number,
  column: number,
  analysis: Analysis,
): Completion[] {
  const { tree, symbols } = analysis;
  const record = symbols?.catalogues.get(within.name.text)?.of?.text;
  if (!tree || record === undefined) return [];
  const fields = tree.records.fieldsOf(record);
  const fieldAt = ({ span }: ast.Node): string | undefined =>
    tree.readings.references.find(({ word, to }) => to.role === "field" && word.span === span)?.word.text;
  const above = within.rows.filter((row): row is ast.Row => row.kind === "row" && row.span.end < lineStart);
  const header = above.find(({ cells }) => cells.length > 1) ?? above[0];
  if (!header)
    return fields
      .filter(({ slot, name }) => slot ?? ["name", "specials"].includes(name))
      .map(({ name, type }) => ({ label: capitalised(name), role: "field", detail: describeType(type) }));
  const caption = header.cells[column];
  const catalogue = tree.catalogues.find(({ name }) => name === within.name.text);
  const field = caption && fieldAt(caption);
  const isKey = field === undefined ? column === 0 : field === catalogue?.key.name;
  if (isKey && catalogue?.key.type.kind === "member") return valuesOf(catalogue.key.type, analysis);
  if (isKey) return within.amends ? entriesIn(analysis, (name) => name === within.name.text) : [];
  return field === undefined ? [] : valuesOf(named(fields, field).type, analysis);
}

/** Undefined unless the cursor is in a catalogue's row, or in the quotes of a look-up in one. */
export function entryCompletions(
  { source, declarations }: ast.RuleFile,
  offset: number,
  analysis: () => Analysis,
): Completions | undefined {
  const lineStart = source.lineStart(source.position(offset).line);
  const before = source.text.slice(lineStart, offset);
  const [, callee, typed] =
    /([\p{L}_][\p{L}\p{M}\p{Nd}_]*)\(\s*(?:[^\s:"()]+:\s*)?"([^"]*)$/u.exec(before) ?? [];
  if (typed !== undefined && analysis().symbols?.catalogues.has(callee ?? ""))
    return offered(
      source,
      offset,
      typed,
      /^[^"\r\n]*(?=")/,
      entriesIn(analysis(), (name) => name === callee),
    );
  const within = declarations.findLast(({ span }) => span.start < offset);
  if (within?.kind !== "catalogue" || !/^\s*\|/.test(before)) return undefined;
  const items = cellItems(within, lineStart, before.split(/(?<!\\)\|/).length - 2, analysis());
  return offered(
    source,
    offset,
    before.replace(/^.*[|,;]\s*(?:\d+ ?[x×] )?/s, ""),
    /^[^|,;\r\n]*?(?=\s*[|,;])/,
    items,
  );
}

/** In place of what is typed before the cursor, and of the rest of it after. */
function offered(
  source: Source,
  offset: number,
  typed: string,
  rest: RegExp,
  items: Completion[],
): Completions {
  const after = rest.exec(source.text.slice(offset, offset + LONGEST_NAME))?.[0] ?? "";
  return { span: { source, start: offset - typed.length, end: offset + after.length }, items };
}
