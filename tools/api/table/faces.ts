// The dice that a player has thrown, as they type them.
import { zeroAsTop } from "../../../runtime/chance/index.js";
import { fillIn, inLanguage, type Label, type Lot } from "../../../runtime/core/index.js";
import type { Wording } from "../../../runtime/explain/index.js";
import type { DiceRequest } from "../../../runtime/play/index.js";
import { facesLeft, readNamedFaces, readUnlistedFaces, showFacesOf } from "../input/lots.js";

const PROBLEMS = {
  notFaces: [
    "Type the number that each die shows, such as {example}.",
    "Tapez le nombre que montre chaque dé, par exemple {example}.",
  ],
  total: [
    "{typed} may be a total. Type each die by itself, such as {example}.",
    "{typed} est peut-être un total. Tapez chaque dé à part, par exemple {example}.",
  ],
  noSuchFace: [
    "A d{sides} shows 1 to {sides}, not {typed}.",
    "Un d{sides} va de 1 à {sides} : {typed} n’y est pas.",
  ],
  howMany: ["Dice to throw: {count}. Typed: {typed}.", "Dés à lancer : {count}. Saisis : {typed}."],
  notInLot: ["{typed} is not one of {faces}.", "{typed} ne fait pas partie de : {faces}."],
  noneLeft: ["There are not that many of {typed} left.", "Il n’en reste pas autant : {typed}."],
  howManyDrawn: ["To draw: {count}. Typed: {typed}.", "À tirer : {count}. Saisis : {typed}."],
} as const;

export type TypedFaces =
  { readonly faces: Label[]; readonly problem?: undefined } | { readonly problem: string };

type Wrong = (problem: keyof typeof PROBLEMS, typed?: string | number) => TypedFaces;

/** With `mayBeShort`, the first few dice will do. */
export function readTypedFaces(
  text: string,
  request: DiceRequest,
  words: Wording,
  mayBeShort = false,
): TypedFaces {
  const { count, sides, lot } = request;
  const example = Array.from({ length: Math.min(count, 6) }, (_, index) => ((2 + 2 * index) % sides) + 1);
  const wrong: Wrong = (problem, typed = "") => ({
    problem: fillIn({
      text: inLanguage(PROBLEMS[problem], words.language),
      values: { count, sides, typed, example: example.join(" "), faces: lot ? showFacesOf(lot, words) : "" },
    }),
  });
  const read = lot ? readLot(text, lot, count, words, wrong) : readNumbers(text, request, wrong);
  if (read.problem !== undefined) return read;
  const { length } = read.faces;
  return length > count || (length < count && !mayBeShort)
    ? wrong(lot?.drawn ? "howManyDrawn" : "howMany", length)
    : read;
}

function readLot(text: string, lot: Lot, count: number, words: Wording, wrong: Wrong): TypedFaces {
  if (lot.faceDown) return { faces: readUnlistedFaces(text.normalize("NFKC"), lot, count, words) };
  const faces = readNamedFaces(text.normalize("NFKC"), lot, count, words);
  if (typeof faces === "string") return wrong("notInLot", faces);
  const spent = faces.find((face, at) => !facesLeft(lot, faces.slice(0, at)).includes(face));
  return spent === undefined ? { faces } : wrong("noneLeft", words.value(spent));
}

function readNumbers(text: string, { count, sides }: DiceRequest, wrong: Wrong): TypedFaces {
  const numbers = text
    .normalize("NFKC")
    .split(/[\s,;]+|(?<=\d\s*)\+/)
    .filter(Boolean);
  if (!numbers.every((number) => /^\d+$/.test(number))) return wrong("notFaces");
  const [first = ""] = numbers;
  const isAlone = numbers.length === 1 && count > 1;
  if (isAlone && Number(first) > sides && Number(first) <= count * sides) return wrong("total", first);
  // A phone's number pad has no space, so the faces of small dice may run together.
  const faces = (isAlone && sides < 10 ? [...first] : numbers).map((face) => zeroAsTop(Number(face), sides));
  const stray = faces.find((face) => face < 1 || face > sides);
  return stray === undefined ? { faces } : wrong("noSuchFace", stray);
}
