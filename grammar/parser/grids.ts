import { EOF, type ParserMethod } from "chevrotain";
import type {
  Cell,
  Citation,
  DeclarationOf,
  ModifierEntry,
  ModifierLine,
  Placing,
  Rounding,
  Row,
} from "../ast/index.js";
import { endOf } from "../text/lexer.js";
import * as t from "../text/tokens.js";
import { word } from "../text/tokens.js";
import { StatementParser } from "./statements.js";

type Terms = Pick<DeclarationOf<"modifiers">, "start" | "rounding" | "keep" | "atLeast" | "atMost">;
type Worth = Pick<ModifierLine, "multiplies" | "value" | "times" | "limit">;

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

  /** What stands between a list's heading and its lines, in any order. */
  protected readonly modifierTerms = this.RULE("modifierTerms", (): Terms => {
    const terms: { -readonly [Part in keyof Terms]: Terms[Part] } = {};
    this.MANY(() =>
      this.OR({
        ERR_MSG: "{",
        DEF: [
          { GATE: () => !terms.keep, ALT: () => (terms.keep = this.SUBRULE(this.keep)) },
          { GATE: () => !terms.rounding, ALT: () => (terms.rounding = this.SUBRULE(this.rounding)) },
          {
            GATE: () => !terms.start,
            ALT: () => {
              this.CONSUME(word.starting);
              this.CONSUME(word.at);
              terms.start = this.adjusting(false, () => this.SUBRULE(this.expression));
            },
          },
          {
            ALT: () => {
              this.CONSUME1(word.at);
              const end = this.OR1<"atLeast" | "atMost">({
                ERR_MSG: '"least" or "most", once each',
                DEF: [
                  { GATE: () => !terms.atLeast, ALT: () => (this.CONSUME(word.least), "atLeast") },
                  { GATE: () => !terms.atMost, ALT: () => (this.CONSUME(word.most), "atMost") },
                ],
              });
              terms[end] = this.adjusting(false, () => this.SUBRULE(this.sum));
            },
          },
        ],
      }),
    );
    return terms;
  });

  private readonly rounding = this.RULE("rounding", (): Rounding => {
    const first = this.CONSUME(word.rounded);
    const way = this.OR<Rounding["way"]>({
      ERR_MSG: '"up", "down" or "to nearest"',
      DEF: [
        { ALT: () => (this.CONSUME(word.up), "up") },
        { ALT: () => (this.CONSUME(word.down), "down") },
        { ALT: () => (this.CONSUME(word.to), this.CONSUME(word.nearest), "nearest") },
      ],
    });
    return this.from(first, { way });
  });

  protected readonly placing = this.RULE("placing", (): Placing | undefined =>
    this.OPTION({
      GATE: () => this.at(2, t.Name),
      DEF: () => {
        const first = this.OR([
          { ALT: () => this.CONSUME(word.before) },
          { ALT: () => this.CONSUME(word.after) },
        ]);
        const side = first.tokenType === word.before ? "before" : "after";
        return this.from(first, { side, line: this.SUBRULE(this.name) });
      },
    }),
  );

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
    const placing = this.SUBRULE(this.placing);
    return this.from(first, { kind: "group", pick, placing, lines: this.SUBRULE(this.modifierLines) });
  });

  private readonly modifierLine = this.RULE("modifierLine", (): ModifierEntry => {
    const first = this.LA(1);
    const name = this.SUBRULE(this.name);
    const placing = this.SUBRULE(this.placing);
    this.CONSUME(t.Colon);
    const worth = this.SUBRULE(this.worth);
    const condition = this.OPTION2(() => (this.CONSUME(word.if), this.SUBRULE1(this.expression)));
    const citations = this.SUBRULE(this.citations);
    return this.from(first, { kind: "line", name, placing, ...worth, condition, citations });
  });

  protected readonly worth = this.RULE("worth", (): Worth => {
    const multiplies = this.OPTION2({
      GATE: () => this.at(1, t.Star) || this.at(2, word.by),
      DEF: () =>
        this.OR([
          { ALT: () => (this.CONSUME(word.multiplied), this.CONSUME(word.by), true) },
          { ALT: () => (this.CONSUME(t.Star), true) },
        ]),
    });
    const value = this.SUBRULE(this.expression);
    const times = this.OPTION(() => (this.CONSUME(word.times), this.SUBRULE(this.fallback)));
    const limit = this.OPTION1({
      GATE: () => times !== undefined,
      DEF: () => (this.CONSUME(word.up), this.CONSUME(word.to), this.SUBRULE1(this.fallback)),
    });
    return { multiplies, value, times, limit };
  });
}
