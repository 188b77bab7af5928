import type { IToken } from "chevrotain";
import type { Effect, Expression, SpecialLine, Word } from "../ast/index.js";
import * as t from "../text/tokens.js";
import { word } from "../text/tokens.js";
import { PlayParser } from "./play.js";

/** The block of a special rule. */
export abstract class SpecialParser extends PlayParser {
  protected readonly names = this.RULE("names", (): Word[] => {
    const names = [this.SUBRULE(this.name)];
    this.MANY(() => {
      this.CONSUME(t.Comma);
      this.SUBRULE(this.lineBreak);
      names.push(this.SUBRULE1(this.name));
    });
    return names;
  });

  protected readonly specialLines = this.RULE("specialLines", (): SpecialLine[] =>
    this.braced(
      () => this.SUBRULE(this.specialLine),
      () => ({ block: () => this.SUBRULE(this.block) }),
    ),
  );

  private readonly specialLine = this.RULE("specialLine", (): SpecialLine => {
    const first = this.LA(1);
    return this.OR<SpecialLine>({
      ERR_MSG: 'a line such as "as target in to_hit: -1"',
      DEF: [
        { ALT: () => this.SUBRULE(this.citation) },
        {
          ALT: () => {
            this.CONSUME(word.as);
            return this.OR1<SpecialLine>({
              IGNORE_AMBIGUITIES: true,
              ERR_MSG: "the name that the rule has for the holder",
              DEF: [
                { GATE: () => this.at(2, word.gives), ALT: () => this.SUBRULE(this.aura, { ARGS: [first] }) },
                { ALT: () => this.SUBRULE(this.clause, { ARGS: [first] }) },
              ],
            });
          },
        },
        {
          ALT: () => {
            this.CONSUME(word.immune);
            this.CONSUME(word.to);
            return this.from(first, { kind: "immunity", specials: this.SUBRULE(this.names) });
          },
        },
        { ALT: () => this.SUBRULE(this.heldBy) },
        { ALT: () => this.SUBRULE(this.precedence) },
        { ALT: () => this.SUBRULE(this.repeats) },
      ],
    });
  });

  private readonly clause = this.RULE("clause", (first: IToken): SpecialLine => {
    const holder = this.SUBRULE(this.postfix);
    const when = this.OR<"in" | "before" | "after">({
      ERR_MSG: '"in", "before", "after" or "gives"',
      DEF: [
        { ALT: () => (this.CONSUME(word.in), "in") },
        { ALT: () => (this.CONSUME(word.before), "before") },
        { ALT: () => (this.CONSUME(word.after), "after") },
      ],
    });
    const rule = this.SUBRULE(this.name);
    const placing = this.SUBRULE(this.placing);
    const effect = this.OR1<Effect>({
      ERR_MSG: when === "in" ? "a colon" : "{",
      DEF: [
        {
          GATE: () => when === "in",
          ALT: () => (this.CONSUME(t.Colon), this.SUBRULE(this.lineBreak), this.SUBRULE(this.effect)),
        },
        {
          GATE: () => when !== "in",
          ALT: () => ({ does: when as "before" | "after", body: this.SUBRULE(this.block) }),
        },
      ],
    });
    const condition = this.OPTION({
      GATE: () => when === "in",
      DEF: (): Expression => (this.CONSUME(word.if), this.SUBRULE(this.expression)),
    });
    const citations = this.SUBRULE(this.citations);
    return this.from(first, { kind: "clause", holder, rule, placing, effect, condition, citations });
  });

  private readonly effect = this.RULE("effect", (): Effect =>
    this.OR<Effect>({
      IGNORE_AMBIGUITIES: true,
      ERR_MSG: 'a value, "ignore" or "forbid"',
      DEF: [
        {
          GATE: () => this.at(2, t.Name),
          ALT: () => (this.CONSUME(word.ignore), { does: "ignore", lines: this.SUBRULE(this.names) }),
        },
        {
          GATE: () => this.at(2, t.Text, word.if) || this.atLineEnd(2),
          ALT: () => (
            this.CONSUME(word.forbid),
            { does: "forbid", message: this.OPTION(() => this.SUBRULE(this.quoted)) }
          ),
        },
        { ALT: () => ({ does: "value", ...this.SUBRULE(this.worth) }) },
      ],
    }),
  );

  private readonly aura = this.RULE("aura", (first: IToken): SpecialLine => {
    const bearer = this.SUBRULE(this.name);
    this.CONSUME(word.gives);
    const special = this.SUBRULE(this.nameOrCall);
    this.CONSUME(word.to);
    const selection = this.SUBRULE(this.selection);
    return this.from(first, {
      kind: "aura",
      bearer,
      special,
      selection,
      citations: this.SUBRULE(this.citations),
    });
  });

  private readonly heldBy = this.RULE("heldBy", (): SpecialLine => {
    const first = this.CONSUME(word.held);
    this.CONSUME(word.by);
    const holder = this.SUBRULE(this.name);
    this.CONSUME(word.where);
    return this.from(first, { kind: "heldBy", holder, condition: this.SUBRULE(this.expression) });
  });

  private readonly precedence = this.RULE("precedence", (): SpecialLine => {
    const first = this.CONSUME(word.applies);
    const when = this.OR<"before" | "after" | "first" | "last">({
      ERR_MSG: '"before", "after", "first" or "last"',
      DEF: [
        { ALT: () => (this.CONSUME(word.before), "before") },
        { ALT: () => (this.CONSUME(word.after), "after") },
        { ALT: () => (this.CONSUME(word.first), "first") },
        { ALT: () => (this.CONSUME(word.last), "last") },
      ],
    });
    const specials = when === "first" || when === "last" ? [] : this.SUBRULE(this.names);
    return this.from(first, { kind: "precedence", when, specials });
  });

  private readonly repeats = this.RULE("repeats", (): SpecialLine => {
    const first = this.LA(1);
    const counts = this.OR<"highest" | "lowest" | "each">([
      { ALT: () => (this.CONSUME(word.highest), "highest") },
      { ALT: () => (this.CONSUME(word.lowest), "lowest") },
      { ALT: () => (this.CONSUME(word.each), "each") },
    ]);
    this.CONSUME(word.counts);
    return this.from(first, { kind: "repeats", counts });
  });
}
