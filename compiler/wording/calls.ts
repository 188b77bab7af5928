// Calls of rules and built-in functions, in words.
import type * as ast from "../../grammar/ast/index.js";
import type { Phrase } from "./phrases.js";
import type { Prose } from "./prose.js";

type Call = ast.ExpressionOf<"call">;

const OF_SEVERAL = ["min", "max", "worst", "best", "count", "sum"];
const OF_ONE_OR_TWO = ["round_down", "round_up", "round", "abs", "distance", "worsen", "improve", "pool"];

function builtIn({ callee: { text: name }, arguments: given }: Call, prose: Prose): string | undefined {
  const { voice } = prose;
  const [first, second] = given.map(({ value }) => value);
  if (name === "original") return voice.say("original");
  if (!first) return undefined;
  if (OF_SEVERAL.includes(name))
    return voice.say(
      name as Phrase,
      second
        ? voice.list(
            given.map(({ value }) => prose.operand(value, 3)),
            "and",
          )
        : prose.of(first),
    );
  if (OF_ONE_OR_TWO.includes(name))
    return voice.say(name as Phrase, prose.of(first), second ? prose.of(second) : 1);
  if (name === "first" || name === "last")
    return voice.say(second ? `${name}Few` : name, prose.of(first), second ? prose.of(second) : 1);
  if (name === "roll") return prose.of(first);
  if (name === "any" && !(first.kind === "query" && first.yields)) return voice.say("some", prose.of(first));
  if ((name !== "all" && name !== "any") || first.kind !== "query") return undefined;
  const { selection, yields } = first;
  const [inner, from] = [prose.assuming(selection.variable), prose.of(selection.from)];
  const test = yields ?? selection.where;
  return (
    test &&
    voice.say(
      name === "all" ? "all" : "anyOf",
      yields ? inner.selection(selection, from) : from,
      inner.of(test),
    )
  );
}

/** The values that a reader needs: all but a lone one that is only passed on. A yes or a no is said by its parameter. */
export function valuesTold({ callee, arguments: given }: Call, prose: Prose, from = 0): string {
  const { voice } = prose;
  const parameters = prose.checked.symbols.rules.get(callee.text)?.parameters;
  const told = given.flatMap(({ name: label, value }, index) => {
    if (index < from || prose.isUnspoken(value)) return [];
    const [name, known] = [label?.text ?? parameters?.[index]?.name.text, prose.fixed(value)?.value];
    if (name !== undefined && typeof known === "boolean")
      return [prose.claim(undefined, voice.name(name), !known)];
    return [label ? voice.say("case", voice.name(label.text), prose.of(value)) : prose.of(value)];
  });
  return told.length > 0 ? ` (${told.join(", ")})` : "";
}

export function callInWords(node: Call, denied: boolean, prose: Prose): string {
  const { voice } = prose;
  const [name, first] = [node.callee.text, node.arguments[0]?.value];
  const isOwn = prose.callsRule(node);
  if (!isOwn && denied && name === "any" && first && !(first.kind === "query" && first.yields))
    return voice.say("noneOf", prose.of(first));
  const worded = isOwn ? undefined : builtIn(node, prose);
  if (worded !== undefined) return denied ? voice.say("not", `(${worded})`) : worded;
  if (!isOwn && name === "changed" && first) return prose.of(first) + valuesTold(node, prose, 1);
  if (prose.typeOf(node)?.kind !== "boolean") return voice.name(name) + valuesTold(node, prose);
  const subject =
    first && !node.arguments[0]?.name && prose.typeOf(first)?.kind === "record" ? first : undefined;
  return prose.claim(subject, voice.name(name), denied) + valuesTold(node, prose, subject ? 1 : 0);
}
