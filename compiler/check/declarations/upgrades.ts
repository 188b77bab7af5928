import type * as ast from "../../../grammar/ast/index.js";
import { describeType, Spellings, type UpgradeGroup } from "../../../runtime/core/index.js";
import type { Upgrade } from "../../tree/index.js";
import { INTEGER } from "../../tree/types.js";
import * as build from "../state/build.js";
import type { Ruleset } from "../state/ruleset.js";
import { Scope } from "../state/scope.js";
import { checkAs } from "../types/check-as.js";
import { declareParameters, parametersOf } from "../types/signatures.js";
import { checkFixed } from "./fixed.js";
import { checkedCatalogue } from "../grids/catalogues.js";
import { refer } from "../grids/names.js";

type Declared = ast.DeclarationOf<"procedure"> & { readonly offer: ast.Offer };

const RESTRICTIONS = { onlyFor: '"only for"', perUnit: '"up to"', perArmy: '"at most"' };

function countOf(node: ast.Expression, ruleset: Ruleset): number {
  const count = checkFixed(node, INTEGER, "A limit", ruleset) as number | undefined;
  if (count !== undefined && count < 0)
    ruleset.report("bad-upgrade", node.span, { problem: `A limit cannot be ${count}.` });
  return count ?? 1;
}

/** The record that an upgrade is for, or undefined if it is wrongly declared, which is then reported. */
function buyerOf(declaration: Declared, ruleset: Ruleset): string | undefined {
  const { name, returns } = declaration;
  const [buyer, other] = parametersOf(declaration, ruleset);
  const isSound = buyer && !other && !returns;
  if (isSound && buyer.type.kind === "record" && buyer.type.name !== "Game") return buyer.type.name;
  if (isSound && buyer.type.kind === "unknown") return undefined;
  const found = isSound ? `, and not ${describeType(buyer.type)}` : ", and gives no result";
  return void ruleset.report("bad-upgrade", name.span, {
    problem: `The upgrade ${name.text} takes one value, the unit, record or side that buys it${found}.`,
    hint: `Write it as  upgrade ${name.text}(unit: Unit) costs 10`,
  });
}

/** As their catalogues spell them. */
function entriesNamed(written: readonly ast.Word[], record: string | undefined, ruleset: Ruleset): string[] {
  const catalogues = [...ruleset.symbols.catalogues.values()].filter(({ of }) => of?.text === record);
  // A catalogue with an error in it may have lost the row.
  const checked = catalogues.flatMap(({ name }) => checkedCatalogue(name, ruleset)?.data ?? []);
  const isWhole = record !== undefined && catalogues.every(({ name }) => ruleset.faultless.has(name.text));
  const spellings = ruleset.memo(
    `entries of ${record}`,
    () =>
      new Spellings(
        checked.flatMap(({ name: owner, entries }) =>
          entries.map(({ name }) => [name, { name, owner }] as const),
        ),
      ),
  );
  return written.flatMap((word) => {
    const found = spellings.find(word.text);
    if (found.length === 0 && isWhole) ruleset.unknown(`${record} entry`, word, spellings.names);
    const [first] = found;
    if (first) refer(word, first.name, { role: "entry", owner: first.owner }, ruleset);
    return [...new Set(found.map(({ name }) => name))];
  });
}

function checkUpgrade(declaration: Declared, ruleset: Ruleset): Upgrade[] {
  const { name, offer, span } = declaration;
  const record = buyerOf(declaration, ruleset);
  const scope = Scope.of(ruleset, name.text, "cost");
  declareParameters(parametersOf(declaration, ruleset), scope);
  const { variables } = scope;
  const body = offer.cost ? checkAs(offer.cost, INTEGER, "A cost", scope) : build.integer(0);
  if (offer.sentence) ruleset.displayed.add(offer.sentence.text);
  const cost = { variables, body, site: scope.site(span) };
  let upgrade: Upgrade = { name: name.text, record: record ?? "", cost, perUnit: 1 };
  const labelOf = (line: ast.Restriction): ast.Word => ({ text: RESTRICTIONS[line.kind], span: line.span });
  for (const line of ruleset.symbols.distinct(offer.lines, labelOf, "The line")) {
    if (line.kind === "onlyFor")
      upgrade = { ...upgrade, entries: entriesNamed(line.entries, record, ruleset) };
    else upgrade = { ...upgrade, [line.kind]: countOf(line.most, ruleset) };
  }
  return record === undefined
    ? []
    : [{ ...upgrade, ...(offer.sentence && { sentence: offer.sentence.text }) }];
}

function checkGroup(
  { name, most, members }: ast.DeclarationOf<"upgrades">,
  upgrades: ReadonlyMap<string, Upgrade>,
  ruleset: Ruleset,
): UpgradeGroup {
  const { symbols } = ruleset;
  ruleset.displayed.add(name.text);
  let first: Upgrade | undefined;
  for (const member of symbols.distinct(members, (each) => each, "The upgrade")) {
    const upgrade = upgrades.get(member.text);
    if (!symbols.isUpgrade(member.text)) ruleset.unknown("upgrade", member, upgrades.keys());
    first ??= upgrade;
    if (first && upgrade && first.record !== upgrade.record)
      ruleset.report("bad-upgrade", member.span, {
        problem: `${upgrade.name} is for a ${upgrade.record}, and ${first.name} is for a ${first.record}.`,
        hint: "The upgrades of a group are all for the same record.",
      });
  }
  const [least, limit] = most ? [0, countOf(most, ruleset)] : [1, 1];
  return { name: name.text, members: members.map(({ text }) => text), least, most: limit };
}

/** The terms on which each upgrade is bought. What it does is checked as a procedure. */
export function checkUpgrades(ruleset: Ruleset): { upgrades: Upgrade[]; upgradeGroups: UpgradeGroup[] } {
  const { symbols } = ruleset;
  const upgrades = [...symbols.rules]
    .filter(([name]) => symbols.isUpgrade(name) && !name.includes("."))
    .flatMap(([, declaration]) => checkUpgrade(declaration as Declared, ruleset));
  const byName = new Map(upgrades.map((upgrade) => [upgrade.name, upgrade]));
  const groups = symbols.distinct(symbols.all("upgrades"), ({ name }) => name, "The group");
  return { upgrades, upgradeGroups: groups.map((group) => checkGroup(group, byName, ruleset)) };
}
