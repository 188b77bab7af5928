import type { Schema, Type } from "../core/data/types.js";
import type { Json, RecordValue } from "../core/data/value.js";
import { decode } from "./decode.js";
import { encode } from "./encode.js";

/** `decode` for a compiled module, which knows the TypeScript type that `type` stands for. */
export function parse<Parsed extends object>(json: unknown, type: Type, schema: Schema): Parsed {
  return decode(json, type, schema) as Parsed;
}

export function serialize(record: object, type: Type, schema: Schema): Json {
  return encode(record as RecordValue, type, schema);
}
