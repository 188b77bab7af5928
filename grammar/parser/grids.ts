import { EOF, type ParserMethod } from "chevrotain";
import type { Cell, Citation, ModifierEntry, ModifierLine, Row } from "../ast/index.js";
import { endOf } from "../text/lexer.js";
import * as t from "../text/tokens.js";
import { word } from "../text/tokens.js";
import { StatementParser } from "./statements.js";

/** The bodies of tables, catalogues and modifier lists. */
export abstract class GridParser extends StatementParser {
  protected readonly rows = this.RULE("rows", () => this.braced(() => this.SUBRULE(this.tableLine)));

  private readonly tableLine = this.RULE("tableLine", (): Row | Citation =>
    this.OR<Row | Citation>({
      ERR_MSG: "a row that starts with |",
      DEF: [{ ALT: () => this.SUBRULE(this.row) }, { ALT: () => this.SUBRULE(this.citation) }],
    }),
  );

  private readonly row = this.RULE("row", (): Row => {
    const first = this.CONSUME(t.Pipe);
    const cells: Cell[] = [];
    this.ACTION(() => {
      while (!this.atLineEnd() && !(this.at(1, word.source, word.assumed) && this.at(2, t.Text))) {
        cells.push(this.cell());
        this.CONSUME1(t.Pipe);
      }
    });
    return this.from(first, { kind: "row", cells, citations: this.SUBRULE(this.citations) });
  });

  private cell(): Cell {
    const first = this.LA(1);
    if (this.at(1, t.Pipe)) {
      return {
        patterns: [],
        span: { source: this.source, start: endOf(this.LA(0)), end: first.startOffset },
      };
    }
    if (this.at(1, t.Printed)) {
      this.SKIP_TOKEN();
      return { patterns: [], span: this.spanOf(first) };
    }
    try {
      // A run of dashes is a Markdown rule, however long.
      if (this.at(1, t.Minus) && this.at(2, t.Minus)) this.reject("a value");
      const patterns = this.SUBRULE(this.patterns);
      if (!this.at(1, t.Pipe)) this.reject("|");
      return this.from(first, { patterns });
    } catch (error) {
      const problem = this.problemOf(error);
      while (!this.at(1, t.Pipe, t.Newline, EOF)) this.SKIP_TOKEN();
      return this.from(first, { patterns: [], problem });
    }
  }

  protected readonly modifierLines: ParserMethod<[], ModifierEntry[]> = this.RULE("modifierLines", () =>
    this.braced(() => this.SUBRULE(this.modifierEntry)),
  );

  private readonly modifierEntry = this.RULE("modifierEntry", (): ModifierEntry =>
    this.OR<ModifierEntry>({
      IGNORE_AMBIGUITIES: true,
      ERR_MSG: "the name of a modifier",
      DEF: [
        { GATE: () => this.at(2, t.Text), ALT: () => this.SUBRULE(this.citation) },
        { GATE: () => this.at(2, word.of), ALT: () => this.SUBRULE(this.modifierGroup) },
        {
          GATE: () => this.at(2, t.Name),
          ALT: () => this.from(this.CONSUME(word.remove), { kind: "removal", name: this.SUBRULE(this.name) }),
        },
        { ALT: () => this.SUBRULE(this.modifierLine) },
      ],
    }),
  );

  private readonly modifierGroup = this.RULE("modifierGroup", (): ModifierEntry => {
    const first = this.LA(1);
    const pick = this.OR<"first" | "highest" | "lowest">([
      { ALT: () => (this.CONSUME(word.first), "first") },
      { ALT: () => (this.CONSUME(word.highest), "highest") },
      { ALT: () => (this.CONSUME(word.lowest), "lowest") },
    ]);
    this.CONSUME(word.of);
    return this.from(first, { kind: "group", pick, lines: this.SUBRULE(this.modifierLines) });
  });

  private readonly modifierLine = this.RULE("modifierLine", (): ModifierEntry => {
    const first = this.LA(1);
    const name = this.SUBRULE(this.name);
    this.CONSUME(t.Colon);
    const worth = this.SUBRULE(this.worth);
    const condition = this.OPTION2(() => (this.CONSUME(word.if), this.SUBRULE1(this.expression)));
    const citations = this.SUBRULE(this.citations);
    return this.from(first, { kind: "line", name, ...worth, condition, citations });
  });

  protected readonly worth = this.RULE("worth", (): Pick<ModifierLine, "value" | "times" | "limit"> => {
    const value = this.SUBRULE(this.expression);
    const times = this.OPTION(() => (this.CONSUME(word.times), this.SUBRULE(this.fallback)));
    const limit = this.OPTION1({
      GATE: () => times !== undefined,
      DEF: () => (this.CONSUME(word.up), this.CONSUME(word.to), this.SUBRULE1(this.fallback)),
    });
    return { value, times, limit };
  });
}
