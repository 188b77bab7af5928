import type * as ast from "../../grammar/ast/index.js";
import type { Span } from "../../grammar/text/source.js";
import type { Fraction, Type } from "../../runtime/core/index.js";
import type { Expression } from "./expressions.js";

/** What a name in an expression stands for. `owner` is a member's kind, a field's record or an entry's catalogue. */
export type Referent = Readonly<
  | { role: "local"; declared: ast.Word }
  | { role: "member" | "field" | "entry"; owner: string }
  | { role: "constant" | "type" | "rule" | "special" }
>;

export interface Reference {
  readonly word: ast.Word;
  readonly to: Referent;
  readonly type?: Type | undefined;
  /** It is in a cell, which may spell the name as a book does. `word` has the name itself. */
  readonly isPrinted?: boolean;
}

export interface Binding {
  readonly declared: ast.Word;
  readonly type: Type;
}

/** A table without its titles, notes, and empty rows and columns. */
export interface TableLayout {
  /** The header first. */
  readonly rows: readonly ast.Row[];
  readonly notes: readonly string[];
  /** Whether the last key runs along the top. */
  readonly across: boolean;
  /** Whether the columns after the keys are the fields of the result. */
  readonly asRecord: boolean;
}

/** The way from the text to the typed tree, for what follows the text: the editor and the sheet. */
export class Readings {
  readonly references: Reference[] = [];
  readonly bindings: Binding[] = [];
  /** By the span of the declaration, which its copies share. */
  readonly tables = new Map<Span, TableLayout>();
  /** What each modifier line that multiplies does so by, by its value. */
  readonly factors = new Map<ast.Expression, Fraction>();
  /** For each table, the keys that are shifted outside examples. */
  readonly shifted = new Map<string, Set<string>>();
  private readonly listed: [ast.Expression, Expression][] = [];
  private nodes: ReadonlyMap<ast.Expression, Expression> | undefined;
  private printed: ReadonlyMap<Span, string> | undefined;
  private referents: ReadonlyMap<Span, Referent> | undefined;

  add(written: ast.Expression, typed: Expression): void {
    this.listed.push([written, typed]);
  }

  /** Diagnostics need none of this, so nothing is indexed until it is asked for. */
  get all(): ReadonlyMap<ast.Expression, Expression> {
    return (this.nodes ??= new Map(this.listed));
  }

  of(written: ast.Expression): Expression | undefined {
    return this.all.get(written);
  }

  /** The name that a cell spells in its own way. */
  printedName(span: Span): string | undefined {
    this.printed ??= new Map(
      this.references.flatMap(({ word, isPrinted }) => (isPrinted ? [[word.span, word.text]] : [])),
    );
    return this.printed.get(span);
  }

  referentOf({ span }: ast.Node): Referent | undefined {
    this.referents ??= new Map(this.references.map(({ word, to }) => [word.span, to]));
    return this.referents.get(span);
  }
}
