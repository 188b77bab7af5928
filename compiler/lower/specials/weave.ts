// Puts the clauses that are `in` a rule into it: lines added or ignored, results replaced, and bans.
import {
  rewrite,
  type Block,
  type Expression,
  type Heading,
  type Program,
  type Rule,
  type RuleOf,
} from "../../../runtime/core/index.js";
import type { Effect } from "../../tree/specials.js";
import { BOOLEAN, TEXT, widened } from "../../tree/types.js";
import * as build from "../base/build.js";
import { lowerMessage } from "../constructs/messages.js";
import { entryOf, linesAdded, NOBODY, withLinesInOrder } from "./added-lines.js";
import { giveBack, letBe } from "./dispatch.js";
import type { Met, Points, SpecialHook } from "./points.js";
import type * as typed from "../../tree/index.js";

type Doing<Does extends Effect["does"]> = SpecialHook & { effect: { does: Does } };

type Takes = Pick<typed.RuleOf<"table">, "takes">;

const printedName = (table: string): string => `${table}.printed`;

function doing<Does extends Effect["does"]>(does: Does, hooks: readonly SpecialHook[]): Doing<Does>[] {
  return hooks.filter((hook): hook is Doing<Does> => hook.effect.does === does);
}

/** `then` for those who may hold one of the special rules, and `otherwise` for the rest. */
function ifHeld({ when }: Met, then: Expression, otherwise: Expression): Expression {
  return build.isLiteral(when) ? then : build.choose(when, then, otherwise);
}

function withLines(rule: RuleOf<"modifiers">, hooks: readonly SpecialHook[], points: Points): Rule {
  const { heading: of } = rule;
  const ignoring = doing("ignore", hooks);
  const ignorers = new Map(
    [...new Set(ignoring.flatMap(({ effect }) => effect.lines))].map((line) => {
      const met = points.meet({
        name: `${of.name}.ignoring.${line}`,
        of,
        hooks: ignoring.filter(({ effect }) => effect.lines.includes(line)),
        carries: NOBODY.type,
        code: ({ special }, { soFar }) => [
          giveBack({ kind: "otherwise", left: soFar, right: build.text(special), type: TEXT }),
        ],
      });
      return [line, ifHeld(met, met.run(NOBODY), NOBODY)];
    }),
  );
  const lines = rule.lines.map((group, at) =>
    group.map((line, index) => {
      const ignoredBy = ignorers.get(of.groups[at]?.lines[index]?.name ?? "");
      return ignoredBy ? { ...line, ignoredBy } : line;
    }),
  );
  const adding = doing("add", hooks);
  if (adding.length === 0) return { ...rule, lines };
  if (of.running) return withLinesInOrder({ ...rule, lines }, adding, ignorers, points);
  const added = linesAdded(`${of.name}.added`, of, adding, ignorers, points);
  return { ...rule, heading: { ...of, added: adding.map(entryOf) }, lines, added };
}

function withResultReplaced(
  body: Block,
  of: Heading,
  hooks: readonly Doing<"replace">[],
  points: Points,
): Block {
  const [first] = hooks;
  if (!first) return body;
  const carries = widened(of.returns);
  const met = points.meet({
    name: `${of.name}.result`,
    of,
    hooks,
    carries,
    before: ({ effect }: Doing<"replace">, { frame, soFar }) => [
      letBe(frame.declare(effect.original), soFar),
    ],
    code: (hook: Doing<"replace">, leaf) => {
      const { original: variable, value } = hook.effect;
      return [
        giveBack(
          points.clause(hook, leaf, carries, { variable, value: leaf.soFar }, (frame) => [
            giveBack(frame.of(value)),
          ]),
        ),
      ];
    },
  });
  // Only the last result has to be in the rule's range, or the order of two additions would matter.
  const frame = points.dispatcher.newFrame(first.given);
  const fitted = (result: Expression): Expression =>
    frame.with({ subject: met.run(result) }, first.effect.fitted);
  return rewrite(body, (node) => {
    if (node.kind !== "return" || !node.value) return node;
    const replaced = giveBack(fitted(node.value));
    return build.isLiteral(met.when) ? replaced : [build.when(met.when, replaced), node];
  });
}

function bans(of: Heading, hooks: readonly Doing<"forbid">[], points: Points): Block {
  if (hooks.length === 0) return [];
  const test = points.meet({
    name: `${of.name}.forbidden`,
    of,
    hooks,
    carries: BOOLEAN,
    code: () => [giveBack(build.truth(true))],
  });
  const reason = points.meet({
    name: `${of.name}.refusal`,
    of,
    hooks,
    carries: BOOLEAN,
    code: ({ effect, at: { site } }: Doing<"forbid">, { frame }) => [
      { kind: "refuse", message: lowerMessage(effect.message, frame), site },
    ],
  });
  // A guard is read for its `refuse`. Working out this one's value refuses first, in the special rule's own words.
  const message = { text: "{reason}", values: [{ name: "reason", value: reason.run(build.truth(false)) }] };
  return [
    build.when(build.both(test.when, test.run(build.truth(false))), {
      kind: "refuse",
      message,
      site: of.site,
    }),
  ];
}

/** The rule with its special rules in it. A table is kept as it is printed, behind a definition of its name. */
function woven(rule: Rule & Takes, hooks: readonly SpecialHook[], points: Points): Rule[] {
  if (hooks.length === 0 || rule.kind === "question") return [rule];
  if (rule.kind === "modifiers") return [withLines(rule, hooks, points)];
  const { name, parameters: keys, returns, site } = rule.heading;
  const replacing = doing("replace", hooks);
  if (rule.kind === "routine") {
    const body = withResultReplaced(rule.body, rule.heading, replacing, points);
    return [{ ...rule, body: [...bans(rule.heading, doing("forbid", hooks), points), ...body] }];
  }
  const { takes: parameters = keys, ...table } = rule;
  const heading = { name, role: "define", parameters, returns, site, citations: [] } as const;
  const printed = { ...table, heading: { ...rule.heading, name: printedName(name), copyOf: name } };
  const lookUp = giveBack(build.call(printed.heading.name, keys.map(build.read), returns));
  const body = withResultReplaced([lookUp], heading, replacing, points);
  return [{ kind: "routine", heading, body, ...(rule.doc !== undefined && { doc: rule.doc }) }, printed];
}

export function withSpecialsIn(
  rules: readonly (Rule & Takes)[],
  hooks: readonly SpecialHook[],
  points: Points,
): Rule[] {
  const inside = hooks.filter(({ event }) => event.when === "in");
  return rules.flatMap((rule) =>
    woven(
      rule,
      inside.filter(({ event }) => event.rule === rule.heading.name),
      points,
    ),
  );
}

/** `allowed(...)` asks of the table as it is printed. */
export function askingPrinted<Code>(code: Code, headingOf: (rule: string) => Heading | undefined): Code {
  return rewrite(code, (node) => {
    if (node.kind !== "allowed") return node;
    const [whole, printed] = [headingOf(node.table), headingOf(printedName(node.table))];
    if (!printed) return node;
    const isKey = whole?.parameters.map(({ name }) => printed.parameters.some((key) => key.name === name));
    return { ...node, table: printed.name, operands: node.operands.filter((_, at) => isKey?.[at]) };
  });
}

export function withPrintedTablesAsked(program: Program): Program {
  const rules = new Map(program.rules.map((rule) => [rule.heading.name, rule.heading]));
  const asked = <Code>(code: Code): Code => askingPrinted(code, (name) => rules.get(name));
  if (!program.rules.some(({ kind, heading }) => kind === "table" && heading.copyOf)) return program;
  const { rules: own, examples, exampleRules, sequence } = program;
  return { ...program, ...asked({ rules: own, examples, exampleRules, ...(sequence && { sequence }) }) };
}
