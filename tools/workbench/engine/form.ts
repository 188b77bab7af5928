// A form for some fields: what was entered, laid over the ruleset's own defaults, and over neutral ones where it has none.
import type { StockUnit } from "../../api/forms.js";
import {
  encode,
  isList,
  isObject,
  named,
  readScalar,
  withMainUnit,
  type Field,
  type Json,
  type RecordType,
  type Schema,
  type Type,
  innermost,
} from "../../api/values.js";
import { holdingsIn, holdingText, type Holding } from "./form-specials.js";
import { askedFields, derivedDefault, partOf, startingValue } from "./form-values.js";

export const SIDE_NAMES = ["first", "second"] as const;

/** What has been entered for each of a game's two sides. */
export function sidesIn(game: Json | undefined): Json[] {
  const sides = partOf(game, "sides");
  return SIDE_NAMES.map((_, seat) => (isList(sides) && sides[seat]) || {});
}

/** Among a unit's entered fields, the stock unit that it starts from, or null for none. No field can have this name. */
export const LIKE = "is like";

export const stockKey = ({ scenario, name }: StockUnit): string => `${scenario}: ${name}`;

export interface Offerings {
  readonly schema: Schema;
  readonly stock?: readonly StockUnit[];
  /** The neutral member of each kind that has one. */
  readonly neutral?: Readonly<Record<string, string>>;
  /** The paths that a sweep gives values for. */
  readonly varied?: readonly string[];
}

/** `trail` is the names that lead to it. `isGuess` is for what neither the user nor the ruleset has given. */
export type Slot = { readonly trail: readonly string[] } & Readonly<
  | { kind: "plain"; type: Type; value: Json; isGuess: boolean }
  | { kind: "optional"; inner: Slot | undefined; fresh: Json }
  /** `held` is its items as they would be entered. `keeps` is the type of a side's units. */
  | { kind: "list"; items: readonly Slot[]; held: readonly Json[]; fresh: Json; keeps?: string | undefined }
  | {
      kind: "specials";
      holder: string | undefined;
      items: readonly { holding: Holding; slots: readonly Slot[] }[];
    }
  /** A side or a unit by its name, or else a unit that is `made` here. */
  | {
      kind: "reference";
      to: RecordType;
      name: Json;
      isOptional: boolean;
      canMake: boolean;
      made?: Slot | undefined;
    }
  | {
      kind: "record";
      type: RecordType;
      parts: readonly Part[];
      name?: string | undefined;
      /** The stock units that it may start from. */
      stock: readonly StockUnit[];
      like?: StockUnit | undefined;
      isGuess: boolean;
      /** It is each entry in turn, with only what has been entered laid over it. */
      isVaried: boolean;
    }
>;

export interface Part {
  readonly field: Field;
  readonly slot: Slot;
  /** Whether it is left to the field's own default. */
  readonly isDefault: boolean;
}

export interface Form {
  readonly parts: readonly Part[];
  /** The names of its sides and units, by their type. */
  readonly names: ReadonlyMap<string, readonly string[]>;
}

/** Where a value is. */
interface Spot {
  readonly trail: readonly string[];
  /** The records that it is inside. */
  readonly holders: readonly string[];
  /** The side that a unit here is on, unless it says otherwise. */
  readonly side: string;
  /** The name of the unit that it is inside. */
  readonly unit?: string | undefined;
  /** A unit here is one of its own, is kept by what it is inside, or is only pointed to. */
  readonly tie: "own" | "kept" | "pointed";
}

const hasParts = ({ fields }: StockUnit): boolean =>
  Object.values(fields).some((value) => isList(value) && value.some(isObject));

/** A unit that is nothing without its parts starts as the plainest of the ruleset's own. */
function usualUnit(stock: readonly StockUnit[]): StockUnit | undefined {
  const oddness = ({ fields }: StockUnit): number => Object.keys(fields).length;
  return stock.every(hasParts) ? stock.toSorted((a, b) => oddness(a) - oddness(b))[0] : undefined;
}

/** The side of each parameter: the first that has units is on the first, and the rest on the second. Sides are counted apart. */
export function seatsOf(fields: readonly Field[], schema: Schema): number[] {
  const roles = fields.map(({ type }) => roleIn(type, schema));
  return roles.map((role, at) => Number(roles.indexOf(role) < at));
}

/** Whether it is a side or a unit, or a plain record that has one inside. */
function roleIn(type: Type, schema: Schema, seen: readonly string[] = []): string | undefined {
  const inner = innermost(type);
  if (inner.kind !== "record" || seen.includes(inner.name)) return undefined;
  const { role, fields } = named(schema.records, inner.name);
  if (role !== "record") return role;
  return fields.map((field) => roleIn(field.type, schema, [...seen, inner.name])).find(Boolean);
}

class Builder {
  readonly names = new Map<string, string[]>();
  private readonly schema: Schema;

  constructor(private readonly offerings: Offerings) {
    this.schema = offerings.schema;
  }

  part(field: Field, entered: Json | undefined, given: Json | undefined, spot: Spot): Part {
    const { name, type, default: own } = field;
    const preset = given !== undefined || own === undefined ? given : encode(own, type, this.schema);
    const at = { ...spot, trail: [...spot.trail, name] };
    if (spot.holders.length === 0 && name === "game" && roleIn(type, this.schema) === "game")
      return { field, slot: this.game(entered, at), isDefault: false };
    const slot = this.slot(type, entered, preset, at);
    return {
      field,
      slot,
      isDefault:
        entered === undefined && given === undefined && (own !== undefined || field.derived !== undefined),
    };
  }

  private slot(type: Type, entered: Json | undefined, preset: Json | undefined, spot: Spot): Slot {
    const { trail, tie } = spot;
    const value = entered === undefined ? preset : entered;
    const bare = type.kind === "optional" ? type.of : type;
    const isOptional = bare !== type;
    const record = bare.kind === "record" ? named(this.schema.records, bare.name) : undefined;
    if (record?.role === "side") {
      const name = SIDE_NAMES.find((each) => each === value) ?? (isOptional ? null : spot.side);
      return { kind: "reference", trail, to: record, name, isOptional, canMake: false };
    }
    const isInGame = spot.holders.includes("Game");
    if (
      record?.role === "unit" &&
      (isOptional || (tie === "pointed" && (isInGame || !isObject(value ?? {}))))
    ) {
      const made =
        isObject(value) && !isInGame
          ? this.record(record, value, undefined, { ...spot, tie: "own" })
          : undefined;
      const name =
        typeof value === "number" ? `${spot.unit} ${value}` : typeof value === "string" ? value : null;
      return { kind: "reference", trail, to: record, name, isOptional, canMake: !isInGame, made };
    }
    if (isOptional && (record || bare.kind === "list")) {
      const inner =
        value === undefined || value === null ? undefined : this.slot(bare, entered, preset, spot);
      return { kind: "optional", trail, inner, fresh: record ? {} : [] };
    }
    if (record) return this.record(record, entered, preset, spot);
    if (type.kind === "list" && type.of.kind === "special") return this.specials(type.of, value, spot);
    if (type.kind === "list") return this.list(type.of, value, spot);
    const isStale = type.kind === "member" && readScalar(entered, type, this.schema) === undefined;
    const known = isStale ? preset : value;
    return { kind: "plain", trail, type, value: known ?? this.start(type), isGuess: known === undefined };
  }

  private start(type: Type): Json {
    return startingValue(type, this.schema, this.offerings.neutral) ?? null;
  }

  private specials(type: Type & { kind: "special" }, value: Json | undefined, { trail }: Spot): Slot {
    const { schema } = this;
    const items = holdingsIn(value, type, schema).map((holding) => {
      const slots = named(schema.specials ?? [], holding.rule).parameters.map((field, at) => {
        const usual = field.default === undefined ? undefined : encode(field.default, field.type, schema);
        const given = holding.values[at] ?? usual ?? this.start(field.type);
        return {
          kind: "plain",
          trail: [...trail.slice(0, -1), holding.rule, field.name],
          type: field.type,
          value: given,
          isGuess: false,
        } as const;
      });
      return { holding: { ...holding, values: slots.map((slot) => slot.value) }, slots };
    });
    return { kind: "specials", trail, holder: type.holder, items };
  }

  private list(of: Type, value: Json | undefined, spot: Spot): Slot {
    const role = of.kind === "record" ? named(this.schema.records, of.name).role : undefined;
    const isNamed = role === "unit" && spot.tie === "pointed";
    const fresh = isNamed ? "" : role ? {} : this.start(of);
    // A rule that is handed some units can seldom do anything with none.
    const held = isList(value) ? (value as Json[]) : role && spot.holders.length === 0 ? [fresh] : [];
    const items = held.map((item, at) =>
      this.slot(of, item, undefined, { ...spot, trail: [...spot.trail, String(at + 1)] }),
    );
    const keeps =
      of.kind === "record" && spot.tie === "kept" && spot.unit === undefined ? of.name : undefined;
    return { kind: "list", trail: spot.trail, items, held, fresh, keeps };
  }

  private record(type: RecordType, entered: Json | undefined, preset: Json | undefined, spot: Spot): Slot {
    const isUnit = type.role === "unit";
    const isPart = spot.tie === "kept" && spot.unit !== undefined;
    const all = this.offerings.stock?.filter((each) => each.type === type.name) ?? [];
    const isVaried = this.offerings.varied?.includes(spot.trail.join(".")) ?? false;
    const stock = isVaried ? [] : all.filter(({ isEntry }) => isEntry || !isPart);
    const fielded = all.filter(({ isEntry }) => !isEntry);
    const wanted = partOf(entered, LIKE);
    const chosen = stock.find((each) => stockKey(each) === wanted);
    const usual = isUnit && !isPart && !isVaried ? usualUnit(fielded.length > 0 ? fielded : all) : undefined;
    const like = wanted === null ? undefined : (chosen ?? usual);
    const entry = chosen?.isEntry && !isPart ? chosen.name : undefined;
    const name = isUnit ? this.christen(type, partOf(entered, "name") ?? entry, spot) : undefined;
    const holders = [...spot.holders, type.name];
    const side = (isUnit && SIDE_NAMES.find((each) => each === partOf(entered, "side"))) || spot.side;
    // A unit that is kept, or that another cannot be without, is on its holder's side.
    const fields = askedFields(type.fields, holders, this.schema).filter(
      (field) => !(isUnit && field.name === "side" && spot.tie !== "own"),
    );
    const filled =
      fielded.length === 0 && !like && !isVaried ? this.listToFill(type, fields, holders) : undefined;
    const partFor = (field: Field): Part => {
      const tie = field.owns ? "kept" : type.role === "record" ? "own" : "pointed";
      const given = partOf(like?.fields ?? preset, field.name);
      const start = field === filled ? [{}] : isUnit && field.name === "side" ? side : given;
      const at = { trail: spot.trail, holders, side, unit: name ?? spot.unit, tie } as const;
      return this.part(field, partOf(entered, field.name), start, at);
    };
    // A derived default is shown as it comes out for what the other fields now hold.
    const parts = fields.map(partFor).map((part, _, all) => {
      const { field, isDefault } = part;
      const follows = isDefault && field.derived && roleIn(field.type, this.schema) === undefined;
      const others = (names: readonly Field[]): Json =>
        givenBy({ parts: all.filter((each) => names.includes(each.field)), names: this.names }, this.schema);
      const value = follows ? derivedDefault(field, type, others, this.schema) : undefined;
      return value === undefined ? part : { ...partFor({ ...field, default: value }), field };
    });
    const isGuess = like !== undefined && !chosen;
    // What is left alone of a record that is varied is as each entry has it.
    const isLeft = ({ name: field }: Field): boolean =>
      field !== "side" && partOf(entered, field) === undefined;
    const own = isVaried ? parts.map((part) => ({ ...part, isDefault: isLeft(part.field) })) : parts;
    return { kind: "record", trail: spot.trail, type, parts: own, name, stock, like, isGuess, isVaried };
  }

  /** With no stock to go by, a unit's first list of parts starts with one, as does a parameter's first list of units. */
  private listToFill(
    { role }: RecordType,
    fields: readonly Field[],
    holders: readonly string[],
  ): Field | undefined {
    const wantsOne = role === "unit" || (role === "record" && holders.length === 1);
    return fields.find(
      ({ type, owns }) =>
        wantsOne &&
        (owns || role === "record") &&
        type.kind === "list" &&
        type.of.kind === "record" &&
        named(this.schema.records, type.of.name).role === "unit" &&
        !holders.includes(type.of.name),
    );
  }

  /** A part is numbered within its unit, and any other is named after the field that holds it. */
  private christen(
    { name: type }: RecordType,
    entered: Json | undefined,
    { trail, tie, unit }: Spot,
  ): string {
    const taken = this.names.get(type) ?? [];
    const isPart = tie === "kept" && unit !== undefined;
    const stem =
      typeof entered === "string" ? entered : isPart ? unit : trail.findLast((step) => !/^\d+$/.test(step));
    const isNumbered = typeof entered !== "string" && (isPart || stem !== trail.at(-1));
    let name = isNumbered ? `${stem} 1` : (stem as string);
    for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
    this.names.set(type, [...taken, name]);
    return name;
  }

  /** The game always has its two sides, so that either can be given units. */
  private game(entered: Json | undefined, spot: Spot): Slot {
    const [gameType, sideType] = [named(this.schema.records, "Game"), named(this.schema.records, "Side")];
    const game = this.record(gameType, entered ?? undefined, undefined, spot) as Slot & { kind: "record" };
    const held = sidesIn(entered);
    const items = SIDE_NAMES.map((name, seat) => {
      const at = { trail: [`${name} side`], holders: ["Game"], side: name, tie: "kept" } as const;
      return { ...this.record(sideType, held[seat], undefined, at), name };
    });
    this.names.set("Side", [...SIDE_NAMES]);
    const slot = { kind: "list", trail: [], items, held, fresh: {} } as const;
    return {
      ...game,
      parts: [...game.parts, { field: named(gameType.fields, "sides"), slot, isDefault: false }],
    };
  }
}

export function formFor(
  fields: readonly Field[],
  entered: Json | undefined,
  offerings: Offerings,
  preset?: Json,
): Form {
  const builder = new Builder(offerings);
  const seats = seatsOf(fields, offerings.schema);
  const parts = fields.map((field, at) => {
    const spot = { trail: [], holders: [], side: SIDE_NAMES[seats[at] as 0 | 1], tie: "own" } as const;
    return builder.part(field, partOf(entered, field.name), partOf(preset, field.name), spot);
  });
  return { parts, names: builder.names };
}

/** The name that a reference has, unless that unit has left the form. */
export function referent({ to, name }: Slot & { kind: "reference" }, { names }: Form): string | null {
  return names.get(to.name)?.find((each) => each === name) ?? null;
}

/** The arguments, whole. */
export function givenBy(form: Form, schema: Schema): Record<string, Json> {
  const fieldsOf = (parts: readonly Part[]): Record<string, Json> =>
    Object.fromEntries(
      parts.flatMap(({ field, slot, isDefault }) => (isDefault ? [] : [[field.name, valueOf(slot)]])),
    );
  const valueOf = (slot: Slot): Json => {
    switch (slot.kind) {
      case "plain":
        return withMainUnit(slot.value, slot.type.kind === "optional" ? slot.type.of : slot.type, schema);
      case "optional":
        return slot.inner ? valueOf(slot.inner) : null;
      case "list":
        return slot.items.flatMap((item) => {
          const value = valueOf(item);
          return value === null && item.kind === "reference" ? [] : [value];
        });
      case "specials":
        return slot.items.map(({ holding, slots }) =>
          holdingText({ ...holding, values: slots.map(valueOf) }, schema),
        );
      case "reference":
        return slot.made ? valueOf(slot.made) : referent(slot, form);
      case "record":
        return { ...(slot.name !== undefined && { name: slot.name }), ...fieldsOf(slot.parts) };
    }
  };
  return fieldsOf(form.parts);
}
