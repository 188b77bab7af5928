// What a person calls each item of a bag.
import type { Label } from "../core/data/phrase.js";
import type { Schema, Type } from "../core/data/types.js";
import { isObject, type Json, type Value } from "../core/data/value.js";
import { encodeBriefly } from "./encode.js";

const partsOf = (json: Json): Label[] =>
  typeof json === "object" && json !== null
    ? Object.values<Json>(json as Record<string, Json>).flatMap(partsOf)
    : [json];

/** Its values in a row, as in "hearts 7". */
export function spelledOut(json: Json): Label {
  return typeof json === "object" && json !== null
    ? partsOf(json)
        .map((part) => part ?? "none")
        .join(" ")
    : json;
}

export function nameIn(json: Json): string | undefined {
  return isObject(json) && typeof json["name"] === "string" ? json["name"] : undefined;
}

/** A record goes by its name, unless it has none or another of the items has that name and differs. */
export function labelsOf(items: readonly Value[], type: Type, schema: Schema): Map<Value, Label> {
  const written = [...new Set(items)].map((item) => [item, encodeBriefly(item, type, schema)] as const);
  const spellings = new Map<string | undefined, Set<Label>>();
  for (const [, json] of written)
    spellings.set(nameIn(json), (spellings.get(nameIn(json)) ?? new Set<Label>()).add(spelledOut(json)));
  const labelOf = (json: Json): Label =>
    (spellings.get(nameIn(json))?.size === 1 && nameIn(json)) || spelledOut(json);
  return new Map(written.map(([item, json]) => [item, labelOf(json)]));
}
