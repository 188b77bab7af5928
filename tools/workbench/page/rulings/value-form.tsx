// A form made from types. It holds only what has been changed, in the JSON forms of the values.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withValue } from "../../../api/project.js";
import {
  encode,
  holdsRecords,
  isObject,
  named,
  type Field,
  type Json,
  type Schema,
  type Type,
  type Wording,
} from "../../../api/values.js";
import { askedFields, startingItems, startingValue } from "../../engine/form-values.js";
import { say } from "../browser/sentences.js";
import { Check, LabelledSelect, misfit, TextField } from "../parts/controls.js";

const MOST_LISTED_NUMBERS = 31;

interface Context {
  readonly schema: Schema;
  readonly words: Wording;
  /** The schema with only the fields to ask for. */
  readonly asked?: Schema;
  /** The records that this is inside. */
  readonly holders: readonly string[];
}

interface ValueProps extends Context {
  readonly name: string;
  readonly doc?: string | undefined;
  readonly isItem?: boolean;
  readonly type: Type;
  readonly value: Json | undefined;
  readonly preset: Json | undefined;
  readonly onChange: (value: Json) => void;
}

const partOf = (whole: Json | undefined, name: string): Json | undefined =>
  isObject(whole) && Object.hasOwn(whole, name) ? whole[name] : undefined;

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

/** Records can hold one another without end, so one is drawn only while it is open. */
function RecordInput({
  name,
  type,
  value,
  preset,
  onChange,
  isItem,
  ...context
}: ValueProps & { type: { name: string } }): VNode {
  const [isOpen, setOpen] = useState(context.holders.length === 0 && type.name !== "Game");
  const { fields } = named((context.asked ?? context.schema).records, type.name);
  if (askedFields(fields, [...context.holders, type.name], context.schema).length === 0)
    return isItem ? <p>{name}</p> : <></>;
  return (
    <details class="record" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{name}</summary>
      {isOpen && (
        <ValueForm
          {...context}
          holders={[...context.holders, type.name]}
          fields={fields}
          value={value}
          preset={preset}
          onChange={onChange}
        />
      )}
    </details>
  );
}

function ListInput({
  name,
  type: { of },
  value,
  preset,
  onChange,
  ...context
}: ValueProps & { type: { of: Type } }): VNode {
  const items = (value ?? preset ?? startingItems(of, context.holders)) as readonly Json[];
  return (
    <fieldset class="list">
      <legend>{name}</legend>
      {items.map((item, index) => (
        <div class="item">
          <ValueInput
            {...context}
            name={`${name} ${index + 1}`}
            type={of}
            isItem
            value={item}
            preset={undefined}
            onChange={(next) => onChange(items.with(index, next))}
          />
          <button
            aria-label={`${say("remove")} ${name} ${index + 1}`}
            onClick={() => onChange(items.toSpliced(index, 1))}
          >
            ×
          </button>
        </div>
      ))}
      <button
        aria-label={`${say("add")} ${name}`}
        onClick={() => onChange([...items, items.at(-1) ?? startingValue(of, context.schema) ?? {}])}
      >
        {say("add")}
      </button>
    </fieldset>
  );
}

function ValueInput(props: ValueProps): VNode {
  const { name, doc, type, value, preset, onChange, schema, words } = props;
  const shown = [value, preset, startingValue(type, schema)].find((each) => each !== undefined) ?? null;
  const listed = listedValues(type, schema);
  if (listed)
    return (
      <LabelledSelect
        name={name}
        doc={doc}
        value={listed.includes(shown) ? shown : (listed[0] as Json)}
        options={listed}
        label={(each) => words.value(each)}
        onPick={onChange}
      />
    );
  if (type.kind === "boolean")
    return <Check name={name} doc={doc} value={shown === true} onChange={onChange} />;
  if (type.kind === "record") return <RecordInput {...props} type={type} />;
  if (type.kind === "list")
    return <ListInput {...props} type={type} value={Array.isArray(value) ? value : undefined} />;
  if (type.kind === "optional" && type.of.kind === "record" && type.of.name === "Game")
    return <RecordInput {...props} name={say("game")} type={type.of} />;
  if (type.kind === "optional" && (type.of.kind === "record" || type.of.kind === "list"))
    return (
      <>
        <Check
          name={name}
          doc={doc}
          value={shown !== null}
          onChange={(on) => onChange(on ? (startingValue(type.of, schema) ?? {}) : null)}
        />
        {shown !== null && <ValueInput {...props} type={type.of} />}
      </>
    );
  const text = typeof shown === "string" || typeof shown === "number" ? String(shown) : "";
  const keypad =
    type.kind === "length"
      ? "decimal"
      : type.kind === "integer" && (type.min ?? -1) >= 0
        ? "numeric"
        : undefined;
  return (
    <TextField
      name={name}
      doc={doc}
      value={text}
      problem={misfit(text, type, schema)}
      keypad={keypad}
      onChange={(typed) => onChange(typed === "" && type.kind === "optional" ? null : typed)}
    />
  );
}

export function ValueForm({
  fields,
  value,
  preset,
  onChange,
  ...context
}: Context &
  Pick<ValueProps, "value" | "onChange"> & { fields: readonly Field[]; preset?: Json | undefined }): VNode {
  const { schema, words, holders } = context;
  const rank = ({ type }: Field): number =>
    type.kind === "boolean" ? 1 : holdsRecords(type) || type.kind === "list" ? 2 : 0;
  return (
    <div class="fields">
      {askedFields(fields, holders, schema)
        .toSorted((a, b) => rank(a) - rank(b))
        .map(({ name, type, doc, default: own }) => (
          <ValueInput
            {...context}
            key={name}
            isItem={false}
            name={words.name(name)}
            doc={doc}
            type={type}
            value={partOf(value, name)}
            preset={partOf(preset, name) ?? (own === undefined ? undefined : encode(own, type, schema))}
            onChange={(next) => onChange(withValue(value, [name], next) as Json)}
          />
        ))}
    </div>
  );
}
