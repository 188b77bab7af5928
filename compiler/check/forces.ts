import type { Expression, ForceCheck, Message, RuleOf, Site, Statement } from "../../runtime/core/index.js";
import * as build from "./build.js";
import type { BuiltInCall } from "./built-ins.js";
import { citationsOf } from "./citations.js";
import { checkAs } from "./expressions.js";
import { checkBody } from "./rules.js";
import type { Ruleset } from "./ruleset.js";
import { read, Scope } from "./scope.js";

const FOUND = { name: "breaches.found", type: build.listOf(build.TEXT) };

const ruleName = (index: number): string => `force.${index + 1}`;

export function noteBreach({ text, values }: Message, site: Site): Statement {
  const names = build.list(
    values.map(({ name }) => build.text(name)),
    build.TEXT,
  );
  const labels = build.list(
    values.map(({ value }) => value),
    build.UNKNOWN,
  );
  const breach = build.apply("breach", [build.text(text), names, labels], build.TEXT, site);
  return {
    kind: "assign",
    name: FOUND.name,
    value: build.apply("joined", [read(FOUND), build.list([breach], build.TEXT)], FOUND.type, site),
  };
}

/** Each becomes a rule that takes `side` and gives its breaches. */
export function checkForces(ruleset: Ruleset): ForceCheck<RuleOf<"routine">>[] {
  return ruleset.symbols.all("force").map(({ title, body, citations, span }, index) => {
    const scope = Scope.of(ruleset, "force", "force", build.NOTHING);
    const { name } = scope.declare({ text: "side", span: title.span }, build.SIDE, "parameter");
    ruleset.displayed.add(title.text);
    const heading = {
      name: ruleName(index),
      role: "force",
      parameters: [{ name, type: build.SIDE }],
      returns: FOUND.type,
      site: scope.site(span),
      citations: citationsOf(citations, ruleset),
    } as const;
    const start: Statement = { kind: "let", ...FOUND, value: build.list([], build.TEXT) };
    const lines = [start, ...checkBody(body, title, scope), { kind: "return", value: read(FOUND) } as const];
    return { title: title.text, test: { kind: "routine", heading, body: lines } };
  });
}

/** The sentences of every breach by one side, for an example. */
export function breaches({ given, scope, node, site }: BuiltInCall): Expression {
  if (!scope.servesExamples) scope.requireRole("example", "breaches(...)", node.span);
  return build.sharing(scope, checkAs(given[0], build.SIDE, "What breaches is given", scope), (side) => {
    const each = scope.ruleset.symbols.all("force").map((_, index): Expression => ({
      kind: "call",
      callee: ruleName(index),
      operands: [side],
      type: FOUND.type,
    }));
    const all = build.apply("flattened", [build.list(each, FOUND.type)], FOUND.type, site);
    return build.apply("breachSentences", [all], FOUND.type, site);
  });
}
