import type { Moment, Statement } from "../ast/index.js";
import * as t from "../text/tokens.js";
import { word } from "../text/tokens.js";
import { ExpressionParser } from "./expressions.js";

/** The statements that give and take special rules, and the moments at which those end. */
export abstract class HoldingParser extends ExpressionParser {
  protected readonly moment = this.RULE("moment", (): Moment => {
    this.OPTION({ GATE: () => this.at(2, t.Name), DEF: () => this.CONSUME(word.the) });
    const first = this.LA(1);
    const isNext = this.OPTION1({ GATE: () => this.at(2, word.turn), DEF: () => this.CONSUME(word.next) });
    const namesPhase = !this.at(1, word.turn, word.phase);
    const { text } = this.SUBRULE(this.name);
    return this.from(first, { text: isNext ? "next turn" : text, namesPhase });
  });

  protected readonly ending = this.RULE("ending", (): Statement => {
    const first = this.CONSUME(word.end);
    this.CONSUME(word.of);
    return this.from(first, { kind: "ending", of: this.SUBRULE(this.moment) });
  });

  /** `give squad pinned`, or `give pinned to squad`. */
  protected readonly give = this.RULE("give", (): Statement => {
    const first = this.CONSUME(word.give);
    const leading = this.withoutDieNames(() => this.SUBRULE(this.postfix));
    const given = this.OR<Pick<Statement & { kind: "give" }, "holder" | "special">>({
      IGNORE_AMBIGUITIES: true,
      ERR_MSG: "the name of a special rule",
      DEF: [
        {
          GATE: () => this.at(2, t.Name) && !this.at(2, word.until),
          ALT: () => (this.CONSUME(word.to), { special: leading, holder: this.SUBRULE1(this.postfix) }),
        },
        { ALT: () => ({ holder: leading, special: this.SUBRULE(this.nameOrCall) }) },
      ],
    });
    const until = this.OPTION(() => {
      this.CONSUME(word.until);
      this.OPTION1(() => this.CONSUME(word.the));
      this.CONSUME(word.end);
      this.CONSUME(word.of);
      return this.SUBRULE(this.moment);
    });
    return this.from(first, { kind: "give", ...given, until });
  });

  protected readonly take = this.RULE("take", (): Statement => {
    const first = this.CONSUME(word.take);
    const special = this.SUBRULE(this.name);
    this.CONSUME(word.from);
    return this.from(first, { kind: "take", special, holder: this.SUBRULE(this.postfix) });
  });
}
