// Constants and options: plain ones as a list, and records as a table of profiles.

import { named, type Constant, type Dice, type Field, type RecordValue } from "../../runtime/core/index.js";
import { capitalised, typeset } from "../../runtime/explain/index.js";
import { lengthAsWritten } from "./fixed-values.js";
import type { HouseRules } from "./house-rules.js";
import type { Card, Row } from "./model.js";
import type { Subject } from "./subject.js";
import type { Voice } from "./voice.js";

type Figure = Omit<Constant, "site">;

export function constantInWords({ name, value, type }: Figure, { symbols }: Subject, voice: Voice): string {
  const own = symbols.dice.has(name) ? (value as Dice).groups[0]?.own : undefined;
  if (own) {
    const faces = own.symbols?.map((symbol) => voice.name(symbol)) ?? own.numbers;
    return voice.say("dieFaces", typeset(faces.join(", ")));
  }
  return lengthAsWritten(symbols.constants.get(name)?.value, voice) ?? voice.value(value, type);
}

function marksOf(
  { name, citations }: Figure,
  { symbols }: Subject,
  houseRules: HouseRules,
  voice: Voice,
): number[] {
  const written = symbols.constants.get(name) ?? symbols.options.get(name);
  return voice.marks([...citations, ...(written ? houseRules.bearingOn(written) : [])]);
}

export function figuresCard(
  names: readonly string[],
  checked: Subject,
  houseRules: HouseRules,
  voice: Voice,
): Card {
  const rows = names.map((name): Row => {
    const option = checked.symbols.options.get(name);
    const field = option && named(named(checked.tree.schema.records, "Game").fields, name);
    const figure: Figure = field
      ? { ...field, value: field.default ?? null, citations: option.citations }
      : named(checked.tree.constants, name);
    const detail = [
      option && voice.say("option"),
      figure.doc && voice.plain(figure.doc),
      voice.source(figure.citations),
    ]
      .filter(Boolean)
      .join(". ");
    return {
      cells: [
        { text: capitalised(voice.name(name)), detail, marks: marksOf(figure, checked, houseRules, voice) },
        { text: constantInWords(figure, checked, voice) },
      ],
    };
  });
  return { title: { text: voice.say("figures") }, grid: { head: [], keys: 1, rows } };
}

export function profilesCard(
  names: readonly string[],
  record: string,
  checked: Subject,
  houseRules: HouseRules,
  voice: Voice,
): Card {
  const { constants, schema } = checked.tree;
  const fields = named(schema.records, record).fields.filter(({ name }) => name !== "side");
  const rows = names.map((name): Row => {
    const profile = named(constants, name);
    const cell = (field: Field): string =>
      voice.value((profile.value as RecordValue)[field.name] ?? null, field.type);
    return {
      cells: [
        { text: capitalised(voice.name(name)), marks: marksOf(profile, checked, houseRules, voice) },
        ...fields.map((field) => ({ text: cell(field) })),
      ],
    };
  });
  const head = ["", ...fields.map(({ name }) => capitalised(voice.name(name)))].map((text) => ({ text }));
  return { title: { text: capitalised(voice.name(record)) }, grid: { head, keys: 1, rows } };
}
