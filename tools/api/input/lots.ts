// Symbols that were thrown and items that were drawn, as people name them.
import { displayWordsOf, Spellings, type Label, type Lot, type Schema } from "../../../runtime/core/index.js";
import type { Wording } from "../../../runtime/explain/index.js";
import type { DiceRequest } from "../../../runtime/play/index.js";

/** A display word stands for its member, as drapeau does for flag. */
export function withMembersNamed(faces: readonly Label[], { kinds, words }: Schema): Label[] {
  const members = new Set(kinds.flatMap((kind) => kind.members));
  const spellings = new Spellings(
    [...members].map((member) => [member, member] as const),
    displayWordsOf(words),
  );
  return faces.map((face) => {
    const [member, other] = typeof face === "string" ? spellings.find(face) : [];
    return member !== undefined && other === undefined ? member : face;
  });
}

/** What the next face can be, once these have come up. */
export function facesLeft({ faces, drawn }: Lot, taken: readonly Label[]): readonly Label[] {
  if (!drawn) return faces;
  const left = [...faces];
  for (const face of taken) if (left.includes(face)) left.splice(left.indexOf(face), 1);
  return left;
}

/** Each different face of a lot, as in "foot, horse, flag". */
export function showFacesOf({ faces }: Lot, words: Wording): string {
  return [...new Set(faces)].map((face) => words.value(face)).join(", ");
}

/** What is to be thrown or drawn, as in "3d6" or "3 × battle die". */
export function showRequest({ count, sides, lot }: DiceRequest, words: Wording): string {
  return lot ? `${count} × ${words.name(lot.name)}` : `${count}d${sides}`;
}

const LONGEST_NAME = 8;

/**
 * Reads `foot flag`, `Light Infantry, flag` or `3 foot, 2 flag`, and stops once there are more than `most`.
 * Gives the word that it cannot read, if there is one.
 */
export function readNamedFaces(text: string, lot: Lot, most: number, words: Wording): Label[] | string {
  const distinct = [...new Set(lot.faces)];
  const named = (name: (face: Label) => string): Spellings<Label> =>
    new Spellings(distinct.map((face) => [signless(name(face)), face] as const));
  const spellings = [named((face) => words.value(face)), named(String)];
  const find = (name: string): Label | undefined =>
    spellings.map((each) => each.find(signless(name))).find((found) => found.length === 1)?.[0];
  const faces: Label[] = [];
  for (const piece of text.split(/[,;]/)) {
    const rest = piece.split(/\s+/).filter(Boolean);
    while (rest.length > 0 && faces.length <= most) {
      const isCount = rest.length > 1 && /^\d+[x×]?$/i.test(rest[0] as string);
      const lengthOfName = (): number => {
        let length = Math.min(rest.length, LONGEST_NAME);
        while (length > 0 && find(rest.slice(0, length).join(" ")) === undefined) length--;
        return length;
      };
      const times =
        isCount && lengthOfName() === 0 && !isNumbered(lot) ? parseInt(rest.shift() as string) : 1;
      const length = lengthOfName();
      if (length === 0) return rest[0] as string;
      const face = find(rest.splice(0, length).join(" ")) as Label;
      faces.push(...Array<Label>(Math.min(times, most + 1)).fill(face));
    }
  }
  return faces;
}

/** For a face-down deck, where only the game can say whether a name is right. */
export function readUnlistedFaces(text: string, lot: Lot, count: number, words: Wording): Label[] {
  const members = words.schema.kinds.flatMap((kind) => kind.members);
  const read = readNamedFaces(text, { ...lot, faces: members }, count, words);
  if (typeof read !== "string" && read.length <= count) return read;
  const apart = /[,;]/.test(text) || count === 1 ? /[,;]/ : /\s/;
  return text.split(apart).flatMap((name) => name.trim() || []);
}

export function isNumbered({ faces, faceDown }: Lot): boolean {
  return !faceDown && faces.every((face) => typeof face === "number");
}

/** Spellings pass over dashes, which would make -1 and 1 the same. */
function signless(name: string): string {
  return name.replace(/^[\p{Pd}−](?=\d)/u, "minus ").replace(/^\+(?=\d)/, "");
}
