// What a builder may offer.
import {
  fillIn,
  named,
  type RecordType,
  type RecordValue,
  type Schema,
  type Upgrade,
  withDefaults,
} from "../../../runtime/core/index.js";
import type { Loaded } from "../input/rules.js";
import { allHeldBy, ownPoints } from "./fields.js";
import { readArmyFile } from "./file.js";
import { pathText, type Line } from "./lines.js";
import type { ArmyOffer, ArmyPath, ArmySource, UpgradeOffer } from "./model.js";
import { draftOf, type Army } from "./muster.js";
import { isOffered, type Breach } from "./outfitter.js";
import { attempted, hasPoints } from "./review.js";
import { armyWords, labelOf } from "./words.js";

/** What a unit and its models cost with no upgrade. */
export function listPrice(value: RecordValue, type: RecordType, schema: Schema): number {
  const members = [{ value, type }, ...allHeldBy({ value, type }, schema)];
  return members.reduce((sum, member) => sum + ownPoints(member.value, member.type), 0);
}

/** What a list of this record can be given: the entries of its catalogues, or failing that the record itself. */
export function offersFor({ program }: Loaded, record: string, language?: string): ArmyOffer[] {
  const { schema } = program;
  const [words, type] = [armyWords(program, language), named(schema.records, record)];
  const priced = (value: RecordValue): number | undefined =>
    hasPoints(program) ? listPrice(value, type, schema) : undefined;
  const offers = (schema.catalogues ?? [])
    .filter((catalogue) => catalogue.record === record)
    .flatMap((catalogue) =>
      catalogue.entries.map(({ name, value }) => ({
        label: labelOf(name, words),
        catalogue: labelOf(catalogue.name, words),
        points: priced(value),
        item: { is: name },
      })),
    );
  return offers.length > 0
    ? offers
    : [{ label: labelOf(record, words), points: priced(withDefaults(type)), item: {} }];
}

/** The tree of lines, with one of them taking an upgrade once more. */
function wishing(line: Line, buyer: Line, upgrade: Upgrade): Line {
  if (line === buyer) {
    const wish = {
      written: upgrade.name,
      upgrade,
      times: 1,
      path: [...line.path, "upgrades", line.wishes.length],
    };
    return { ...line, wishes: [...line.wishes, wish] };
  }
  const parts = [...line.parts].map(
    ([field, { key, lines }]) =>
      [field, { key, lines: lines.map((part) => part && wishing(part, buyer, upgrade)) }] as const,
  );
  return { ...line, parts: new Map(parts) };
}

function buyerAt({ outfitter }: Army, path: ArmyPath): (typeof outfitter.buyers)[number] | undefined {
  return outfitter.buyers.find(({ line }) => pathText(line.path) === pathText(path));
}

const keyOf = ({ path, phrase }: Breach): string => `${pathText(path)} ${fillIn(phrase)}`;

/**
 * The upgrades for the entry at `path`, or with [] for the army. Each is tried, so one is closed for just the reason that
 * `reviewArmy` would then give. The limit and the force checks close none. A file with a mistake in it is offered nothing.
 */
export function upgradesFor(source: ArmySource, path: ArmyPath): UpgradeOffer[] {
  const { program } = source.rules;
  const words = armyWords(program, source.language);
  const draft = draftOf(readArmyFile(source.text, source.file), program);
  const { army } = attempted(draft, source);
  const buyer = army && buyerAt(army, path);
  if (!army || !buyer) return [];
  const { line } = buyer;
  const known = new Set(army.breaches.map(keyOf));
  const timesTaken = (upgrade: Upgrade): number =>
    line.wishes.reduce((sum, wish) => sum + (wish.upgrade === upgrade ? wish.times : 0), 0);
  const costIn = (mustered: Army | undefined): number | undefined => {
    const payer = mustered && buyerAt(mustered, path)?.payer;
    return payer && mustered.outfitter.costs.get(payer);
  };
  const shown = (program.upgrades ?? []).filter(
    (upgrade) => isOffered(upgrade, line) || timesTaken(upgrade) > 0,
  );
  return shown.map((upgrade) => {
    const { name, sentence, perUnit } = upgrade;
    const { army: tried, mistakes } = attempted(
      { ...draft, line: wishing(draft.line, line, upgrade) },
      source,
    );
    const breach = tried?.breaches.find((each) => each.code === "illegal-upgrade" && !known.has(keyOf(each)));
    const closed = breach ? words.phrase(breach.phrase) : mistakes[0]?.message;
    const listed = army.outfitter.costOf(upgrade, buyer.value);
    return {
      name,
      label: labelOf(name, words),
      sentence: sentence && words.phrase({ text: sentence, values: {} }),
      groups: (program.upgradeGroups ?? [])
        .filter(({ members }) => members.includes(name))
        .map((group) => labelOf(group.name, words)),
      taken: timesTaken(upgrade),
      most: perUnit,
      points:
        closed === undefined
          ? (costIn(tried) ?? 0) - (costIn(army) ?? 0)
          : typeof listed === "number"
            ? listed
            : 0,
      closed,
    };
  });
}
