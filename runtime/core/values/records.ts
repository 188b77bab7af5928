import type { Schema, Type } from "../program/types.js";
import { decode } from "./decode.js";
import { encode } from "./encode.js";
import type { Json, RecordValue } from "./value.js";

/** `decode` for a compiled module, which knows the TypeScript type that `type` stands for. */
export function parse<Parsed extends object>(json: unknown, type: Type, schema: Schema): Parsed {
  return decode(json, type, schema) as Parsed;
}

export function serialize(record: object, type: Type, schema: Schema): Json {
  return encode(record as RecordValue, type, schema);
}
