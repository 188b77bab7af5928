// One check of a ruleset, with the notes that an editor needs.
import { analyse, type Analysed } from "../../../compiler/analyse.js";
import type { Observer } from "../../../compiler/check/observer.js";
import type { Local } from "../../../compiler/check/scope.js";
import type { ParseFile } from "../../../compiler/resolve/load.js";
import type * as ast from "../../../grammar/ast/index.js";
import { lineEndingOf, type Span } from "../../../grammar/text/source.js";
import type { Expression } from "../../../runtime/core/index.js";

export interface Reading {
  readonly value: Expression;
  /** For a name, the local that was in reach under it. */
  readonly local: Local | undefined;
}

export interface Analysis extends Analysed {
  readonly entry: string;
  readonly readings: ReadonlyMap<ast.Expression, Reading>;
  readonly locals: readonly Local[];
}

export interface Edit {
  readonly span: Span;
  readonly text: string;
}

export function analysisOf(entry: string, parseFile: ParseFile, also?: Partial<Observer>): Analysis {
  // Diagnostics need no readings, so they are only listed until something asks for them.
  const listed: (Reading & { node: ast.Expression })[] = [];
  let readings: Analysis["readings"] | undefined;
  const locals: Local[] = [];
  const analysed = analyse(entry, parseFile, {
    observer: {
      value(node, value, scope, expected) {
        listed.push({ node, value, local: node.kind === "name" ? scope.find(node.text) : undefined });
        also?.value?.(node, value, scope, expected);
      },
      local: (local) => locals.push(local),
      unknown: (...given) => also?.unknown?.(...given),
    },
  });
  return {
    ...analysed,
    entry,
    locals,
    get readings() {
      return (readings ??= new Map(listed.map((reading) => [reading.node, reading])));
    },
  };
}

export function holds({ source, start, end }: Span, path: string, offset: number): boolean {
  return start <= offset && offset <= end && source.path === path;
}

export function placeKey({ source, start }: Span): string {
  return `${source.path}:${start}`;
}

export function withEdits(text: string, edits: readonly Edit[]): string {
  return edits
    .toSorted((a, b) => b.span.start - a.span.start)
    .reduce(
      (edited, { span, text: put }) => edited.slice(0, span.start) + put + edited.slice(span.end),
      text,
    );
}

/** The edit that starts a new line after the one that `offset` is on. */
export function lineAfter({ source }: Span, offset: number, text: string): Edit {
  const { line } = source.position(offset);
  const end = source.lineStart(line) + source.lineText(line).length;
  return { span: { source, start: end, end }, text: `${lineEndingOf(source.text)}${text}` };
}

export function indentAt({ source, start }: Span): string {
  return /^\s*/.exec(source.lineText(source.position(start).line))?.[0] ?? "";
}
