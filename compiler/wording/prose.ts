// Expressions in words.
import type * as ast from "../../grammar/ast/index.js";
import { docComment } from "../../grammar/parse.js";
import { textOf } from "../../grammar/text/source.js";
import { describeType, type Type } from "../../runtime/core/index.js";
import { withArticle } from "../diagnostics/entry.js";
import type { Binding } from "../tree/readings.js";
import { withoutNone } from "../tree/types.js";
import { callInWords } from "./calls.js";
import { fixedOf, type Fixed } from "./fixed-values.js";
import type { Phrase } from "./phrases.js";
import type { Subject } from "./subject.js";
import { typeset, type Voice } from "./voice.js";

const ARITHMETIC: Partial<Record<ast.BinaryOperator, readonly [sign: string, rank: number]>> = {
  "+": ["+", 1],
  "-": ["−", 1],
  "*": ["×", 2],
  "/": ["÷", 2],
};
const OPPOSITES = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" } as const;

const areAlike = (one: Binding, other: Binding): boolean =>
  describeType(withoutNone(one.type)) === describeType(withoutNone(other.type));

export class Prose {
  /** `unspoken` are the names that go without saying, as "unit" does when a rule has only one. */
  constructor(
    readonly checked: Subject,
    readonly voice: Voice,
    private readonly unspoken: readonly Binding[] = [],
  ) {}

  /** For a rule's own lines. A record that is the only one of its type needs no naming. */
  within(parameters: readonly ast.Slot[]): Prose {
    const all = parameters.flatMap(({ name }) => this.localAt(name) ?? []);
    const alone = all.filter((local) => !all.some((other) => other !== local && areAlike(local, other)));
    return new Prose(this.checked, this.voice, alone);
  }

  /** For what a loop or a query goes through. Any other of its type has to be named from here on. */
  assuming(name: ast.Word | undefined): Prose {
    const local = name && this.localAt(name);
    if (!local) return this;
    return new Prose(this.checked, this.voice, [
      ...this.unspoken.filter((other) => !areAlike(local, other)),
      local,
    ]);
  }

  private localAt(name: ast.Word): Binding | undefined {
    return this.checked.tree.readings.bindings.find(({ declared }) => declared.span === name.span);
  }

  isUnspoken(node: ast.Expression): boolean {
    const { readings } = this.checked.tree;
    const referent = node.kind === "name" ? readings.referentOf(node) : undefined;
    return (
      readings.of(node)?.kind === "game" ||
      (referent?.role === "local" &&
        this.unspoken.some(({ declared }) => declared.span === referent.declared.span))
    );
  }

  /** Whether it calls one of the author's rules by name, and not a function of the language. */
  callsRule(node: ast.ExpressionOf<"call">): boolean {
    return this.checked.tree.readings.referentOf(node.callee)?.role === "rule";
  }

  isPrinted(name: string): boolean {
    return ["table", "modifiers"].includes(this.checked.symbols.rules.get(name)?.kind ?? "");
  }

  typeOf(node: ast.Expression): Type | undefined {
    return this.checked.tree.readings.of(node)?.type;
  }

  fixed(node: ast.Expression): Fixed | undefined {
    return fixedOf(node, this.checked, this.voice);
  }

  /** The comment on the field that this reads. */
  docOf(node: ast.Expression): string | undefined {
    const owner = node.kind === "field" ? this.typeOf(node.of) : undefined;
    if (node.kind !== "field" || owner?.kind !== "record") return undefined;
    const slot = this.checked.tree.records
      .fieldsOf(owner.name)
      .find(({ name }) => name === node.field.text)?.slot;
    const doc = slot && docComment(slot.span);
    if (!doc) return undefined;
    return this.isUnspoken(node.of)
      ? this.voice.plain(doc)
      : this.voice.say("case", this.of(node.of), this.voice.plain(doc));
  }

  of(node: ast.Expression): string {
    const { voice } = this;
    const fixed = this.fixed(node);
    if (fixed) return fixed.text;
    switch (node.kind) {
      case "name":
        return node.text === "sides" && !this.checked.tree.readings.referentOf(node)
          ? voice.say("allSides")
          : voice.name(node.text);
      case "field":
        return this.field(node, false);
      case "index":
        return voice.say("item", this.of(node.of), this.of(node.index));
      case "list":
        return (
          voice.list(
            node.items.map((item) => this.of(item)),
            "and",
          ) || voice.say("nothing")
        );
      case "dice":
        return voice.say("diceFor", this.operand(node.count, 2), `D${node.sides}`);
      case "adjustedDice":
        return this.adjusted(node);
      case "roll":
        if (node.needing) return voice.say("needing", this.of(node.dice), this.pattern(node.needing));
        return node.as === "pool" ? voice.say("pool", this.of(node.dice)) : this.of(node.dice);
      case "unary":
        return node.operator === "not"
          ? this.denied(node.operand)
          : `${node.operator === "-" ? "−" : "+"} ${this.operand(node.operand, 2)}`;
      case "binary":
        return this.binary(node);
      case "if":
        return voice.say(
          "either",
          this.of(node.condition),
          this.operand(node.then, 0),
          this.of(node.otherwise),
        );
      case "match": {
        const arms = node.arms.flatMap((arm) =>
          "body" in arm ? [`${this.patterns(arm.patterns)}: ${this.of(arm.body)}`] : [],
        );
        return voice.say("cases", this.of(node.subject), arms.join("; "));
      }
      case "query": {
        const inner = this.assuming(node.selection.variable);
        const from = inner.selection(node.selection, this.of(node.selection.from));
        return node.yields ? voice.say("ofEach", inner.of(node.yields), from) : from;
      }
      case "call":
        return callInWords(node, false, this);
      case "ask":
        return node.prompt ? voice.sentence(node.prompt.text) : voice.say("asked");
      case "number":
      case "length":
      case "text":
        return typeset(textOf(node.span));
    }
  }

  selection({ where, sortedBy, descending }: ast.Selection, from: string): string {
    const kept = where ? this.voice.say("where", from, this.of(where)) : from;
    return sortedBy ? this.voice.say(descending ? "sortedDown" : "sorted", kept, this.of(sortedBy)) : kept;
  }

  patterns(patterns: readonly ast.Pattern[]): string {
    return this.voice.list(
      patterns.map((pattern) => this.pattern(pattern)),
      "or",
    );
  }

  private pattern(pattern: ast.Pattern): string {
    const { voice } = this;
    if (pattern.kind === "value")
      return this.typeOf(pattern.value) ? this.of(pattern.value) : voice.say("other");
    const { low, high } = pattern;
    if (low && high && !low.exclusive && !high.exclusive)
      return voice.say("between", this.of(low.value), this.of(high.value));
    const ends = [
      low && voice.say(low.exclusive ? "over" : "orMore", this.of(low.value)),
      high && voice.say(high.exclusive ? "under" : "orLess", this.of(high.value)),
    ];
    return ends.filter(Boolean).join(", ");
  }

  /** A yes-or-no field or rule, said of something: "enemy is not mounted". */
  claim(subject: ast.Expression | undefined, name: string, denied: boolean): string {
    const { voice } = this;
    const [, verb = "", quality = name] = /^(is |has |can |must )(.+)/.exec(name) ?? [];
    const isWhole = denied && verb !== "" && verb !== "is ";
    const said = verb + (denied && !isWhole ? voice.say("not", quality) : quality);
    const text =
      subject && !this.isUnspoken(subject)
        ? voice.say("about", this.of(subject), said)
        : verb
          ? `it ${said}`
          : said;
    return isWhole ? voice.say("not", `(${text})`) : text;
  }

  private field(node: ast.ExpressionOf<"field">, denied: boolean): string {
    const name = this.voice.name(node.field.text);
    if (this.typeOf(node)?.kind === "boolean") return this.claim(node.of, name, denied);
    return this.isUnspoken(node.of) ? name : this.voice.say("owned", this.of(node.of), name);
  }

  private adjusted({ dice, adjustment }: ast.ExpressionOf<"adjustedDice">): string {
    const base = this.of(dice);
    if (adjustment.kind === "each") return this.voice.say("eachDie", base, this.of(adjustment.bonus));
    if (adjustment.kind === "faces")
      return this.voice.say(adjustment.option, base, this.pattern(adjustment.faces));
    return this.voice.say(
      adjustment.end === "highest" ? "keepHighest" : "keepLowest",
      base,
      this.of(adjustment.count),
    );
  }

  /** In brackets if it would run into what is around it. */
  operand(node: ast.Expression, rank: number): string {
    const own = node.kind === "binary" ? (ARITHMETIC[node.operator]?.[1] ?? 0) : undefined;
    const isPhrase = node.kind === "call" && !this.callsRule(node) && rank > 0;
    const isLoose =
      own === undefined
        ? ["if", "query"].includes(node.kind) || isPhrase || (node.kind === "roll" && !!node.needing)
        : own < rank;
    const text = this.of(node);
    // Dice in words have commas of their own.
    return (isLoose && !this.fixed(node)) ||
      (this.typeOf(node.kind === "roll" ? node.dice : node)?.kind === "dice" && text.includes(","))
      ? `(${text})`
      : text;
  }

  private comparison(
    { operator, left, right }: ast.ExpressionOf<"binary">,
    denied: boolean,
  ): string | undefined {
    const { voice } = this;
    const subject = (): string => this.of(left);
    if (operator === "is" && this.fixed(right)?.value === null)
      return denied
        ? voice.say("isSome", voice.language === "fr" ? subject() : withArticle(subject()))
        : voice.say("isNone", subject());
    if (operator === "is") return voice.say(denied ? "isNot" : "is", subject(), this.of(right));
    if (operator === "is in") {
      if (right.kind === "list")
        return voice.say(
          denied ? "isNot" : "is",
          subject(),
          voice.list(
            right.items.map((item) => this.of(item)),
            "or",
          ),
        );
      const isRange = right.kind === "binary" && right.operator === "..";
      return voice.say(
        isRange ? (denied ? "isNot" : "is") : denied ? "isNotAmong" : "isAmong",
        subject(),
        this.of(right),
      );
    }
    if (operator in OPPOSITES)
      return voice.say(denied ? OPPOSITES[operator as "<"] : (operator as "<"), subject(), this.of(right));
    return !denied && operator.endsWith("than")
      ? voice.say(operator as Phrase, subject(), this.of(right))
      : undefined;
  }

  private denied(node: ast.Expression): string {
    const { voice } = this;
    if (node.kind === "field") return this.field(node, true);
    if (node.kind === "call") return callInWords(node, true, this);
    if (node.kind !== "binary") return voice.say("not", this.of(node));
    return this.comparison(node, true) ?? voice.say("not", `(${this.of(node)})`);
  }

  private binary(node: ast.ExpressionOf<"binary">): string {
    const { operator, left, right } = node;
    const [sign, rank = 0] = ARITHMETIC[operator] ?? [];
    if (sign)
      return `${this.operand(left, rank)} ${sign} ${this.operand(right, operator === "+" ? rank : rank + 1)}`;
    if (operator === "and" || operator === "or") {
      const side = (part: ast.Expression): string =>
        part.kind === "binary" && part.operator === (operator === "and" ? "or" : "and")
          ? `(${this.of(part)})`
          : this.of(part);
      return this.voice.say(operator, side(left), side(right));
    }
    return (
      this.comparison(node, false) ??
      this.voice.say(operator === ".." ? "between" : "otherwise", this.of(left), this.of(right))
    );
  }
}
