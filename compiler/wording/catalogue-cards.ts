// A catalogue as it stands after any house rules, with every default filled in.
import { docComment } from "../../grammar/parse.js";
import {
  isList,
  named,
  type Field,
  type RecordValue,
  type Type,
  type Value,
} from "../../runtime/core/index.js";
import { capitalised } from "../../runtime/explain/index.js";
import type { CheckedCatalogue, CheckedEntry } from "../tree/catalogues.js";
import { withoutNone } from "../tree/types.js";
import type { Card, Row, Text } from "./model.js";
import type { Subject } from "./subject.js";
import { BLANK, columnOf, noteOf } from "./table-cards.js";
import type { Voice } from "./voice.js";

/** A score or a bonus keeps its sign, as in 4+ or +1. */
const SIGNED = /^(\+\d+|\d+\++)$/;

/** An entry goes by its name, and a run of the same one by its count. */
function valueText(value: Value, type: Type, voice: Voice): string {
  const inner = withoutNone(type);
  if (value === null || value === "" || (isList(value) && value.length === 0)) return BLANK;
  if (isList(value) && inner.kind === "list") {
    const counts = new Map<string, number>();
    for (const text of value.map((item) => valueText(item, inner.of, voice)))
      counts.set(text, (counts.get(text) ?? 0) + 1);
    if (inner.of.kind !== "record") return voice.value(value, inner);
    const items = [...counts].map(([text, count]) => (count > 1 ? `${count}\u00a0×\u00a0${text}` : text));
    return items.join(items.some((item) => item.includes(",")) ? "; " : ", ");
  }
  const name =
    inner.kind === "record" ? (value as RecordValue)["name"] : inner.kind === "text" ? value : undefined;
  return typeof name === "string" ? voice.plain(name) : voice.value(value, inner);
}

export function catalogueCard(catalogue: CheckedCatalogue, { tree, symbols }: Subject, voice: Voice): Card {
  const { name, record, key, keyCaption, captions, entries, notes } = catalogue;
  const { fields: all } = named(tree.schema.records, record);
  const fields = [...captions.keys()].map((field) => named(all, field));
  const citations = tree.rules.find(({ heading }) => heading.name === name)?.heading.citations ?? [];
  const title = { text: capitalised(voice.name(name)), marks: voice.marks(citations) };
  // A caption with no display word is the author's own English, unless its field has one.
  const captionOf = (field: Field): string => {
    const caption = (captions.get(field.name) ?? "").replace(/ ?[([].*/, "");
    if (caption === field.name) return columnOf(field, voice).term;
    if (voice.knows(caption)) return voice.plain(caption);
    return voice.language === "en" && !voice.knows(field.name) ? caption : columnOf(field, voice).term;
  };
  const cellOf = ({ value, cells, amended }: CheckedEntry, { name: field, type }: Field): Text => {
    const [printed = "", credit] = [cells.get(field)?.text, amended.get(field)];
    const text =
      type.kind !== "text" && SIGNED.test(printed) ? printed : valueText(value[field] ?? null, type, voice);
    return {
      text: type.kind === "text" ? text : capitalised(text),
      marks: voice.marks(credit ? [credit] : []),
    };
  };
  const rows = entries.map((entry): Row => {
    const own = entry.citations.filter(({ kind }) => kind !== "amended" || entry.amended.size === 0);
    const text = key.type.kind === "member" ? capitalised(voice.name(entry.name)) : voice.plain(entry.name);
    const first = { text, detail: voice.source(own), marks: voice.marks(own) };
    return { cells: [first, ...fields.map((field) => cellOf(entry, field))] };
  });
  const corner = /^(name|nom)$/i.test(keyCaption)
    ? voice.name("name")
    : keyCaption && voice.plain(keyCaption);
  const head = [corner, ...fields.map(captionOf)].map((text) => ({ text: capitalised(text) }));
  const declaration = symbols.catalogues.get(name);
  const doc = declaration && docComment(declaration.span);
  const legend = fields
    .map((field) => ({ ...columnOf(field, voice), term: capitalised(captionOf(field)) }))
    .filter(({ text }) => text);
  return {
    title,
    source: voice.source(citations),
    intro: doc ? [voice.plain(doc)] : [],
    grid: { head, keys: 1, rows },
    steps: [...legend, ...notes.map((note) => noteOf(note, voice))],
  };
}
