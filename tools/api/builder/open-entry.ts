// All that can be seen and changed of one entry of an army.
import type { Card } from "../../../compiler/wording/model.js";
import { entriesNamed } from "../../../runtime/codec/index.js";
import { withDefaults } from "../../../runtime/core/index.js";
import { readArmyFile } from "../armies/file.js";
import { allLines, pathText } from "../armies/lines.js";
import type { ArmyPath, ArmySource } from "../armies/model.js";
import { draftOf } from "../armies/muster.js";
import { attempted } from "../armies/review.js";
import { armyWords } from "../armies/words.js";
import { UnitCards } from "../sheet/unit-cards.js";
import { filledLists, gearOf, type FilledList, type Gear } from "./parts.js";
import { settingsOf, type Setting } from "./settings.js";
import type { Shelves } from "./shelves.js";
import { upgradeSets, type UpgradeSet } from "./upgrade-sets.js";

export interface OpenEntry {
  /** The name that the file gives it. */
  readonly name: string | undefined;
  readonly canBeNamed: boolean;
  /** With its upgrades applied. Absent while the file has a mistake in it. */
  readonly card: Card | undefined;
  readonly upgrades: readonly UpgradeSet[];
  readonly settings: readonly Setting[];
  readonly gear: readonly Gear[];
  readonly filledLists: readonly FilledList[];
}

/** Undefined if the file has nothing at that path. That of the army itself is []. */
export function openEntry(source: ArmySource, path: ArmyPath, { checked }: Shelves): OpenEntry | undefined {
  const { rules, text, file, language = "en" } = source;
  const { schema } = rules.program;
  const draft = draftOf(readArmyFile(text, file), rules.program);
  const line = allLines(draft.line).find((each) => pathText(each.path) === pathText(path));
  if (!line) return undefined;
  const { type, entry, name } = line;
  const { army } = attempted(draft, source);
  const buyers = army?.outfitter.buyers ?? [];
  const value = buyers.find((buyer) => buyer.line === line)?.value;
  const cards: UnitCards = new UnitCards(checked, language, army?.game, (model) => {
    const written = buyers.find((buyer) => buyer.value === model)?.line;
    return written?.name ?? (written?.entry && cards.label(written.entry));
  });
  const plain = (entry && entriesNamed(entry, type.name, schema)[0]?.entry.value) || withDefaults(type);
  return {
    name,
    canBeNamed: type.fields.some((field) => field.name === "name"),
    card: type.role === "side" ? undefined : value && cards.cardOf({ value, type }, {}, []),
    upgrades: upgradeSets(source, path),
    settings: settingsOf({ draft, army, line, plain }, checked, armyWords(rules.program, language)),
    gear: gearOf(source, line, plain),
    filledLists: filledLists(line, plain, schema),
  };
}
