// A unit's figures, its weapons and its models, as the grids of a card.
import { isOriginField } from "../../../compiler/tree/catalogues.js";
import type { Grid, Text } from "../../../compiler/wording/model.js";
import type { Subject } from "../../../compiler/wording/subject.js";
import type { Voice } from "../../../compiler/wording/voice.js";
import { encodeBriefly } from "../../../runtime/codec/index.js";
import {
  innermost,
  RuleError,
  type Schema,
  type Value,
  type Field,
  type RecordType,
  type RecordValue,
} from "../../../runtime/core/index.js";
import { capitalised, fieldsOnCard } from "../../../runtime/explain/index.js";
import { allHeldBy, numberField, POINTS, recordIn, recordsIn, type Member } from "../armies/fields.js";

/** Records that are alike, as one row. */
interface Kit extends Member {
  readonly label: string;
  readonly count: number;
}

const NOTHING = "–";

/** Folds together those with the same label and the same figures. */
function counted(kits: readonly Kit[], keyOf: (kit: Kit) => string): Kit[] {
  const rows = new Map<string, Kit>();
  for (const kit of kits) {
    const key = `${kit.label} ${keyOf(kit)}`;
    rows.set(key, { ...kit, count: kit.count + (rows.get(key)?.count ?? 0) });
  }
  return [...rows.values()];
}

function usualOf({ derived, default: preset }: Field, value: RecordValue, schema: Schema): Value | undefined {
  try {
    return derived
      ? schema.derive?.(
          derived.rule,
          derived.reads.map((name) => value[name] ?? null),
        )
      : preset;
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

export class Profiles {
  private readonly scores = new Map<string, boolean>();

  constructor(
    private readonly checked: Subject,
    private readonly voice: Voice,
    /** The special rules that a record holds, by name. */
    private readonly specialsOf: (member: Member) => string[],
  ) {}

  /** The plain records that it carries, such as weapons, and those that these carry. */
  gearOf({ value, type }: Member): Kit[] {
    return fieldsOnCard(type, this.checked.program).flatMap((field) => {
      const held = recordIn(field, this.checked.program.schema);
      if (held?.role !== "record") return [];
      return recordsIn(value, field).flatMap((item) => {
        const label = this.nameOf(item) ?? capitalised(this.voice.name(field.name));
        return [{ value: item, type: held, label, count: 1 }, ...this.gearOf({ value: item, type: held })];
      });
    });
  }

  /** The unit's own figures, then its models, then all that they carry. */
  gridsOf(unit: Member, labelOf: (model: Member & { holder: Member }) => string): Grid[] {
    const models = allHeldBy(unit, this.checked.program.schema).map((model) => ({
      ...model,
      label: labelOf(model),
      count: 1,
    }));
    const gear = [unit, ...models].flatMap((member) => this.gearOf(member));
    const fields = this.columns(unit.type, [unit.value]).filter(
      (field) => !recordIn(field, this.checked.program.schema),
    );
    const own = {
      head: fields.map((field) => this.heading(field, unit.type)),
      keys: 0,
      rows: [{ cells: fields.map((field) => this.cell(unit, field)) }],
    };
    const types = new Set([...models, ...gear].map(({ type }) => type));
    const kits = [...types].map((type) => [...models, ...gear].filter((kit) => kit.type === type));
    return [...(fields.length > 0 ? [own] : []), ...kits.map((each) => this.grid(each))];
  }

  private nameOf({ name }: RecordValue): string | undefined {
    return typeof name === "string" && name !== "" ? capitalised(this.voice.name(name)) : undefined;
  }

  private grid(kits: readonly Kit[]): Grid {
    const { type } = kits[0] as Kit;
    const fields = this.columns(
      type,
      kits.map(({ value }) => value),
    );
    const hasSpecials = kits.some((kit) => this.specialsOf(kit).length > 0);
    const cellsOf = (kit: Kit): Text[] => [
      ...fields.map((field) => this.cell(kit, field)),
      ...(hasSpecials ? [{ text: this.specialsOf(kit).join(", ") || NOTHING }] : []),
    ];
    const rows = counted(kits, (kit) => JSON.stringify(cellsOf(kit))).map((kit) => ({
      cells: [{ text: kit.count > 1 ? `${kit.count} × ${kit.label}` : kit.label }, ...cellsOf(kit)],
    }));
    const head = [
      { text: capitalised(this.voice.name(type.name)) },
      ...fields.map((field) => this.heading(field, type)),
    ];
    return {
      head: hasSpecials ? [...head, { text: this.voice.say("specialsColumn") }] : head,
      keys: 1,
      rows,
    };
  }

  private cataloguesOf({ name }: RecordType): Subject["tree"]["catalogues"] {
    return this.checked.tree.catalogues.filter(({ record }) => record === name);
  }

  /** As the catalogue has it, unless it has a display word. */
  private heading({ name }: Field, type: RecordType): Text {
    const caption = this.cataloguesOf(type)
      .find(({ captions }) => captions.has(name))
      ?.captions.get(name);
    return {
      text: capitalised(caption === undefined || this.voice.knows(name) ? this.voice.name(name) : caption),
    };
  }

  /** Whether every number in its column is printed as a score to reach, such as 4+. */
  private isScore({ name, type: held }: Field, type: RecordType): boolean {
    const key = `${type.name} ${name}`;
    if (!this.scores.has(key)) {
      const cells = this.cataloguesOf(type).flatMap(({ entries }) =>
        entries.map(({ cells }) => cells.get(name)?.text.trim() ?? ""),
      );
      const numbers = innermost(held).kind === "integer" ? cells.filter((text) => /\d/.test(text)) : [];
      this.scores.set(key, numbers.length > 0 && numbers.every((text) => text.endsWith("+")));
    }
    return this.scores.get(key) === true;
  }

  /**
   * What a catalogue prints, and whatever else is not as the rules have it. With no catalogue, every figure but those that
   * start at nothing, which are mostly tallies for the game.
   */
  private columns(type: RecordType, values: readonly RecordValue[]): Field[] {
    const { schema } = this.checked.program;
    const catalogues = this.cataloguesOf(type);
    const printed = [...new Set(catalogues.flatMap(({ captions }) => [...captions.keys()]))];
    const shown = (value: unknown, field: Field): string =>
      JSON.stringify(encodeBriefly((value ?? null) as RecordValue, field.type, schema));
    const isUnusual = (field: Field, value: RecordValue): boolean => {
      return shown(value[field.name], field) !== shown(usualOf(field, value, schema), field);
    };
    const isFigure = (field: Field): boolean =>
      catalogues.length === 0 &&
      !field.routine &&
      field.type.kind !== "boolean" &&
      values.some((value) => [value[field.name]].flat().some(Boolean));
    const isLeftOut = (field: Field): boolean =>
      innermost(field.type).kind === "special" ||
      field === numberField(POINTS, type) ||
      (catalogues.length > 0 && isOriginField(field) && !printed.includes(field.name)) ||
      (recordIn(field, schema)?.role ?? "record") !== "record";
    const rank = ({ name }: Field): number =>
      printed.includes(name) ? printed.indexOf(name) : printed.length;
    const isWordless = ({ name, type: held }: Field): boolean =>
      innermost(held).kind === "text" && !values.some((value) => [value[name]].flat().some(Boolean));
    return fieldsOnCard(type, this.checked.program)
      .filter((field) => !isLeftOut(field) && !isWordless(field))
      .filter(
        (field) =>
          printed.includes(field.name) || isFigure(field) || values.some((value) => isUnusual(field, value)),
      )
      .sort((a, b) => rank(a) - rank(b));
  }

  private cell({ value, type }: Member, field: Field): Text {
    const { schema } = this.checked.program;
    const held = value[field.name] ?? null;
    if (held === null || held === "" || (Array.isArray(held) && held.length === 0)) return { text: NOTHING };
    if (recordIn(field, schema))
      return {
        text: recordsIn(value, field)
          .map((item) => this.nameOf(item) ?? capitalised(this.voice.name(field.name)))
          .join(", "),
      };
    const text = this.voice.value(held, field.type);
    return {
      text: this.isScore(field, type) ? `${text}+` : field.type.kind === "text" ? text : capitalised(text),
    };
  }
}
