// The fields of a unit that its army may fill in, such as the command that it belongs to.
import type { Subject } from "../../../compiler/wording/subject.js";
import { encodeBriefly, readScalar } from "../../../runtime/codec/index.js";
import {
  contains,
  hasName,
  isObject,
  named,
  type Field,
  type Json,
  type Program,
  type RecordValue,
  type Type,
} from "../../../runtime/core/index.js";
import { fieldsOnCard, type Wording } from "../../../runtime/explain/index.js";
import { allHeldBy, fieldCalled, POINTS, recordIn } from "../armies/fields.js";
import { ARMY_KEYS } from "../armies/file.js";
import { allLines, type Line } from "../armies/lines.js";
import type { Army, Draft } from "../armies/muster.js";
import { labelOf } from "../armies/words.js";

export interface Setting {
  /** As the file spells it. */
  readonly key: string;
  readonly label: string;
  readonly doc: string | undefined;
  /** What the file says, if anything. */
  readonly written: string | undefined;
  /** What it is otherwise, in the reader's words. */
  readonly usual: string;
  readonly isMissing: boolean;
  /** Absent for a value that is typed. */
  readonly choices: readonly { readonly value: string | boolean; readonly label: string }[] | undefined;
}

interface Standing {
  readonly draft: Draft;
  /** Absent while the file has a mistake in it. */
  readonly army: Army | undefined;
  readonly line: Line;
  /** The unit as its catalogue or its record has it. */
  readonly plain: RecordValue;
}

const TYPED: readonly Type["kind"][] = ["integer", "fraction", "length", "text", "dice"];

/** An army file has its own use for these, or fills them in. */
const NOT_THE_SIDES = [...ARMY_KEYS, "army_points", "army_limit"];

function isBought({ name }: Field, record: string, { upgrades = [], rules }: Program): boolean {
  const names = new Set(upgrades.filter((each) => each.record === record).map((each) => each.name));
  const effects = rules.filter(({ heading }) => names.has(heading.name));
  return contains(effects, (node) => node.kind === "set" && node.field === name);
}

/** The names that the army's units of a type go by. */
function namesOf(record: string, { draft, army }: Standing): string[] {
  if (!army) return allLines(draft.line).flatMap(({ type, name }) => (type.name === record && name) || []);
  return allHeldBy(army.side, draft.program.schema).flatMap(({ type, value }) =>
    type.name === record ? [value["name"] as string] : [],
  );
}

function choicesFor(field: Field, standing: Standing, words: Wording): Setting["choices"] {
  const { schema } = standing.draft.program;
  const type = field.type.kind === "optional" ? field.type.of : field.type;
  const held = type.kind === "record" && !field.owns ? recordIn(field, schema) : undefined;
  if (held && hasName(held)) return namesOf(held.name, standing).map((value) => ({ value, label: value }));
  if (type.kind === "boolean") return [true, false].map((value) => ({ value, label: words.value(value) }));
  const names =
    type.kind === "member"
      ? named(schema.kinds, type.name).members
      : (schema.catalogues ?? [])
          .filter(({ record }) => type.kind === "record" && record === type.name)
          .flatMap(({ entries }) => entries.map(({ name }) => name));
  return names.length > 0 ? names.map((value) => ({ value, label: labelOf(value, words) })) : undefined;
}

/** What a catalogue prints, or an upgrade sells, is paid for. Such a field is left out unless the file already gives it. */
export function settingsOf(standing: Standing, { tree }: Subject, words: Wording): Setting[] {
  const { draft, line, plain } = standing;
  const { program } = draft;
  const item = line.path.reduce<unknown>(
    (holder, step) => (holder as Record<string, unknown>)[step],
    draft.file.data.value,
  );
  const given = Object.entries(isObject(item) ? item : {});
  const printed = tree.catalogues.filter(({ record }) => line.entry && record === line.type.name);
  const isFree = (field: Field): boolean =>
    !field.routine &&
    !(field.name === POINTS && (line.entry || field.derived)) &&
    !printed.some(({ captions }) => captions.has(field.name)) &&
    !isBought(field, line.type.name, program);
  return fieldsOnCard(line.type, program).flatMap((field): Setting[] => {
    const [key = field.name, value] = given.find(([each]) => fieldCalled(each, line.type) === field) ?? [];
    if (line.type.role === "side" && NOT_THE_SIDES.includes(field.name)) return [];
    const choices = choicesFor(field, standing, words);
    const type = field.type.kind === "optional" ? field.type.of : field.type;
    const isPlain = (choices !== undefined || TYPED.includes(type.kind)) && !isObject(value);
    if (!isPlain || (value === undefined && !isFree(field))) return [];
    const usual = plain[field.name] ?? null;
    const isBlank = usual === null || field.derived !== undefined;
    const brief = (): Json =>
      isObject(usual) && "name" in usual
        ? (usual["name"] as string)
        : encodeBriefly(usual, field.type, program.schema);
    const read = choices && type.kind !== "record" ? readScalar(value, type, program.schema) : undefined;
    const written = (read ?? value ?? undefined) as string | number | boolean | undefined;
    return [
      {
        key,
        label: labelOf(field.name, words),
        doc: field.doc,
        written: written?.toString(),
        usual: isBlank ? "" : words.value(brief()),
        isMissing: value === undefined && usual === null && !field.derived && field.type.kind !== "optional",
        choices,
      },
    ];
  });
}
