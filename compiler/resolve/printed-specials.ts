// Where a printed list such as `Stealthy, Anti (vehicle, 3+)` names each special rule and each member.
import { specialsIn } from "../../runtime/codec/index.js";
import type { Schema, Type } from "../../runtime/core/index.js";

export interface PrintedName {
  readonly role: "special" | "member";
  readonly name: string;
  /** A member's kind. */
  readonly owner?: string;
  readonly start: number;
  readonly end: number;
}

/** Reads `text`, and places its names in `written`, which is the same list as its file spells it. */
export function readWithNames(
  text: string,
  written: string,
  type: Type,
  schema: Schema,
): { reading: ReturnType<typeof specialsIn>; names: PrintedName[] } {
  const names: PrintedName[] = [];
  let end = 0;
  const reading = specialsIn(text, type, schema, (words, name, of) => {
    const form = [words, words.normalize("NFD")].find((each) => written.includes(each, end));
    if (form === undefined) return;
    const start = written.indexOf(form, end);
    end = start + form.length;
    if (name === undefined) return;
    names.push({
      name,
      start,
      end,
      ...(of.kind === "member" ? { role: "member", owner: of.name } : { role: "special" }),
    });
  });
  return { reading, names };
}
