import type { Expression, Type } from "../../../runtime/core/index.js";
import { INTEGER, listOf } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Frame } from "../base/frame.js";

/** For a type that `canBeListed`. */
export function everyValue(type: Type, frame: Frame): Expression {
  if (type.kind === "member") return { kind: "members", of: type.name, type: listOf(type) };
  if (type.kind === "optional") {
    const none = build.list([build.literal(null, type)], type);
    return build.apply("joined", [everyValue(type.of, frame), none], listOf(type));
  }
  if (type.kind === "integer")
    return build.apply(
      "numbers",
      [type.min, type.max].map((end) => build.integer(end as number)),
      listOf(INTEGER),
    );
  if (type.kind !== "record") return build.list([build.truth(true), build.truth(false)], type);
  return (frame.records.homes().get(type.name) ?? []).reduce((owners, { field }) => {
    if (owners.type.kind !== "list") return build.field(owners, field.name, field.type);
    const parts = frame.mapItems(owners, (owner) => build.field(owner, field.name, field.type));
    return field.type.kind === "list" ? build.apply("flattened", [parts], field.type) : parts;
  }, build.GAME);
}
