import type {
  DeclarationOf,
  ModifierEntry,
  ModifierLine,
  SpecialLine,
  Word,
} from "../../grammar/ast/index.js";
import { modifierLines } from "../../grammar/rows.js";
import { suggest } from "../diagnostics/reporter.js";
import type { Claims } from "./claims.js";
import type { Layers } from "./layers.js";
import type { SpecialDeclaration } from "./specials.js";

type List = DeclarationOf<"modifiers">;

function replaced(
  entries: readonly ModifierEntry[],
  name: string,
  by: readonly ModifierLine[],
): ModifierEntry[] {
  return entries.flatMap((entry): readonly ModifierEntry[] => {
    if (entry.kind !== "group") return entry.kind === "line" && entry.name.text === name ? by : [entry];
    const lines = replaced(entry.lines, name, by);
    return modifierLines(lines).length > 0 ? [{ ...entry, lines }] : [];
  });
}

const addsLineTo = (list: string, line: SpecialLine): boolean =>
  line.kind === "clause" && line.rule.text === list && line.effect.does === "value";

const namesIn = (entry: List["lines"][number]): Word[] =>
  (entry.kind === "removal" ? [entry] : modifierLines([entry])).map(({ name }) => name);

/** The line that a special rule adds to a list has its name, and an amendment replaces or removes it as any other. */
export function withoutAmendedLines(
  special: SpecialDeclaration,
  amendments: readonly List[],
  layers: Layers,
): SpecialDeclaration {
  const naming = amendments.filter(({ lines }) =>
    lines.flatMap(namesIn).some(({ text }) => text === special.name.text),
  );
  const isAmended = (line: SpecialLine): boolean =>
    naming.some(({ name }) => addsLineTo(name.text, line) && !layers.buildsOn(line.span, name.span));
  return naming.length > 0
    ? { ...special, lines: special.lines.filter((line) => !isAmended(line)) }
    : special;
}

/** A line takes the place of the one of its name, or is added. A group is added, and takes its lines with it. */
export function amendModifiers(
  base: List,
  amendment: List,
  specials: readonly SpecialDeclaration[],
  claims: Claims,
): List {
  const { layers } = claims.symbols;
  const list = base.name.text;
  const citations = [...base.citations];
  const general = [
    ...amendment.citations,
    ...amendment.lines.filter((entry) => entry.kind === "source" || entry.kind === "assumed"),
  ];
  const credited = (line: ModifierLine): ModifierLine => ({
    ...line,
    citations: [layers.credit(line.span), ...(general as List["citations"]), ...line.citations],
  });
  const added = specials
    .filter((special) => special.lines.some((line) => addsLineTo(list, line)))
    .map(({ name }) => name.text);
  let lines = base.lines;
  for (const entry of amendment.lines) {
    const named = namesIn(entry);
    if (!named.every((name) => claims.claim(`The modifier ${name.text} of ${list}`, name.span))) continue;
    const known = modifierLines(lines).map(({ name }) => name.text);
    if (entry.kind === "line" && known.includes(entry.name.text))
      lines = replaced(lines, entry.name.text, [credited(entry)]);
    else if (entry.kind === "line") lines = [...lines, credited(entry)];
    else lines = named.reduce((left, name) => replaced(left, name.text, []), lines);
    if (entry.kind === "group")
      lines = [
        ...lines,
        { ...entry, lines: entry.lines.map((inner) => (inner.kind === "line" ? credited(inner) : inner)) },
      ];
    if (entry.kind !== "removal") continue;
    citations.push(layers.credit(entry.span));
    const { text: name, span } = entry.name;
    const removable = [...new Set([...known, ...added])];
    if (!removable.includes(name))
      claims.reporter.report("unknown-part", span, {
        owner: list,
        what: "modifier",
        name,
        known: removable,
        suggestion: suggest(name, removable),
      });
  }
  const limits = (["keep", "atLeast", "atMost"] as const).filter(
    (part) =>
      amendment[part] &&
      claims.claim(
        `The ${{ keep: '"keep"', atLeast: '"at least"', atMost: '"at most"' }[part]} of ${list}`,
        amendment.name.span,
      ),
  );
  if (limits.length > 0) citations.push(layers.credit(amendment.name.span));
  return { ...base, ...Object.fromEntries(limits.map((part) => [part, amendment[part]])), lines, citations };
}
