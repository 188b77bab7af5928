// What has to be said of a form beside its answer.
import type { Report } from "../../api/project.js";
import type { Field, RecordType } from "../../api/values.js";
import type { Form, Part, Slot } from "./form.js";

/** `using` names, as `Record.field`, the fields that a rule touches. Its form leaves the rest out, to be short enough for a phone. */
function isAsked({ name }: Field, holder: RecordType, using: readonly string[] | undefined): boolean {
  return using === undefined || name === "sides" || using.includes(`${holder.name}.${name}`);
}

/** A record's special rules are shown even where the rule has no use for them, since the players may have. */
export function partsAsked(
  { parts, type }: Slot & { kind: "record" },
  using: readonly string[] | undefined,
): Part[] {
  return parts.filter(
    ({ field, slot }) => isAsked(field, type, using) || (slot.kind === "specials" && slot.items.length > 0),
  );
}

/** Every slot that the form shows, each before those inside it. */
export function slotsShown({ parts }: Pick<Form, "parts">, using: readonly string[] | undefined): Slot[] {
  const within = (slot: Slot | undefined): Slot[] => {
    if (!slot) return [];
    switch (slot.kind) {
      case "plain":
        return [slot];
      case "optional":
        return [slot, ...within(slot.inner)];
      case "list":
        return [slot, ...slot.items.flatMap(within)];
      case "specials":
        return [slot, ...slot.items.flatMap(({ slots }) => slots)];
      case "reference":
        return [slot, ...within(slot.made)];
      case "record":
        return [
          slot,
          ...inParts(partsAsked(slot, using).filter(({ isDefault }) => !(slot.isVaried && isDefault))),
        ];
    }
  };
  const inParts = (some: readonly Part[]): Slot[] => some.flatMap(({ slot }) => within(slot));
  return inParts(parts);
}

/** Whether the rule looks through a side's units, and the form has added none. */
export function hasNoOthers(slots: readonly Slot[], using: readonly string[]): boolean {
  const lists = slots.flatMap((slot) =>
    slot.kind === "record" && slot.type.role === "side"
      ? slot.parts.filter(({ field }) => field.owns && isAsked(field, slot.type, using))
      : [],
  );
  return lists.length > 0 && lists.every(({ slot }) => slot.kind === "list" && slot.items.length === 0);
}

/** A step that counts on its caller can fail on a form. These are the values that it most likely wants. */
export function slotsWanted(slots: readonly Slot[], { code, excerpt = "" }: Report): Slot[] {
  if (["refused", "not-allowed", "illegal-answer", "limit", "over-budget"].includes(code)) return [];
  const words: readonly string[] = excerpt.match(/[\p{L}\p{N}_]+/gu) ?? [];
  // A catalogue's look-up wants an entry's name.
  if (words[0] === "catalogue") return slots.filter(({ trail }) => trail.join() === "name");
  const empty = slots.filter((slot) => slot.kind === "list" && slot.items.length === 0);
  const named = [...slots.filter(({ kind }) => kind === "plain"), ...empty].filter(({ trail }) =>
    words.includes(trail.at(-1) ?? ""),
  );
  return named.length > 0 ? named : empty;
}
