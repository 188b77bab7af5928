import type { ParserMethod } from "chevrotain";
import type { DeclarationBody, Expression, Restriction, Signature, Statement } from "../ast/index.js";
import * as t from "../text/tokens.js";
import { word } from "../text/tokens.js";
import { SpecialParser } from "./specials.js";

const isRestriction = (line: Restriction | Statement): line is Restriction =>
  ["onlyFor", "perUnit", "perArmy"].includes(line.kind);

/** What an army list may buy, and the groups that it picks from. */
export abstract class UpgradeParser extends SpecialParser {
  protected abstract readonly signature: ParserMethod<[], Signature>;
  protected readonly upgrade = this.RULE("upgrade", (): DeclarationBody => {
    this.CONSUME(word.upgrade);
    const signature = this.SUBRULE(this.signature);
    const cost = this.OPTION(() => (this.CONSUME(word.costs), this.SUBRULE(this.amount)));
    const sentence = this.OPTION1(() => this.SUBRULE(this.quoted));
    const lines = this.OPTION2(() => this.SUBRULE(this.upgradeLines));
    return this.ACTION(() => ({
      kind: "procedure",
      ...signature,
      costs: [],
      offer: { cost, sentence, lines: (lines ?? []).filter(isRestriction) },
      body: (lines ?? []).filter((line): line is Statement => !isRestriction(line)),
    }));
  });

  protected readonly upgradeLines = this.RULE("upgradeLines", (): (Restriction | Statement)[] =>
    this.braced(
      () => (this.atRestriction() ? this.SUBRULE(this.restriction) : this.SUBRULE(this.citedStatement)),
      () => this.statementRecovery(),
    ),
  );

  protected readonly upgradeGroup = this.RULE("upgradeGroup", (): DeclarationBody => {
    this.CONSUME(word.upgrades);
    const name = this.SUBRULE(this.name);
    this.CONSUME(t.Equals);
    this.SUBRULE(this.lineBreak);
    const most = this.OR<Expression | undefined>({
      ERR_MSG: '"one of" or "at most"',
      DEF: [
        { ALT: () => void this.CONSUME(word.one) },
        { ALT: () => (this.CONSUME(word.at), this.CONSUME(word.most), this.SUBRULE(this.amount)) },
      ],
    });
    this.CONSUME(word.of);
    return { kind: "upgrades", name, most, members: this.SUBRULE(this.names) };
  });

  private readonly amount = this.RULE("amount", (): Expression =>
    this.withoutLengths(() => this.SUBRULE(this.expression)),
  );

  private readonly restriction = this.RULE("restriction", (): Restriction => {
    const first = this.LA(1);
    return this.OR<Restriction>([
      {
        ALT: () => {
          this.CONSUME(word.only);
          this.CONSUME(word.for);
          const entries = [this.SUBRULE(this.quoted)];
          this.MANY({
            GATE: () => this.at(2, t.Text) || (this.at(2, t.Newline) && this.at(3, t.Text)),
            DEF: () => {
              this.CONSUME(t.Comma);
              this.SUBRULE(this.lineBreak);
              entries.push(this.SUBRULE1(this.quoted));
            },
          });
          return this.from(first, { kind: "onlyFor", entries });
        },
      },
      {
        ALT: () => {
          this.CONSUME(word.up);
          this.CONSUME(word.to);
          const most = this.SUBRULE(this.count);
          this.CONSUME(word.times);
          return this.from(first, { kind: "perUnit", most });
        },
      },
      {
        ALT: () => {
          this.CONSUME(word.at);
          this.CONSUME(word.most);
          const most = this.SUBRULE1(this.count);
          this.CONSUME(word.per);
          this.CONSUME(word.army);
          return this.from(first, { kind: "perArmy", most });
        },
      },
    ]);
  });

  private readonly count = this.RULE("count", (): Expression =>
    this.withoutLengths(() => this.SUBRULE(this.sum)),
  );

  /** No statement starts with two words like these. */
  private atRestriction(): boolean {
    const pairs = [
      [word.only, word.for],
      [word.up, word.to],
      [word.at, word.most],
    ] as const;
    return pairs.some(([first, second]) => this.at(1, first) && this.at(2, second));
  }
}
