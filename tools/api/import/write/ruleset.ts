// The files of one game's ruleset.
import { formatRules } from "../../format/format.js";
import type { Contents } from "../read/contents.js";
import type { SkipList } from "../read/skipped.js";
import { nameOf, tidy, type Element } from "../read/xml.js";
import { Armies } from "./armies.js";
import { Distinct, quoted, Vocabulary } from "./names.js";
import { UNIT } from "./tables.js";
import { Target } from "./target.js";
import { Units } from "./units.js";
import { Upgrades } from "./upgrades.js";

export interface Written {
  readonly files: ReadonlyMap<string, string>;
  /** How many there are of each sort of thing, by its plural name. */
  readonly counts: readonly (readonly [string, number])[];
}

/** A name for a file or a folder that any system takes. */
export function fileNames(): (printed: string, noun: string) => string {
  const among = new Distinct(["con", "prn", "aux", "nul"]);
  return (printed, noun) => new Vocabulary().name(among, printed, noun).replaceAll("_", "-");
}

function credit(document: Element): string {
  const { revision, authorName } = document.attributes;
  const details = [
    nameOf(document),
    revision && `revision ${tidy(revision)}`,
    tidy(authorName) && `by ${tidy(authorName)}`,
  ];
  return `#   ${details.filter(Boolean).join(", ")}`;
}

export function writeRuleset(contents: Contents, skipped: SkipList): Written {
  const { title, documents, facts, datasheets, rosters } = contents;
  const target = new Target(contents, skipped);
  const { tables, specials, vocabulary } = target;
  const [units, upgrades] = [new Units(target), new Upgrades(target)];
  for (const sheet of datasheets) units.add(sheet);
  for (const [sheet, entry] of units.names) upgrades.add(sheet, entry);
  const [armies, fileName] = [new Armies(target, units, upgrades), fileNames()];
  const armyFiles = rosters.map(
    (each) => [`armies/${fileName(each.name, "army")}.yaml`, armies.text(each)] as const,
  );
  const unitTable = units.table(upgrades.needsChoices ? ["choices: list of text bookkeeping"] : []);
  vocabulary.translated(UNIT, '"unité"');
  vocabulary.translated("units", '"unités"');
  const parts = Object.entries({
    "profiles.grog": tables.flatMap(({ declarations }) => declarations),
    "units.grog": [...unitTable.declarations, `side {\nunits: list of ${UNIT}\n}`],
    "upgrades.grog": upgrades.declarations,
    "special-rules.grog": specials.declarations(UNIT),
    "words.grog": vocabulary.declarations,
  }).filter(([, declarations]) => declarations.length > 0);
  const main = [
    ["# Imported from BattleScribe:", ...documents.map(credit)].join("\n"),
    `ruleset ${quoted(title)}`,
    parts.map(([path]) => `use "./${path}"`).join("\n"),
  ];
  const ruleFiles = [["main.grog", main] as const, ...parts].map(
    ([path, declarations]) => [path, formatRules(`${declarations.join("\n\n")}\n`, path).text] as const,
  );
  return {
    files: new Map([...ruleFiles, ...[unitTable, ...tables].flatMap(({ files }) => files), ...armyFiles]),
    counts: [
      ["Units", units.names.size],
      ...tables.map(({ printed, names }) => [printed, names.size] as const),
      ["Special rules, not enforced", facts.rules.size],
      ["Upgrades", upgrades.size],
      ["Armies", rosters.length],
    ],
  };
}
