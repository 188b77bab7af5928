// Draws a form. It stores only what has been changed, in the JSON forms of the values.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { StockUnit } from "../../../api/forms.js";
import { withValue } from "../../../api/project.js";
import {
  CHOSEN_SPOT,
  named,
  type Field,
  type Json,
  type Schema,
  type Type,
  type Wording,
} from "../../../api/values.js";
import { partsAsked } from "../../engine/form-remarks.js";
import { fieldWords, partOf } from "../../engine/form-values.js";
import {
  formFor,
  LIKE,
  referent,
  SIDE_NAMES,
  stockKey,
  type Form,
  type Part,
  type Slot,
} from "../../engine/form.js";
import { say } from "../browser/sentences.js";
import { Check, Labelled, LabelledSelect, misfit, TextField } from "../parts/controls.js";
import { SpecialsInput } from "./specials-input.js";

const MOST_LISTED_NUMBERS = 31;
const MOST_UNFOLDED = 2;

interface FormContext {
  readonly form: Form;
  readonly words: Wording;
  /** As `Record.field`, the only fields to ask for. */
  readonly using?: readonly string[];
}

interface SlotProps<Kind extends Slot["kind"] = Slot["kind"]> {
  readonly context: FormContext;
  readonly slot: Slot & { kind: Kind };
  readonly name: string;
  readonly doc?: string | undefined;
  readonly entered: Json | undefined;
  readonly onChange: (value: Json) => void;
}

function listedValues(type: Type, schema: Schema): Json[] | undefined {
  if (type.kind === "member") return [...named(schema.kinds, type.name).members];
  if (type.kind === "optional")
    return (type.of.kind === "boolean" ? [true, false] : listedValues(type.of, schema))?.toSpliced(
      0,
      0,
      null,
    );
  if (type.kind !== "integer" || type.min === undefined || type.max === undefined) return undefined;
  const { min, max } = type;
  return max - min < MOST_LISTED_NUMBERS
    ? Array.from({ length: max - min + 1 }, (_, index) => min + index)
    : undefined;
}

const textOf = (value: Json): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

/** Why what is in a slot is no value of its type. */
export function problemIn({ type, value }: Slot & { kind: "plain" }, schema: Schema): string | undefined {
  return typeof value === "boolean" || value === null ? undefined : misfit(textOf(value), type, schema);
}

function PlainInput({ context: { words }, slot, name, doc, onChange }: SlotProps<"plain">): VNode {
  const { type, value } = slot;
  const listed = listedValues(type, words.schema);
  if (listed)
    return (
      <LabelledSelect
        name={name}
        doc={doc}
        value={value}
        options={listed.includes(value) ? listed : [value, ...listed]}
        label={(each) => words.value(each)}
        onPick={onChange}
      />
    );
  if (type.kind === "boolean")
    return <Check name={name} doc={doc} value={value === true} onChange={onChange} />;
  const isCount = type.kind === "integer" && (type.min ?? -1) >= 0;
  return (
    <TextField
      name={name}
      doc={doc}
      value={value === CHOSEN_SPOT ? words.value(value) : textOf(value)}
      problem={problemIn(slot, words.schema)}
      keypad={type.kind === "length" ? "decimal" : isCount ? "numeric" : undefined}
      onChange={(typed) => onChange(typed === "" && type.kind === "optional" ? null : typed)}
    />
  );
}

function ReferenceInput(props: SlotProps<"reference">): VNode {
  const { context, slot, name, doc, entered, onChange } = props;
  const { to, made, isOptional, canMake } = slot;
  const current = made ? undefined : referent(slot, context.form);
  const madeName = made?.kind === "record" ? made.name : undefined;
  const names = (context.form.names.get(to.name) ?? []).filter((each) => each !== madeName);
  const fresh = canMake && !made ? SIDE_NAMES.map((side) => ({ side, name })) : [];
  const options = [
    ...(isOptional || current === null ? [null] : []),
    ...names,
    ...fresh,
    ...(made ? [undefined] : []),
  ];
  const label = (option: (typeof options)[number]): string => {
    if (option === undefined) return say("madeBelow");
    if (option !== null && typeof option === "object") return say(`newOn ${option.side}`);
    const side = to.role === "side" && SIDE_NAMES.find((each) => each === option);
    return side ? say(`${side} side`) : context.words.value(option);
  };
  return (
    <>
      <LabelledSelect
        name={name}
        doc={doc}
        value={current}
        options={options}
        label={label}
        onPick={(option) => option === undefined || onChange(option)}
      />
      {made && <SlotInput {...props} slot={made} entered={entered} />}
    </>
  );
}

/** The entry that a record with no choice made is already, as a unit's weapon may be. */
function entryNamedIn({ parts, stock }: Slot & { kind: "record" }): StockUnit | undefined {
  const slot = parts.find(({ field }) => field.name === "name")?.slot;
  return stock.find(({ name }) => slot?.kind === "plain" && slot.value === name);
}

/** Under a record that is varied: what can be set for all its entries. */
function ChangePicker({
  context: { words },
  left,
  entered,
  onChange,
}: SlotProps<"record"> & { left: readonly Part[] }): VNode {
  return (
    <LabelledSelect
      name={say("changeForAll")}
      value={undefined}
      options={[undefined, ...left, null]}
      label={(part) => (part ? fieldWords(part.field.name, words) : part === null ? say("asListed") : "…")}
      onPick={(part) =>
        onChange(part ? (withValue(entered, [part.field.name], freshValue(part.slot)) as Json) : {})
      }
    />
  );
}

function freshValue(slot: Slot): Json {
  return slot.kind === "plain"
    ? slot.value
    : slot.kind === "record"
      ? {}
      : slot.kind === "list" || slot.kind === "specials"
        ? []
        : null;
}

function StockPicker({ context: { words }, slot, entered, onChange }: SlotProps<"record">): VNode {
  const { stock, like = entryNamedIn(slot) } = slot;
  // The unit starts afresh, but for its name and its ties to others.
  const pick = (unit: StockUnit | undefined): void => {
    const kept = (slot.type.role === "unit" ? ["name", "side"] : []).flatMap((name) => {
      const value = partOf(entered, name);
      return value === undefined ? [] : [[name, value] as const];
    });
    onChange({ ...Object.fromEntries(kept), [LIKE]: unit ? stockKey(unit) : null });
  };
  return (
    <Labelled name={say("like")}>
      <select
        aria-label={say("like")}
        value={like ? stock.indexOf(like) : -1}
        onChange={({ currentTarget }) => pick(stock[Number(currentTarget.value)])}
      >
        <option value={-1}>{say("plainUnit")}</option>
        {[...new Map(stock.map(({ scenario, isEntry }) => [scenario, isEntry]))].map(([title, isEntry]) => (
          <optgroup label={isEntry ? words.name(title) : title}>
            {stock.map(
              ({ scenario, name }, at) =>
                scenario === title && <option value={at}>{isEntry ? words.value(name) : name}</option>,
            )}
          </optgroup>
        ))}
      </select>
    </Labelled>
  );
}

/** What tells a closed record from a plain one. */
function gistOf(record: Slot & { kind: "record" }, parts: readonly Part[], words: Wording): string {
  const { like = entryNamedIn(record) } = record;
  const notable = parts.flatMap(({ field, slot, isDefault }) => {
    if (slot.kind === "list" && slot.items.length > 0)
      return [`${words.name(field.name)} ${slot.items.length}`];
    if (isDefault || slot.kind !== "plain" || slot.value === false) return [];
    if (slot.type.kind === "member") return [words.value(slot.value)];
    return [
      slot.value === true ? words.name(field.name) : `${words.name(field.name)} ${words.value(slot.value)}`,
    ];
  });
  return like?.isEntry ? words.value(like.name) : (like?.name ?? notable.join(", "));
}

/** It is drawn only while it is open, since a unit can hold many others. */
function RecordInput(props: SlotProps<"record">): VNode {
  const { context, slot, name, entered, onChange } = props;
  const { type, trail, stock, isVaried } = slot;
  const isFresh =
    entered !== undefined && Object.keys(entered ?? {}).every((key) => ["name", "side"].includes(key));
  const [isOpen, setOpen] = useState(
    type.role !== "game" && type.role !== "side" && (trail.length === 1 || (isFresh && stock.length > 0)),
  );
  const asked = partsAsked(slot, context.using).filter(({ field }) => field.name !== "sides");
  const left = asked.filter(({ isDefault }) => isVaried && isDefault);
  const parts = asked.filter((part) => !left.includes(part));
  if (asked.length === 0 && stock.length === 0)
    return /^\d+$/.test(trail.at(-1) ?? "") ? <p>{name}</p> : <></>;
  return (
    <details class="record" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {name}{" "}
        {(isVaried || !isOpen) && (
          <small>{isVaried ? say("eachEntry") : gistOf(slot, parts, context.words)}</small>
        )}
      </summary>
      {isOpen && (
        <PartInputs context={context} parts={parts} entered={entered} onChange={onChange}>
          {isVaried ? (
            <ChangePicker {...props} left={left} />
          ) : (
            stock.length > 0 && <StockPicker {...props} />
          )}
        </PartInputs>
      )}
    </details>
  );
}

function GameInput(props: SlotProps<"record">): VNode {
  const { context, slot, entered, onChange } = props;
  const sides = slot.parts.find(({ field }) => field.name === "sides")?.slot;
  return (
    <>
      {sides?.kind === "list" &&
        SIDE_NAMES.map((side, seat) => (
          <SlotInput
            context={context}
            slot={sides.items[seat] as Slot}
            name={say(`restOf ${side}`)}
            entered={sides.held[seat]}
            onChange={(next) => onChange(withValue(entered, ["sides"], sides.held.with(seat, next)) as Json)}
          />
        ))}
      <RecordInput {...props} name={say("game")} />
    </>
  );
}

function ListInput({ context, slot, name, onChange }: SlotProps<"list">): VNode {
  const { items, held, fresh, keeps } = slot;
  const [isFolded] = useState(items.length > MOST_UNFOLDED);
  const next = (): Json => {
    if (keeps === undefined) return held.at(-1) ?? fresh;
    // It has a name of its own, so that what points to it still does when another is removed.
    const numbered = (number: number): string => `${context.words.name(keeps)} ${number}`;
    let number = 1;
    while (context.form.names.get(keeps)?.includes(numbered(number))) number++;
    return { ...((held.at(-1) ?? {}) as object), name: numbered(number) };
  };
  const nameOf = (item: Slot, at: number): string =>
    (keeps !== undefined && item.kind === "record" && item.name) || `${name} ${at + 1}`;
  const rows = (
    <>
      {items.map((item, at) => (
        <div class="item">
          <SlotInput
            context={context}
            slot={item}
            name={nameOf(item, at)}
            entered={held[at]}
            onChange={(changed) => onChange(held.with(at, changed))}
          />
          <button
            aria-label={`${say("remove")} ${nameOf(item, at)}`}
            onClick={() => onChange(held.toSpliced(at, 1))}
          >
            ×
          </button>
        </div>
      ))}
      <button aria-label={`${say("add")} ${name}`} onClick={() => onChange([...held, next()])}>
        {say("add")}
      </button>
    </>
  );
  return isFolded ? (
    <details class="record">
      <summary>
        {name} <small>{items.length}</small>
      </summary>
      {rows}
    </details>
  ) : (
    <fieldset class="list">
      <legend>{name}</legend>
      {rows}
    </fieldset>
  );
}

function SlotInput(props: SlotProps): VNode {
  const { slot, name, doc, onChange } = props;
  switch (slot.kind) {
    case "plain":
      return <PlainInput {...props} slot={slot} />;
    case "reference":
      return <ReferenceInput {...props} slot={slot} />;
    case "specials":
      return (
        <SpecialsInput
          slot={slot}
          words={props.context.words}
          onChange={onChange}
          input={(inner, label, change) => (
            <SlotInput
              context={props.context}
              slot={inner}
              name={label}
              entered={undefined}
              onChange={change}
            />
          )}
        />
      );
    case "list":
      return <ListInput {...props} slot={slot} />;
    case "record":
      return slot.type.role === "game" ? (
        <GameInput {...props} slot={slot} />
      ) : (
        <RecordInput {...props} slot={slot} />
      );
    case "optional":
      return (
        <>
          <Check
            name={name}
            doc={doc}
            value={slot.inner !== undefined}
            onChange={(on) => onChange(on ? slot.fresh : null)}
          />
          {slot.inner && <SlotInput {...props} slot={slot.inner} />}
        </>
      );
  }
}

/** Boxes first, then ticks, and then what takes a row of its own. */
function rankOf(slot: Slot): number {
  if (slot.kind === "plain") return Number(slot.type.kind === "boolean");
  return slot.kind === "reference" && !slot.canMake ? 0 : 2;
}

export function PartInputs({
  context,
  parts,
  entered,
  onChange,
  children,
}: Pick<SlotProps, "context" | "entered" | "onChange"> & {
  parts: readonly Part[];
  children?: VNode | false;
}): VNode {
  return (
    <div class="fields">
      {children}
      {parts
        .toSorted((a, b) => rankOf(a.slot) - rankOf(b.slot))
        .map(({ field: { name, doc }, slot }) => (
          <SlotInput
            key={name}
            context={context}
            slot={slot}
            name={fieldWords(name, context.words)}
            doc={doc && context.words.phrase({ text: doc, values: {} })}
            entered={partOf(entered, name)}
            onChange={(next) => onChange(withValue(entered, [name], next) as Json)}
          />
        ))}
    </div>
  );
}

/** For some fields that are no rule's, such as a game's options. */
export function ValueForm({
  fields,
  value,
  preset,
  onChange,
  words,
}: Pick<SlotProps, "onChange"> & {
  fields: readonly Field[];
  value: Json | undefined;
  preset: Json;
  words: Wording;
}): VNode {
  const form = formFor(fields, value, words, preset);
  return <PartInputs context={{ form, words }} parts={form.parts} entered={value} onChange={onChange} />;
}
