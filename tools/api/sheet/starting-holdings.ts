// What a record holds before the game, asked of the same code that rulings use. Auras come and go, and are left out.
import * as build from "../../../compiler/lower/base/build.js";
import { framesFor } from "../../../compiler/lower/rules.js";
import { Dispatcher, giveBack } from "../../../compiler/lower/specials/dispatch.js";
import { Gatherer } from "../../../compiler/lower/specials/gather.js";
import { Builder } from "../../../compiler/tree/builder.js";
import type * as typed from "../../../compiler/tree/index.js";
import { HOLDINGS } from "../../../compiler/tree/specials.js";
import type { Subject } from "../../../compiler/wording/subject.js";
import {
  RuleError,
  SPECIALS,
  type RecordValue,
  type Rule,
  type Special,
} from "../../../runtime/core/index.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/index.js";
import { createReferee, outdoes } from "../../../runtime/referee/index.js";
import type { Member } from "../armies/fields.js";

const MET = new Builder<typed.Expression>().truth(true);

export class StartingHoldings {
  private readonly added = new Map<string, Rule>();
  private readonly interpreter: Interpreter;

  constructor(
    private readonly checked: Subject,
    private readonly game: RecordValue | undefined,
  ) {
    const source = sourceOf(checked.program);
    this.interpreter = new Interpreter({
      ...source,
      rule: (name) => this.added.get(name) ?? source.rule(name),
    });
  }

  /** Those that count, with the listed ones first. */
  of(member: Member): Special[] {
    const { value, type } = member;
    const { tests, repeats } = this.checked.tree.holdings;
    const hasList = type.fields.some(
      (field) => field.name === SPECIALS && "of" in field.type && field.type.of.kind === "special",
    );
    const listed = hasList ? (value[SPECIALS] as object as Special[]) : [];
    const byTest = tests
      .filter(({ holder }) => holder.type.kind === "record" && holder.type.name === type.name)
      .map(({ special }) => ({ rule: special, values: [] }));
    const held = [...listed, ...byTest].filter((special) => this.mayHold(member, special));
    return held.filter(
      (each, at) =>
        !repeats
          .get(each.rule)
          ?.every((way) =>
            held.some(
              (other, index) =>
                index !== at && other.rule === each.rule && outdoes(other, each, index < at, way, ""),
            ),
          ),
    );
  }

  /** A test that turns on the table may be met at any time, and an immunity that does may be lost. */
  private mayHold(member: Member, { rule }: Special): boolean {
    return this.holds(member, rule, "tested") ?? this.holds(member, rule, "taken as met") ?? true;
  }

  /** Undefined if it cannot be told before the game. */
  private holds(
    { value, type }: Member,
    special: string,
    test: "tested" | "taken as met",
  ): boolean | undefined {
    const name = `${type.name} holds ${special} ${test}`;
    if (!this.added.has(name)) this.add(name, type.name, special, test === "taken as met");
    try {
      const held = this.interpreter.call(name, [value], createReferee({ dice: [], game: this.game }));
      return (held as object as Special[]).some(({ rule }) => rule === special);
    } catch (error) {
      if (error instanceof RuleError) return undefined;
      throw error;
    }
  }

  private add(name: string, record: string, special: string, isMet: boolean): void {
    const { holdings, records } = this.checked.tree;
    const tests = holdings.tests.map((test) =>
      isMet && test.special === special ? { ...test, condition: MET } : test,
    );
    const dispatcher = new Dispatcher(framesFor(records));
    const gatherer = new Gatherer({ ...holdings, tests, auras: [] }, records, dispatcher, name);
    const holder = { name: "holder", type: { kind: "record", name: record } } as const;
    dispatcher.add(name, "", [holder], HOLDINGS, [giveBack(gatherer.held(build.read(holder), [special]))]);
    for (const rule of dispatcher.rules) this.added.set(rule.heading.name, rule);
  }
}
