// The special rules that a card has to explain.
import { someNode } from "../../../compiler/tree/walk.js";
import type { Step } from "../../../compiler/wording/model.js";
import type { Subject } from "../../../compiler/wording/subject.js";
import type { Voice } from "../../../compiler/wording/voice.js";
import {
  asPrinted,
  type RecordValue,
  type Special,
  type SpecialRule,
  type Value,
} from "../../../runtime/core/index.js";
import { capitalised } from "../../../runtime/explain/index.js";
import type { Member } from "../armies/fields.js";
import { StartingHoldings } from "./starting-holdings.js";

export class HeldRules {
  private readonly rules: ReadonlyMap<string, SpecialRule>;
  private readonly holdings: StartingHoldings;

  constructor(
    private readonly checked: Subject,
    private readonly voice: Voice,
    game: RecordValue | undefined,
  ) {
    const { program } = checked;
    this.rules = new Map(
      program.schema.specials?.filter(({ removed }) => !removed).map((rule) => [rule.name, rule]),
    );
    this.holdings = new StartingHoldings(checked, game);
  }

  heldBy(member: Member): Special[] {
    return this.holdings.of(member).filter(({ rule }) => this.rules.has(rule));
  }

  label({ rule, values }: Special): string {
    const shown = this.valuesOf({ rule, values })
      .map((text, at) => text && asPrinted(text, at, this.rules.get(rule)))
      .filter(Boolean);
    return [
      capitalised(this.voice.name(rule)),
      ...(shown.length > 1 ? [`(${shown.join(", ")})`] : shown),
    ].join(" ");
  }

  /** Each once, and after them those that they give. */
  explained(held: readonly Special[]): Step[] {
    const { voice } = this;
    const found = new Map<string, { special: Special; giver?: string }>(
      held.map((special) => [this.label(special), { special }]),
    );
    for (const [giver, { special }] of found)
      for (const given of this.givenBy(special.rule))
        if (!found.has(this.label(given))) found.set(this.label(given), { special: given, giver });
    const noneEnforced =
      found.size > 1 && [...found.values()].every(({ special }) => !this.rules.get(special.rule)?.enforced);
    const steps = new Map<string, Step>();
    for (const [label, { special, giver }] of found) {
      const { text = "", enforced, parameters } = this.rules.get(special.rule) as SpecialRule;
      const values = this.valuesOf(special);
      const fill = (name: string): string => {
        const at = parameters.findIndex((parameter) => parameter.name === name);
        return at < 0 ? `{${name}}` : (values[at] ?? `[${voice.name(name)}]`);
      };
      const remarks = [
        giver && voice.say("givenBy", giver),
        !enforced && !noneEnforced && voice.say("leftToPlayers"),
      ];
      const step = { text: voice.sentence(text, fill), detail: remarks.filter(Boolean).join("; ") };
      // A sentence that has no place for a value serves for them all.
      const key = JSON.stringify([special.rule, step]);
      steps.set(key, { ...step, term: [steps.get(key)?.term, label].filter(Boolean).join(", ") });
    }
    return [
      ...steps.values(),
      ...(noneEnforced ? [{ text: "", detail: voice.say("allLeftToPlayers") }] : []),
    ];
  }

  private valuesOf({ rule, values }: Special): string[] {
    const { parameters } = this.rules.get(rule) as SpecialRule;
    return parameters
      .slice(0, values.length)
      .map(({ type }, at) => this.voice.value(values[at] as Value, type));
  }

  /** With their values, where those are fixed. */
  private givenBy(rule: string): Special[] {
    const { hooks, holdings } = this.checked.tree;
    const fixed: Special[] = [];
    const code = [
      holdings.auras.filter(({ special }) => special === rule).map(({ given }) => given),
      hooks.filter((hook) => hook.kind !== "reaction" && hook.special === rule),
    ];
    someNode(code, (node) => {
      if (node.kind === "literal" && node.type.kind === "special")
        fixed.push(node.value as object as Special);
      const [name, values] = node.kind === "primitive" && node.name === "makeSpecial" ? node.operands : [];
      const items = values?.kind === "list" ? values.items : [];
      if (name?.kind === "literal" && items.length > 0 && items.every((item) => item.kind === "literal"))
        fixed.push({ rule: name.value as string, values: items.map(({ value }) => value) });
      return false;
    });
    return (this.rules.get(rule)?.gives ?? [])
      .filter((name) => this.rules.has(name))
      .flatMap((name) =>
        fixed.some((each) => each.rule === name)
          ? fixed.filter((each) => each.rule === name)
          : [{ rule: name, values: [] }],
      );
  }
}
