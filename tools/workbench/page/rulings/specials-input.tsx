// A record's special rules: each with its sentence and its values, and a list of those that can be added.
import type { VNode } from "preact";
import { capitalised, named, type Json, type Label, type Wording } from "../../../api/values.js";
import { listableBy } from "../../engine/form-specials.js";
import type { Slot } from "../../engine/form.js";
import { say } from "../browser/sentences.js";
import { Select } from "../parts/controls.js";

interface SpecialsProps {
  readonly slot: Slot & { kind: "specials" };
  readonly words: Wording;
  readonly onChange: (value: Json) => void;
  /** Draws the box for one of a rule's values. */
  readonly input: (slot: Slot, name: string, onChange: (value: Json) => void) => VNode;
}

export function SpecialsInput({ slot: { holder, items }, words, onChange, input }: SpecialsProps): VNode {
  const { schema } = words;
  const held: Json[] = items.map(({ holding }) => holding);
  const title = (rule: string): string => capitalised(words.name(rule));
  const offered = listableBy(holder, schema)
    .filter(
      ({ name, parameters }) => parameters.length > 0 || items.every(({ holding }) => holding.rule !== name),
    )
    .map(({ name }) => name)
    .sort((a, b) => title(a).localeCompare(title(b)));
  const rows = items.map(({ holding, slots }, at) => {
    const { name, parameters, text, enforced } = named(schema.specials ?? [], holding.rule);
    const values = Object.fromEntries(
      parameters.map((each, index) => [each.name, holding.values[index] as Label]),
    );
    return (
      <div class="item">
        <div class="holding">
          <p>
            <b>{title(name)}</b> {!enforced && <em>{say("notEnforced")}</em>}{" "}
            <small>{text && words.phrase({ text, values })}</small>
          </p>
          {slots.length > 0 && (
            <div class="fields">
              {slots.map((slot, index) =>
                input(slot, words.name(parameters[index]?.name ?? ""), (value) =>
                  onChange(held.with(at, { ...holding, values: holding.values.with(index, value) })),
                ),
              )}
            </div>
          )}
        </div>
        <button
          aria-label={`${say("remove")} ${title(name)}`}
          onClick={() => onChange(held.toSpliced(at, 1))}
        >
          ×
        </button>
      </div>
    );
  });
  return (
    <fieldset class="specials">
      <legend>{say("specialRules")}</legend>
      {rows}
      {offered.length > 0 && (
        <Select
          name={say("addSpecial")}
          value=""
          options={["", ...offered]}
          label={(rule) => (rule === "" ? `${say("addSpecial")}…` : title(rule))}
          onPick={(rule) => onChange([...held, { rule, values: [] }])}
        />
      )}
    </fieldset>
  );
}
