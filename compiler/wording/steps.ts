// Statements in words.
import type * as ast from "../../grammar/ast/index.js";
import { isCitation } from "../../grammar/ast/index.js";
import { textOf } from "../../grammar/text/source.js";
import { Effects, type Citation } from "../../runtime/core/index.js";
import { lowerAlone } from "../lower/program.js";
import type { Step } from "./model.js";
import type { Prose } from "./prose.js";
import type { Subject } from "./subject.js";
import { capitalised } from "./voice.js";

export function costInWords({ amount, from }: ast.Cost, prose: Prose): string {
  return prose.voice.say(
    "case",
    from.kind === "name" ? prose.voice.name(from.text) : prose.of(from),
    prose.of(amount),
  );
}

/**
 * An outline leaves out the bookkeeping: what is worked out and stored, and procedures in which nobody rolls or decides,
 * unless a phase has nothing else.
 */
export class Steps {
  private readonly effects: Effects;

  constructor(
    private readonly checked: Subject,
    private readonly shows: "outline" | "all",
  ) {
    this.effects = new Effects((name) => checked.program.rules.find(({ heading }) => heading.name === name));
  }

  private isBookkeeping(node: ast.Expression): boolean {
    const { tree } = this.checked;
    const value = tree.readings.of(node);
    if (this.shows !== "outline" || !value) return false;
    const effects = this.effects.of(lowerAlone(value, tree));
    return !effects.has("rolls") && !effects.has("decides");
  }

  /** One line for each case reads better than one sentence for them all. */
  private result(value: ast.Expression, prose: Prose): Step[] {
    if (value.kind !== "match") return [{ text: prose.voice.say("return", prose.of(value)) }];
    const steps = value.arms.flatMap((arm) =>
      "body" in arm
        ? [{ text: prose.voice.say("case", capitalised(prose.patterns(arm.patterns)), prose.of(arm.body)) }]
        : [],
    );
    return [{ text: capitalised(prose.voice.say("by", prose.of(value.subject))), steps }];
  }

  /** What is assumed marks the step that follows it. */
  of(block: readonly ast.Statement[], prose: Prose): Step[] {
    let pending: Citation[] = [];
    return block.flatMap((statement) => {
      if (isCitation(statement)) return (pending.push(statement), []);
      const marks = this.shows !== "all" && statement.kind === "let" ? [] : prose.voice.marks(pending);
      const [first, ...rest] = this.stepsFor(statement, prose);
      pending = [];
      return first
        ? [{ ...first, text: capitalised(first.text), marks: [...marks, ...(first.marks ?? [])] }, ...rest]
        : [];
    });
  }

  /** A heading with one plain step under it becomes one line. */
  private under(text: string, block: readonly ast.Statement[], prose: Prose, isSubject = false): Step[] {
    const steps = this.of(block, prose);
    const [only] = steps;
    if (!only) return [];
    // An "otherwise" after two tests on one line could belong to either.
    const isTest = block.some((step) => (step.kind === "cited" ? step.statement : step).kind === "if");
    if (steps.length > 1 || only.steps || only.isPhase || isTest) return [{ text, steps }];
    const [step] = block;
    const isVerb =
      block.length === 1 && step?.kind === "takes" && (step.actions.length > 1 || step.how !== "once");
    const colon = isVerb && isSubject ? "" : prose.voice.language === "fr" ? "\u00a0:" : ":";
    return [
      {
        ...only,
        text: `${text}${colon} ${only.text.replace(/^\p{Lu}(?=\p{Ll}|\s)/u, (letter) => letter.toLowerCase())}`,
      },
    ];
  }

  private offer({ name, arguments: given }: ast.OfferedAction, prose: Prose): string {
    const action = this.checked.symbols.rules.get(name.text);
    const costs = (action?.kind === "action" ? action.costs : [])
      .filter(({ amount }) => prose.fixed(amount))
      .map((cost) => costInWords(cost, prose));
    const details = [...given.flatMap(({ value }) => prose.fixed(value)?.text ?? []), ...costs];
    return prose.voice.name(name.text) + (details.length > 0 ? ` (${details.join(", ")})` : "");
  }

  private loop({ selection, chosenBy, body }: ast.StatementOf<"for">, outer: Prose): Step[] {
    const { voice } = outer;
    const prose = outer.assuming(selection.variable);
    const isSides = selection.from.kind === "name" && selection.from.text === "sides";
    const test = selection.where?.kind === "unary" ? selection.where.operand : undefined;
    const isOthers =
      isSides && test?.kind === "binary" && test.operator === "is" && prose.isUnspoken(test.left);
    const [name, from] = [selection.variable.text, selection.from];
    const among = (): string =>
      this.shows === "all"
        ? voice.say("forEachOf", voice.name(name), outer.of(from))
        : voice.say("forEach", voice.name(name));
    const each = isOthers
      ? voice.say("otherSides")
      : prose.selection(selection, isSides ? voice.say("sides") : among());
    return this.under(chosenBy ? voice.say("chosen", each) : each, body, prose, true);
  }

  private change({ operator, target, value }: ast.StatementOf<"assign">, prose: Prose): string {
    const [member, steps] = value.kind === "call" ? value.arguments : [];
    const verb = value.kind === "call" && !prose.callsRule(value) && value.callee.text;
    if (
      (verb !== "worsen" && verb !== "improve") ||
      !member ||
      textOf(member.value.span) !== textOf(target.span)
    )
      return prose.voice.say(operator, prose.of(target), prose.of(value));
    return prose.voice.say(`${verb}s`, prose.of(target), steps ? prose.of(steps.value) : 1);
  }

  private stepsFor(statement: ast.Statement, prose: Prose): Step[] {
    const { voice } = prose;
    const detail = (text: () => string): Step[] => (this.shows === "all" ? [{ text: text() }] : []);
    switch (statement.kind) {
      case "cited":
        return this.of([...statement.citations, statement.statement], prose);
      case "turns":
        return [{ text: voice.say("turns"), steps: this.of(statement.body, prose) }];
      case "phase": {
        const declared = statement.body ? undefined : this.checked.symbols.phases.get(statement.name.text);
        const body =
          declared?.kind === "phase" ? [...declared.citations, ...declared.body] : (statement.body ?? []);
        const inner = declared ? prose.within(declared.parameters) : prose;
        const steps = this.of(body, inner);
        const bookkeeping = (): Step[] => new Steps(this.checked, "all").of(body, inner);
        return [
          {
            text: voice.name(statement.name.text),
            isPhase: true,
            steps: steps.length > 0 || this.shows === "all" ? steps : bookkeeping(),
          },
        ];
      }
      case "takes": {
        const offers = statement.actions.map((action) => this.offer(action, prose));
        return [
          {
            text:
              offers.length === 1 && statement.how === "once"
                ? offers.join()
                : voice.say(statement.how, offers.join(", ")),
          },
        ];
      }
      case "for":
        return this.loop(statement, prose);
      case "while":
        return this.under(voice.say("while", prose.of(statement.condition)), statement.body, prose);
      case "repeat":
        return this.under(voice.say("repeat", prose.of(statement.count)), statement.body, prose);
      case "if": {
        const then = this.under(voice.say("if", prose.of(statement.condition)), statement.then, prose);
        const heading =
          then.length > 0
            ? voice.say("else")
            : voice.say(
                "if",
                prose.of({
                  kind: "unary",
                  operator: "not",
                  operand: statement.condition,
                  span: statement.span,
                }),
              );
        return [...then, ...(statement.otherwise ? this.under(heading, statement.otherwise, prose) : [])];
      }
      case "match": {
        const steps = statement.arms.flatMap((arm) =>
          "body" in arm ? this.under(capitalised(prose.patterns(arm.patterns)), arm.body, prose) : [],
        );
        return steps.length > 0 ? [{ text: prose.of(statement.subject), steps }] : [];
      }
      case "menu": {
        const steps = statement.options.flatMap((option) => {
          if (!("body" in option)) return [];
          const name = capitalised(voice.name(option.name.text));
          const heading = option.condition
            ? `${name}, ${voice.say("when", prose.of(option.condition))}`
            : name;
          return this.under(heading, option.body, prose)[0] ?? { text: heading };
        });
        return [{ text: voice.say("choose"), steps }];
      }
      case "evaluate":
        return this.isBookkeeping(statement.value) ? [] : [{ text: prose.of(statement.value) }];
      case "let":
        return detail(() => voice.say("let", voice.name(statement.name.text), prose.of(statement.value)));
      case "assign":
        return detail(() => this.change(statement, prose));
      case "return":
        return statement.value ? this.result(statement.value, prose) : [{ text: voice.say("stop") }];
      case "require":
        return detail(() => voice.say("require", prose.of(statement.condition)));
      case "note":
        return detail(() => voice.sentence(statement.message.text));
      case "stop":
        return [{ text: voice.say("stop") }];
      case "broken":
      case "source":
      case "assumed":
      case "amended":
      case "expect":
      case "dice":
      case "answers":
        return [];
    }
  }
}
