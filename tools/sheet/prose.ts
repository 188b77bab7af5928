// Expressions in words.
import { fieldsOf } from "../../compiler/check/records.js";
import type { Ruleset } from "../../compiler/check/ruleset.js";
import { withArticle } from "../../compiler/diagnostics/entry.js";
import type * as ast from "../../grammar/ast.js";
import { docComment } from "../../grammar/parse.js";
import { textOf } from "../../grammar/source.js";
import type { Program } from "../../runtime/program/program.js";
import type { Type } from "../../runtime/program/types.js";
import type { Analysis } from "../language/analysis.js";
import type { Phrase } from "./phrases.js";
import { typeset, type Voice } from "./voice.js";

export type Checked = Analysis & { readonly program: Program; readonly ruleset: Ruleset };

const ARITHMETIC: Partial<Record<ast.BinaryOperator, readonly [sign: string, rank: number]>> = {
  "+": ["+", 1],
  "-": ["−", 1],
  "*": ["×", 2],
  "/": ["÷", 2],
};
const OPPOSITES = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" } as const;
const OF_A_LIST = ["min", "max", "worst", "best", "count", "sum", "first", "last"];

export class Prose {
  /** `unspoken` are the names that go without saying, as "unit" does when a rule has only one. */
  constructor(
    private readonly checked: Checked,
    readonly voice: Voice,
    private readonly unspoken: ReadonlySet<string> = new Set(),
  ) {}

  /** For a rule's own lines. A record that is the only one of its type needs no naming. */
  within(parameters: readonly ast.Slot[]): Prose {
    const typeOf = ({ type }: ast.Slot): string => textOf(type.span);
    const alone = parameters.filter(
      (slot) => parameters.filter((other) => typeOf(other) === typeOf(slot)).length === 1,
    );
    return this.assuming(...alone.map(({ name }) => name.text));
  }

  assuming(...names: string[]): Prose {
    return new Prose(this.checked, this.voice, new Set([...this.unspoken, ...names]));
  }

  isUnspoken(node: ast.Expression): boolean {
    return (
      node.kind === "name" &&
      (this.unspoken.has(node.text) || this.checked.readings.get(node)?.value.kind === "game")
    );
  }

  isPrinted(name: string): boolean {
    return ["table", "modifiers"].includes(this.checked.ruleset.symbols.rules.get(name)?.kind ?? "");
  }

  typeOf(node: ast.Expression): Type | undefined {
    return this.checked.readings.get(node)?.value.type;
  }

  /** Its value, if that is known before play. */
  fixed(node: ast.Expression): { value: unknown; text: string } | undefined {
    const read = this.checked.readings.get(node)?.value;
    const known =
      read?.kind === "constant"
        ? this.checked.program.constants.find(({ name }) => name === read.name)
        : read;
    if (!known || !("value" in known) || ("kind" in known && known.kind !== "literal")) return undefined;
    return known.type.kind === "record"
      ? undefined
      : { value: known.value, text: this.voice.value(known.value, known.type) };
  }

  /** The comment on the field that this reads. */
  docOf(node: ast.Expression): string | undefined {
    const owner = node.kind === "field" ? this.typeOf(node.of) : undefined;
    if (node.kind !== "field" || owner?.kind !== "record") return undefined;
    const slot = fieldsOf(owner.name, this.checked.ruleset).find(
      ({ name }) => name === node.field.text,
    )?.slot;
    const doc = slot && docComment(slot.span);
    return doc && this.voice.plain(doc);
  }

  of(node: ast.Expression): string {
    const { voice } = this;
    const fixed = this.fixed(node);
    if (fixed) return fixed.text;
    switch (node.kind) {
      case "name":
        return node.text === "sides" && !this.checked.readings.get(node)?.local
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
        return node.needing
          ? voice.say("needing", this.of(node.dice), this.pattern(node.needing))
          : this.of(node.dice);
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
        const inner = this.assuming(node.selection.variable.text);
        const from = inner.selection(node.selection, this.of(node.selection.from));
        return node.yields ? voice.say("ofEach", inner.of(node.yields), from) : from;
      }
      case "call":
        return this.call(node);
      case "ask":
        return node.prompt ? voice.sentence(node.prompt.text) : voice.say("asked");
      default:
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
  private claim(subject: ast.Expression | undefined, name: string, denied: boolean): string {
    const { voice } = this;
    const [, verb, quality = name] = /^(is )(.+)/.exec(name) ?? [];
    const said = denied ? voice.say("not", quality) : quality;
    return !subject || this.isUnspoken(subject)
      ? said
      : voice.say("about", this.of(subject), (verb ?? "") + said);
  }

  private field(node: ast.ExpressionOf<"field">, denied: boolean): string {
    const name = this.voice.name(node.field.text);
    if (this.typeOf(node)?.kind === "boolean") return this.claim(node.of, name, denied);
    return this.isUnspoken(node.of) ? name : this.voice.say("owned", this.of(node.of), name);
  }

  private adjusted({ dice, adjustment }: ast.ExpressionOf<"adjustedDice">): string {
    const base = this.of(dice);
    if (adjustment.kind === "each") return this.voice.say("eachDie", base, this.of(adjustment.bonus));
    if (adjustment.kind !== "keep")
      return this.voice.say(adjustment.kind, base, this.pattern(adjustment.faces));
    return this.voice.say(
      adjustment.end === "highest" ? "keepHighest" : "keepLowest",
      base,
      this.of(adjustment.count),
    );
  }

  /** In brackets if it would run into what is around it. */
  private operand(node: ast.Expression, rank: number): string {
    const own = node.kind === "binary" ? (ARITHMETIC[node.operator]?.[1] ?? 0) : undefined;
    const isPhrase =
      node.kind === "call" && !this.checked.ruleset.symbols.rules.has(node.callee.text) && rank > 0;
    const isLoose =
      own === undefined
        ? ["if", "query"].includes(node.kind) || isPhrase || (node.kind === "roll" && !!node.needing)
        : own < rank;
    return isLoose && !this.fixed(node) ? `(${this.of(node)})` : this.of(node);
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
    if (node.kind === "call" && node.callee.text === "any" && node.arguments[0])
      return voice.say("noneOf", this.of(node.arguments[0].value));
    if (node.kind === "call" && this.checked.ruleset.symbols.rules.has(node.callee.text))
      return this.call(node, true);
    if (node.kind !== "binary") return voice.say("not", this.of(node));
    return this.comparison(node, true) ?? voice.say("unless", `(${this.of(node)})`);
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

  private call(node: ast.ExpressionOf<"call">, denied = false): string {
    const [name, given] = [node.callee.text, node.arguments];
    const { voice } = this;
    const [first, second] = given.map(({ value }) => value);
    const texts = (): string[] =>
      given.map(({ value }) => (given.length > 1 ? this.operand(value, 0) : this.of(value)));
    if (first && !this.checked.ruleset.symbols.rules.has(name)) {
      if (OF_A_LIST.includes(name)) return voice.say(name as Phrase, voice.list(texts(), "and"));
      if (["round_down", "round_up", "round", "abs", "distance", "worsen", "improve"].includes(name))
        return voice.say(name as Phrase, this.of(first), second ? this.of(second) : 1);
      if (name === "any") return voice.say("some", this.of(first));
      if (name === "roll" || name === "pool" || name === "changed") return this.of(first);
      if (name === "all" && first.kind === "query") {
        const { variable, from, where } = first.selection;
        const test = first.yields ?? where;
        if (test) return voice.say("all", this.of(from), this.assuming(variable.text).of(test));
      }
    }
    // A value that is only passed on says nothing that the rule's name does not.
    const isTold = (value: ast.Expression): boolean =>
      this.fixed(value)
        ? typeof this.fixed(value)?.value !== "boolean"
        : ["binary", "unary", "roll", "if"].includes(value.kind);
    const told = given.flatMap(({ value }) => (isTold(value) ? [this.of(value)] : [])).join(", ");
    const subject = first && this.typeOf(first)?.kind === "record" ? first : undefined;
    const said =
      this.typeOf(node)?.kind === "boolean"
        ? this.claim(subject, voice.name(name), denied)
        : voice.name(name);
    return told ? `${said} (${told})` : said;
  }
}
