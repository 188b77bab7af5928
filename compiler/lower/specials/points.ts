// The clauses that meet at one point of one rule, as a rule that runs them.
import type { Block, Expression, Heading, Type } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import type { Records } from "../../tree/records.js";
import { HOLDINGS, SPECIAL } from "../../tree/specials.js";
import { NOTHING, TEXT } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Frame } from "../base/frame.js";
import { labelOf } from "../constructs/messages.js";
import { Dispatcher, giveBack, letBe, valuesIn, type Leaf } from "./dispatch.js";
import { Gatherer, type Sources } from "./gather.js";

export type SpecialHook = typed.Hook & { kind: "special" };

export interface Meeting {
  readonly name: string;
  readonly of: Heading;
  readonly hooks: readonly SpecialHook[];
  readonly carries: Type;
  /** What every clause is told besides the rule's own values. */
  readonly told?: typed.Variable | undefined;
  /** The lines for a clause whose test has passed. */
  code(hook: SpecialHook, leaf: Leaf): Block;
  /** Lines that come before its test. */
  before?(hook: SpecialHook, leaf: Leaf): Block;
}

export interface Met {
  /** It fails for those who hold none of the special rules, and is quick. */
  readonly when: Expression;
  /** Runs the clauses, given what the first of them is handed. */
  run(...handed: Expression[]): Expression;
}

/** Each different holder among some hooks, with the special rules that are wanted of it. */
function holdersIn(hooks: readonly SpecialHook[]): { holder: typed.Expression; hooks: SpecialHook[] }[] {
  const holders = new Map<string, { holder: typed.Expression; hooks: SpecialHook[] }>();
  for (const hook of hooks) {
    const found = holders.get(hook.path) ?? { holder: hook.holder, hooks: [] };
    holders.set(hook.path, found);
    found.hooks.push(hook);
  }
  return [...holders.values()];
}

const namesOf = (hooks: readonly SpecialHook[]): string[] => [
  ...new Set(hooks.map(({ special }) => special)),
];

export class Points {
  readonly dispatcher: Dispatcher;
  readonly gatherer: Gatherer;
  /** For the rule of each event, the quick test without which it does nothing, and the values that the test reads. */
  readonly eventTests = new Map<string, { when: Expression; of: Heading }>();
  private readonly counts = new Map<string, number>();

  constructor(
    { holdings, records }: { holdings: Sources; records: Records },
    newFrame: Dispatcher["newFrame"],
  ) {
    this.dispatcher = new Dispatcher(newFrame);
    this.gatherer = new Gatherer(holdings, records, this.dispatcher);
  }

  meet(meeting: Meeting): Met {
    const { name, of, hooks, carries, told } = meeting;
    const { dispatcher, gatherer } = this;
    const given = [...(hooks[0] as SpecialHook).given, ...(told ? [told] : [])];
    const frame = dispatcher.newFrame();
    const parameters = given.map((variable) => frame.declare(variable));
    const soFar = carries === NOTHING ? undefined : frame.local("so_far", carries);
    const holders = holdersIn(hooks).map((each) => ({ ...each, held: frame.local("held", HOLDINGS) }));
    const places = new Map(holders.flatMap((each, at) => each.hooks.map((hook) => [hook, at] as const)));
    const point = {
      name,
      site: of.site,
      given,
      carries,
      clauses: hooks.map((hook) => [hook.special, places.get(hook) ?? 0, hook.repeats] as const),
      code: (clause: number, leaf: Leaf): Block => {
        const hook = hooks[clause] as SpecialHook;
        const declared = [
          ...valuesIn(leaf.special, hook.values, leaf.frame),
          ...(meeting.before?.(hook, leaf) ?? []),
        ];
        const test = leaf.frame.of(hook.condition);
        const lines: Block = [
          { kind: "evaluate", value: build.apply("applying", [leaf.special], NOTHING) },
          ...meeting.code(hook, leaf),
        ];
        return [
          ...declared,
          ...(build.isLiteral(test) && test.value === true ? lines : [build.when(test, ...lines)]),
        ];
      },
    };
    dispatcher.add(name, of.site, [...parameters, soFar ?? []].flat(), carries, [
      ...holders.map((each) => letBe(each.held, gatherer.held(frame.of(each.holder), namesOf(each.hooks)))),
      ...dispatcher.running(
        point,
        holders.map(({ held }) => build.read(held)),
        parameters.map(build.read),
        soFar,
        frame,
      ),
      ...(soFar ? [giveBack(build.read(soFar))] : []),
    ]);
    const tests = holders.map((each) => gatherer.mayHold(frame.of(each.holder), namesOf(each.hooks)));
    return {
      when: tests.some(build.isLiteral) ? build.truth(true) : tests.reduce(build.either),
      run: (...handed) => build.call(name, [...of.parameters.map(build.read), ...handed], carries),
    };
  }

  /** Calls a clause as a rule of its own, so that a trace has it by its name. `handed` is a result that it is told. */
  clause(
    hook: SpecialHook,
    leaf: Leaf,
    returns: Type,
    handed: { variable: typed.Variable; value: Expression } | undefined,
    body: (frame: Frame) => Block,
  ): Expression {
    const { special: copyOf, at, citations } = hook;
    const frame = this.dispatcher.newFrame();
    const holder = leaf.frame.of(hook.holder);
    const label = labelOf(
      holder.type.kind === "optional" ? build.definitely(holder, at) : holder,
      at,
      leaf.frame,
    );
    const special = frame.local("special", SPECIAL);
    const shown = [
      special,
      frame.local("holder", label.type.kind === "member" ? label.type : TEXT),
      ...(handed ? [frame.declare(handed.variable)] : []),
    ];
    const parameters = [...shown, ...hook.given.map((variable) => frame.declare(variable))];
    const name = `${copyOf}.${hook.event.when}.${hook.event.rule}.${this.count(hook)}`;
    const lines = [...valuesIn(build.read(special), hook.values, frame), ...body(frame)];
    this.dispatcher.rules.push({
      kind: "routine",
      heading: {
        name,
        copyOf,
        role: "special",
        shown: shown.length,
        parameters,
        returns,
        site: at.site,
        citations,
      },
      body: lines,
    });
    const operands = [
      leaf.special,
      label,
      ...(handed ? [handed.value] : []),
      ...leaf.given.slice(0, hook.given.length),
    ];
    return build.call(name, operands, returns);
  }

  private count({ special }: SpecialHook): number {
    const count = (this.counts.get(special) ?? 0) + 1;
    this.counts.set(special, count);
    return count;
  }
}
