// Puts the language service's answers in the protocol's terms.
import * as lsp from "vscode-languageserver";
import {
  CITATION_LABELS,
  markdownText,
  type Completion,
  type Completions,
  type DiceOdds,
  type Edit,
  type Highlight,
  type Hover,
  type OutlineEntry,
  type Problem,
  type Span,
} from "../api/edit.js";
import { percentOf } from "../api/odds.js";
import { toNumber } from "../api/values.js";

const { CompletionItemKind: Item, SymbolKind } = lsp;

// prettier-ignore
const ROLES: Record<Completion["role"], readonly [token: string, item: lsp.CompletionItemKind, symbol: lsp.SymbolKind]> = {
  type: ["type", Item.Struct, SymbolKind.Struct],
  member: ["enumMember", Item.EnumMember, SymbolKind.EnumMember],
  choice: ["enumMember", Item.EnumMember, SymbolKind.EnumMember],
  entry: ["enumMember", Item.EnumMember, SymbolKind.EnumMember],
  special: ["enumMember", Item.EnumMember, SymbolKind.Property],
  field: ["property", Item.Field, SymbolKind.Field],
  modifier: ["property", Item.Field, SymbolKind.Property],
  constant: ["variable", Item.Constant, SymbolKind.Constant],
  measure: ["number", Item.Unit, SymbolKind.Constant],
  rule: ["function", Item.Function, SymbolKind.Function],
  function: ["function", Item.Function, SymbolKind.Function],
  phase: ["namespace", Item.Event, SymbolKind.Event],
  parameter: ["parameter", Item.Variable, SymbolKind.Variable],
  local: ["variable", Item.Variable, SymbolKind.Variable],
  keyword: ["keyword", Item.Keyword, SymbolKind.Key],
};

export const LEGEND: lsp.SemanticTokensLegend = {
  tokenTypes: [...new Set([...Object.values(ROLES).map(([token]) => token), "comment", "string"])],
  tokenModifiers: ["declaration", "readonly"],
};

export function rangeOf({ source, start, end }: Span): lsp.Range {
  const at = (offset: number): lsp.Position => {
    const { line, column } = source.position(offset);
    return { line: line - 1, character: column - 1 };
  };
  return { start: at(start), end: at(end) };
}

export function textEdit({ span, text }: Edit): lsp.TextEdit {
  return { range: rangeOf(span), newText: text };
}

export function diagnosticOf({ span, severity, code, message, hint, cell }: Problem): lsp.Diagnostic {
  const located = cell === undefined ? message : `${cell}: ${message}`;
  return {
    range: rangeOf(span),
    severity: severity === "error" ? lsp.DiagnosticSeverity.Error : lsp.DiagnosticSeverity.Warning,
    code,
    source: "grognard",
    message: hint ? `${located}\n${hint}` : located,
    ...(code === "unused" && { tags: [lsp.DiagnosticTag.Unnecessary] }),
  };
}

export function completionItems({ span, items }: Completions): lsp.CompletionItem[] {
  return items.map(({ label, role, detail, doc }, index) => ({
    label,
    kind: ROLES[role][1],
    detail,
    documentation: doc,
    sortText: String(index).padStart(5, "0"),
    textEdit: textEdit({ span, text: label }),
  }));
}

const MOST_OUTCOMES = 21;
const BAR = 20;

/** A long distribution shows its likeliest stretch. */
function oddsTable({ outcomes, mean }: DiceOdds): string {
  const chances = outcomes.map(({ probability }) => toNumber(probability));
  const most = Math.max(...chances);
  const middle = chances.indexOf(most);
  const first = Math.max(0, Math.min(middle - (MOST_OUTCOMES >> 1), outcomes.length - MOST_OUTCOMES));
  const rows = outcomes
    .slice(first, first + MOST_OUTCOMES)
    .map(({ value, probability, atLeast }) => [
      value,
      percentOf(probability),
      probability.length <= 15 ? probability : "",
      atLeast === undefined ? "" : percentOf(atLeast),
      "█".repeat(Math.round((toNumber(probability) / most) * BAR)),
    ]);
  const table = [["", "chance", "exactly", rows[0]?.[3] ? "or more" : "", ""], ...rows];
  const widths = [0, 1, 2, 3].map((column) => Math.max(...table.map((row) => row[column]?.length ?? 0)));
  const lines = table.map((row) =>
    row
      .map((cell, column) => cell.padStart(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  const range =
    outcomes.length > MOST_OUTCOMES ? [`from ${outcomes[0]?.value} to ${outcomes.at(-1)?.value}`] : [];
  return [...lines, ...range, ...(mean === undefined ? [] : [`mean ${Number(mean.toFixed(2))}`])].join("\n");
}

function fenced(code: string, language: string): string {
  const fence = "`".repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${code}\n${fence}`;
}

export function hoverOf({ span, heading, doc, citations = [], odds }: Hover): lsp.Hover {
  const parts = [
    fenced(heading, "grog"),
    doc && markdownText(doc),
    ...citations.map(({ kind, text }) => `**${CITATION_LABELS[kind]}:** ${markdownText(text)}`),
    odds && odds.text !== heading && fenced(odds.text, "grog"),
    odds && fenced(oddsTable(odds), "text"),
  ];
  return { range: rangeOf(span), contents: { kind: "markdown", value: parts.filter(Boolean).join("\n\n") } };
}

export function symbolOf({ name, detail, role, span, nameSpan, children }: OutlineEntry): lsp.DocumentSymbol {
  const kind = role === "block" ? SymbolKind.Module : ROLES[role][2];
  return {
    name,
    detail,
    kind,
    range: rangeOf(span),
    selectionRange: rangeOf(nameSpan),
    children: children.map(symbolOf),
  };
}

export function semanticTokens(source: Span["source"], highlights: readonly Highlight[]): lsp.SemanticTokens {
  const builder = new lsp.SemanticTokensBuilder();
  for (const { start, end, role, declares } of highlights) {
    const { line, column } = source.position(start);
    const type = role === "text" ? "string" : role === "comment" || role === "number" ? role : ROLES[role][0];
    builder.push(
      line - 1,
      column - 1,
      end - start,
      LEGEND.tokenTypes.indexOf(type),
      (declares ? 1 : 0) + (role === "constant" ? 2 : 0),
    );
  }
  return builder.build();
}
