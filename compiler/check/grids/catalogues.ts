// A checked catalogue is a table that is keyed by name, a constant that lists its entries, and data for reading input.
import type * as ast from "../../../grammar/ast/index.js";
import type { Catalogue, Constant } from "../../../runtime/core/index.js";
import type { CheckedCatalogue, CheckedEntry } from "../../tree/catalogues.js";
import type { RuleOf } from "../../tree/declarations.js";
import { listOf } from "../../tree/types.js";
import { citationsOf } from "../state/citations.js";
import { documented, type Ruleset } from "../state/ruleset.js";
import { entryOf } from "./entries.js";
import { listingOf, type ListedRow, type Listing } from "./listings.js";

export interface CatalogueParts {
  readonly lookUp: RuleOf<"table">;
  readonly list: Constant;
  readonly data: Catalogue;
  readonly printed: CheckedCatalogue;
}

function checkedEntry(listing: Listing, row: ListedRow, ruleset: Ruleset): CheckedEntry | [] {
  const { name, written, citations } = row;
  const entry = entryOf(listing, row, (written[0] as ast.Word).span, ruleset);
  const filled = [...row.cells].filter(([, { word }]) => word.text !== "");
  const cells = new Map(filled.map(([field, { word }]) => [field, word]));
  const amended = new Map(
    filled.flatMap(([field, { credit }]) => (credit ? [[field, credit] as const] : [])),
  );
  return entry ? { name, ...entry, written, cells, citations, amended } : [];
}

function partsOf(
  declaration: ast.DeclarationOf<"catalogue">,
  listing: Listing,
  ruleset: Ruleset,
): CatalogueParts {
  const { name, record, key, keyCaption, captions, notes } = listing;
  const entries = [...listing.rows.values()].flatMap((row) => checkedEntry(listing, row, ruleset));
  const siteOf = ({ span }: ast.Node): string => `${name} at ${ruleset.symbols.place(span)}`;
  const [site, returns, doc] = [
    siteOf(declaration),
    { kind: "record", name: record } as const,
    documented(declaration.span),
  ];
  const lookUp: RuleOf<"table"> = {
    kind: "table",
    heading: {
      name,
      role: "table",
      catalogue: true,
      parameters: [key],
      returns,
      site,
      citations: citationsOf([...declaration.citations, ...declaration.rows], ruleset),
      rows: entries.map((entry) => ({
        name: entry.name,
        site: siteOf(entry.written[0] as ast.Word),
        citations: entry.citations,
      })),
      columns: [],
    },
    rows: entries.map((entry) => ({
      keys: [{ values: [entry.name], intervals: [] }],
      cells: [{ value: entry.value }],
    })),
    columns: [],
    ...doc,
  };
  const listed = entries.map(({ name: own, value, derived = [] }) => ({
    name: own,
    value,
    ...(derived.length > 0 && { derived }),
  }));
  return {
    lookUp,
    list: {
      name,
      type: listOf(returns),
      value: entries.map(({ value }) => value),
      site,
      citations: [],
      ...doc,
    },
    data: { name, record, entries: listed },
    printed: { name, record, key, keyCaption, captions, entries, notes },
  };
}

/** Undefined if there is none, if it is of no record, or if it leads back to itself. */
export function checkedCatalogue(name: ast.Word, ruleset: Ruleset): CatalogueParts | undefined {
  const declaration = ruleset.symbols.catalogues.get(name.text);
  if (!declaration) return undefined;
  return ruleset.once("catalogue", name, () => {
    const listing = listingOf(name, ruleset);
    const parts = listing && partsOf(declaration, listing, ruleset);
    if (listing?.isWhole && parts?.data.entries.length === listing.rows.size)
      ruleset.faultless.set(name.text, parts.lookUp);
    return parts;
  });
}
