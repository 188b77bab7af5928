// A game's state as the page draws it.
import type { Model, Standing } from "../../../runtime/space/index.js";
import {
  eachRecord,
  hasName,
  keeperOf,
  named,
  type Json,
  type RecordType,
  type RecordValue,
  type Schema,
  type Type,
} from "../../../runtime/core/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import { encodeBriefly } from "../../../runtime/codec/index.js";

export interface Fact {
  readonly name: string;
  readonly value: string;
}

/** A side or a unit. */
export interface Piece {
  readonly name: string;
  /** Its side's place in the list of sides. */
  readonly side: number;
  readonly isSide: boolean;
  /** The unit that it is kept in. */
  readonly holder: string | undefined;
  readonly model: Pick<Standing, "base" | "position"> | undefined;
  readonly facts: readonly Fact[];
  /** The changing fields that are not at their defaults, in a word or two each. */
  readonly states: readonly string[];
  /** How far down its ladders play has taken it, from 0 to 1. */
  readonly wear: number;
  readonly isHidden: boolean;
}

/** A piece, and then each unit that it is kept in. */
export function lineage(name: string | undefined, pieces: readonly Piece[]): string[] {
  return name === undefined
    ? []
    : [name, ...lineage(pieces.find((piece) => !piece.isSide && piece.name === name)?.holder, pieces)];
}

const isPlain = (type: Type): boolean =>
  !["position", "base"].includes("of" in type ? type.of.kind : type.kind);

export function factsOf(record: RecordValue, { fields }: RecordType, words: Wording, schema: Schema): Fact[] {
  return fields
    .filter(
      ({ name, type, owns }) =>
        !["name", "side", "battlefield", "turn", "reacting"].includes(name) &&
        !owns &&
        isPlain(type) &&
        !name.includes("."),
    )
    .map(({ name, type }) => ({
      name: words.name(name),
      value: words.value(encodeBriefly(record[name] ?? null, type, schema)),
    }));
}

/** Another side's secret fields are left out, since a view shows them at defaults that would mislead. */
export function piecesOf(
  state: RecordValue,
  viewer: string | null,
  changing: readonly string[],
  words: Wording,
  schema: Schema,
): Piece[] {
  const pieces: Piece[] = [];
  const holders = new Map<unknown, string>();
  eachRecord(state, schema, (record, { type, owned }, keeper) => {
    if (!hasName(type)) return;
    const name = record["name"] as string;
    const isSide = type.role === "side";
    if (!isSide)
      for (const [field] of owned) for (const held of [record[field]].flat()) holders.set(held, name);
    const known = type.fields.filter(
      ({ hidden }) => !hidden || (keeperOf(record, hidden) ?? viewer) === viewer,
    );
    const changed = known.filter(
      (field) => changing.includes(`${type.name}.${field.name}`) && record[field.name] !== field.default,
    );
    const states = changed.flatMap(({ name: field, type: { kind } }) => {
      const value = record[field] as Json;
      if (kind === "member") return [words.value(value)];
      if (kind === "boolean") return value ? [words.name(field)] : [];
      return kind === "integer" && !field.endsWith("_turn")
        ? [`${words.name(field)} ${words.value(value)}`]
        : [];
    });
    const falls = changed.map(({ name: field, type: of }) => {
      const kind = of.kind === "member" ? named(schema.kinds, of.name) : undefined;
      return kind?.ladder
        ? kind.members.indexOf(record[field] as string) / Math.max(1, kind.members.length - 1)
        : 0;
    });
    const { base, position } = record as Partial<Model>;
    pieces.push({
      name,
      isSide,
      side: (state["sides"] as RecordValue[]).indexOf(isSide ? record : (record["side"] as RecordValue)),
      holder: holders.get(record),
      model: state["battlefield"] && base && position ? { base, position } : undefined,
      facts: factsOf(record, { ...type, fields: known }, words, schema),
      states,
      wear: Math.max(0, ...falls),
      isHidden: keeper !== undefined,
    });
  });
  return pieces;
}
