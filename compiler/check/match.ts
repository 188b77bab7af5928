import * as ast from "../../grammar/ast/index.js";
import type { Span } from "../../grammar/text/source.js";
import {
  describeType,
  type Block,
  type Expression,
  type KeySet,
  type Type,
} from "../../runtime/core/index.js";
import * as build from "./build.js";
import { agree } from "./coerce.js";
import { check } from "./expressions.js";
import { between, domainOf, intersect, isEmpty, keyTexts, NO_KEYS, subtract, union } from "./key-sets.js";
import { asOptional, pathOf } from "./optionals.js";
import { isAmong, isWildcard, keysOf } from "./patterns.js";
import { read, type Scope } from "./scope.js";
import { checkBlock } from "./statements.js";

interface Case<Body> {
  readonly keys: KeySet;
  readonly body: Body;
  readonly scope: Scope;
}

interface Match<Body> {
  readonly span: Span;
  readonly subject: ast.Expression;
  readonly arms: readonly (ast.Arm<Body> | ast.Broken)[];
}

/** Checks that the lines cover every value. The first that fits wins, so the last needs no test. */
function casesOf<Body>({ span, subject: node, arms }: Match<Body>, scope: Scope): [Expression, Case<Body>[]] {
  const { ruleset } = scope;
  let subject = asOptional(check(node, scope));
  const domain = domainOf(subject.type, ruleset);
  if (!domain && !build.isBroken(subject))
    ruleset.report("bad-key", node.span, { type: describeType(subject.type) });
  const everything = subject.type.kind === "length" ? between(-Infinity, Infinity) : (domain ?? NO_KEYS);
  let sound = domain !== undefined && !arms.some(ast.isBroken);
  let covered = NO_KEYS;
  const cases = arms.flatMap((arm): Case<Body>[] => {
    if (ast.isBroken(arm)) return [];
    const wild =
      isWildcard(arm.patterns, "otherwise", everything) || isWildcard(arm.patterns, "any", everything);
    const keys = domain && (wild ? everything : keysOf(arm.patterns, subject.type, "A case", ruleset));
    const fresh = subtract(intersect(keys ?? NO_KEYS, everything), covered);
    sound &&= keys !== undefined;
    if (sound && isEmpty(fresh))
      ruleset.report("unreachable", arm.span, { what: "line", why: "no value is left for it" });
    covered = union([covered, keys ?? NO_KEYS]);
    const path = pathOf(subject);
    return [
      {
        keys: keys ?? NO_KEYS,
        body: arm.body,
        scope: scope.child(path && !fresh.values.includes(null) ? [path] : []),
      },
    ];
  });
  for (const { prose, cell } of sound && domain
    ? keyTexts(subtract(domain, covered), subject.type, ruleset)
    : []) {
    ruleset.report("match-gap", span, { values: prose, pattern: cell });
  }
  if (subject.type.kind === "length" && !isEmpty(subtract(everything, covered))) {
    subject = build.apply(
      "within",
      [subject, build.integer(0), build.NONE, build.text("The length matched, in micrometres,")],
      subject.type,
      scope.site(span),
    );
  }
  return [subject, cases];
}

export function checkMatchExpression(
  node: ast.ExpressionOf<"match">,
  scope: Scope,
  expected: Type | undefined,
): Expression {
  const [subject, cases] = casesOf(node, scope);
  let guide = expected;
  const checked = cases.map(({ body, scope: inner }) => {
    const value = check(body, inner, guide);
    guide ??= value.type;
    return { value, span: body.span };
  });
  const [values, type] = agree(checked, "Each line's value", scope);
  if (values.length === 0) return build.BROKEN;
  const site = scope.site(node.span);
  return build.sharing(scope, subject, (shared) =>
    values.reduceRight((otherwise, value, index) =>
      build.choose(isAmong(shared, cases[index]?.keys ?? NO_KEYS, site), value, otherwise, type),
    ),
  );
}

export function checkMatchStatement(node: ast.StatementOf<"match">, scope: Scope): Block {
  const [subject, cases] = casesOf(node, scope);
  const local = { name: scope.fresh("subject"), type: subject.type };
  const shared = build.isSimple(subject) ? subject : read(local);
  const bodies = cases.map(({ body, scope: inner }) => checkBlock(body, inner));
  const site = scope.site(node.span);
  const chain = bodies
    .slice(0, -1)
    .reduceRight<Block>(
      (otherwise, then, index) => [
        { kind: "if", condition: isAmong(shared, cases[index]?.keys ?? NO_KEYS, site), then, otherwise },
      ],
      bodies.at(-1) ?? [],
    );
  return shared === subject ? chain : [{ kind: "let", ...local, value: subject }, ...chain];
}
