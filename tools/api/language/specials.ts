// What an editor offers in a special rule, and where one is given or taken.
import { withoutNone } from "../../../compiler/tree/types.js";
import type * as ast from "../../../grammar/ast/index.js";
import { visit } from "../../../grammar/walk.js";
import type { Analysis } from "./analysis.js";
import type { Completion } from "./completion.js";
import { isInText, keywords } from "./next-words.js";

// prettier-ignore
const OPENINGS = [
  "as", "immune to", "held by", "applies before", "applies after", "applies first", "applies last",
  "highest counts", "lowest counts", "each counts", "source", "assumed",
];

/** Those that a list could name for this holder, or with none given, all. */
export function specialsFor({ symbols, tree }: Analysis, holder?: string): Completion[] {
  return (tree?.schema.specials ?? [])
    .filter(({ removed }) => !removed)
    .filter(({ holders, heldByTest }) => holder === undefined || (holders.includes(holder) && !heldByTest))
    .map(({ name, parameters, holders }) => {
      const takes = parameters.length > 0 ? `(${parameters.map((each) => each.name).join(", ")}) ` : "";
      const doc = symbols?.specials.get(name)?.sentence?.text;
      return { label: name, role: "special", detail: `${takes}for ${holders.join(", ")}`, doc };
    });
}

/** The names that rules have for a record that may hold this special rule. */
function holderNames(special: string, { tree, symbols }: Analysis): Completion[] {
  const holders = symbols?.specials.get(special)?.holders.map(({ text }) => text) ?? [];
  return (tree?.rules ?? [])
    .flatMap(({ heading }) => heading.parameters)
    .flatMap(({ name, type }) => {
      const inner = withoutNone(type);
      const fits = inner.kind === "record" && holders.includes(inner.name);
      return fits ? { label: name, role: "parameter", detail: inner.name } : [];
    });
}

function moments({ tree }: Analysis, mayBeNext: boolean): Completion[] {
  return [
    ...keywords(["turn", ...(mayBeNext ? ["next turn"] : []), "phase"]),
    ...(tree?.holdings.phases ?? []).map((label): Completion => ({ label, role: "phase" })),
  ];
}

function isInSteps(special: ast.Node, offset: number): boolean {
  let found = false;
  visit(special, (node) => {
    const line = node as ast.SpecialLine;
    found ||=
      line.kind === "clause" && "body" in line.effect && line.span.start < offset && offset < line.span.end;
  });
  return found;
}

/** Undefined where the checker can say. `lead` is the line up to `offset`, where the word at the cursor starts. */
export function specialCompletions(
  lead: string,
  offset: number,
  within: ast.RuleFile["declarations"][number] | undefined,
  analysis: () => Analysis,
): Completion[] | undefined {
  const [, timing] = /\b(until end of|resets each|(?<=^\s*)end of)\s+$/.exec(lead) ?? [];
  if (timing && !isInText(lead)) return moments(analysis(), timing.startsWith("until"));
  if (/^((remove|amend)\s+special|\s+take)\s+$/.test(lead)) return specialsFor(analysis());
  if (within?.kind !== "special" || isInSteps(within, offset)) return undefined;
  if (lead.trim() === "") return keywords(OPENINGS);
  if (/^\s*as\s+$/.test(lead)) return holderNames(within.name.text, analysis());
  if (/^\s*as\s+\S+\s+$/.test(lead)) return keywords(["in", "before", "after", "gives"]);
  if (/^\s*as\s+\S+\s+gives\s+$/.test(lead)) return specialsFor(analysis());
  return /^\s*applies\s+$/.test(lead) ? keywords(["before", "after", "first", "last"]) : undefined;
}

/** The words that may stand in place of a value, after the colon of a clause. */
export function effectWords(lead: string, { symbols }: Analysis): Completion[] {
  const [, rule = ""] = /^\s*as\s+\S+\s+in\s+([^\s:]+)\s*:\s*$/.exec(lead) ?? [];
  const kind = symbols?.rules.get(rule)?.kind;
  return keywords(
    kind === "modifiers" ? ["ignore"] : kind === "action" || kind === "procedure" ? ["forbid"] : [],
  );
}
