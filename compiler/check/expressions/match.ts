import * as ast from "../../../grammar/ast/index.js";
import type { Span } from "../../../grammar/text/source.js";
import { describeType, type KeySet, type Type } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import { between, domainOf, intersect, isEmpty, NO_KEYS, subtract, union } from "../../tree/key-sets.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { agree } from "../types/coerce.js";
import { keyTexts } from "../types/key-texts.js";
import { asOptional, pathOf } from "../types/optionals.js";
import { isWildcard, keysOf } from "../types/patterns.js";

interface Arm<Body> {
  readonly keys: KeySet;
  readonly body: Body;
  readonly scope: Scope;
}

interface Match<Body> {
  readonly span: Span;
  readonly subject: ast.Expression;
  readonly arms: readonly (ast.Arm<Body> | ast.Broken)[];
}

/** Checks that the lines cover every value.  The first that fits wins. */
export function casesOf<Body>(
  { span, subject: node, arms }: Match<Body>,
  scope: Scope,
): [Expression, Arm<Body>[]] {
  const { ruleset } = scope;
  let subject = asOptional(check(node, scope));
  const domain = domainOf(subject.type, ruleset.kinds);
  if (!domain && !build.isBroken(subject))
    ruleset.report("bad-key", node.span, { type: describeType(subject.type) });
  const everything = subject.type.kind === "length" ? between(-Infinity, Infinity) : (domain ?? NO_KEYS);
  let sound = domain !== undefined && !arms.some(ast.isBroken);
  let covered = NO_KEYS;
  const cases = arms.flatMap((arm): Arm<Body>[] => {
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
  const bodies = cases.map(({ keys }, index) => ({ keys, body: values[index] as Expression }));
  return { kind: "match", subject, cases: bodies, site: scope.site(node.span), type };
}
