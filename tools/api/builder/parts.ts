// The models and weapons that come with an entry. The file has to name one before it can give it an upgrade.
import { entriesNamed } from "../../../runtime/codec/index.js";
import type { Field, RecordValue, Schema } from "../../../runtime/core/index.js";
import { paidLists, recordIn, recordsIn } from "../armies/fields.js";
import type { Line } from "../armies/lines.js";
import type { ArmyChange, ArmyPath, ArmySource } from "../armies/model.js";
import { armyWords, labelOf } from "../armies/words.js";
import { changeArmy } from "../armies/writing.js";
import { upgradeSets, type UpgradeSet } from "./upgrade-sets.js";

/** A list of models that the rules fill. To write one more in it would be to replace them all. */
export interface FilledList {
  readonly key: string;
  /** Writes them out as they are, if each is a catalogue's entry. */
  readonly spelling: ArmyChange | undefined;
}

/** A weapon or the like that has upgrades of its own. */
export interface Gear {
  readonly label: string;
  readonly path: ArmyPath;
  /** To be made before any of those is taken. */
  readonly spelling: readonly ArmyChange[];
  readonly upgrades: readonly UpgradeSet[];
}

/** The catalogue entries that a field holds, unless it holds anything else. */
function entriesIn(plain: RecordValue, field: Field, schema: Schema): string[] | undefined {
  const record = recordIn(field, schema)?.name ?? "";
  const names = recordsIn(plain, field).map((value) => {
    const { entry } = entriesNamed((value["name"] as string | undefined) ?? "", record, schema)[0] ?? {};
    return JSON.stringify(entry?.value) === JSON.stringify(value) ? entry?.name : undefined;
  });
  return names.every((name) => name !== undefined) ? names : undefined;
}

export function filledLists({ type, given, path }: Line, plain: RecordValue, schema: Schema): FilledList[] {
  return paidLists(type, schema)
    .filter(({ field }) => !given.has(field.name) && recordsIn(plain, field).length > 0)
    .map(({ field }) => {
      const value = entriesIn(plain, field, schema)?.reduce<{ is: string; copies?: number }[]>(
        (items, is) => {
          const last = items.at(-1);
          return last?.is === is
            ? items.with(-1, { is, copies: (last.copies ?? 1) + 1 })
            : [...items, { is }];
        },
        [],
      );
      return { key: field.name, spelling: value && { kind: "set", path: [...path, field.name], value } };
    });
}

export function gearOf(source: ArmySource, line: Line, plain: RecordValue): Gear[] {
  const { program } = source.rules;
  const { schema, upgrades = [] } = program;
  const words = armyWords(program, source.language);
  return line.type.fields.flatMap((field): Gear[] => {
    const type = recordIn(field, schema);
    const isListed = paidLists(line.type, schema).some((list) => list.field === field);
    if (type?.role !== "record" || isListed || !upgrades.some(({ record }) => record === type.name))
      return [];
    const gear = (name: string | undefined, path: ArmyPath, spelling: readonly ArmyChange[]): Gear => {
      const text = spelling.reduce((so, change) => changeArmy({ ...source, text: so }, change), source.text);
      const label = labelOf(name ?? field.name, words);
      return { label, path, spelling, upgrades: upgradeSets({ ...source, text }, path) };
    };
    if (line.given.has(field.name))
      return (line.parts.get(field.name)?.lines ?? []).flatMap((part) =>
        part ? [gear(part.name ?? part.entry, part.path, [])] : [],
      );
    // One that follows other fields may not be what the plain entry has.
    const names = (!field.derived && entriesIn(plain, field, schema)) || [];
    const [path, isList] = [[...line.path, field.name], field.type.kind === "list"];
    const spelling = { kind: "set", path, value: isList ? names : (names[0] ?? null) } as const;
    return names.map((name, at) => gear(name, isList ? [...path, at] : path, [spelling]));
  });
}
