import type * as ast from "../../../grammar/ast/index.js";
import { docComment } from "../../../grammar/parse.js";
import { rowsOf } from "../../../grammar/rows.js";
import { textOf } from "../../../grammar/text/source.js";
import { placeholdersIn } from "../../resolve/placeholders.js";
import { check } from "../state/checkers.js";
import type { Ruleset } from "../state/ruleset.js";
import { Scope } from "../state/scope.js";

function checkItem({ kind, item }: ast.SheetItem, ruleset: Ruleset): void {
  const { rules, constants, options } = ruleset.symbols;
  if (kind === "shown") {
    if (![rules, constants, options].some((names) => names.has(item.text)))
      ruleset.unknown("rule or constant", item, [...rules.keys(), ...constants.keys(), ...options.keys()]);
    return;
  }
  ruleset.displayed.add(item.text);
  for (const [name, field] of placeholdersIn(item) as [ast.Word, ast.Word?][]) {
    if (!constants.has(name.text)) ruleset.unknown("constant", name, constants.keys());
    else if (field)
      ruleset.report("misplaced", field.span, {
        what: "A field",
        where: "in a rule's sentence, and a sheet's takes only constants",
      });
    else check({ kind: "name", ...name }, Scope.of(ruleset, "", "fixed"));
  }
}

/** Comments and captions are printed on the reference sheet, so they can be translated too. */
function printedTexts(declaration: ast.Declaration): (string | undefined)[] {
  const fields = "fields" in declaration ? declaration.fields : [];
  const header = declaration.kind === "table" ? rowsOf(declaration)[0] : undefined;
  return [
    ...[declaration, ...fields].map(({ span }) => docComment(span)),
    ...(header?.cells.map(({ span }) => textOf(span)) ?? []),
  ];
}

export function checkSheet(ruleset: Ruleset): void {
  const { symbols, displayed } = ruleset;
  for (const { title, lines } of symbols.all("sheet")) {
    displayed.add(title.text);
    for (const line of lines) if (line.kind !== "broken") checkItem(line, ruleset);
  }
  for (const text of symbols.declarations.flatMap(printedTexts)) if (text) displayed.add(text);
}
