// The dice that a player has thrown, as they type them.
import { fillIn, inLanguage } from "../../../runtime/core/index.js";
import type { DiceRequest } from "../../../runtime/play/index.js";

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
} as const;

export type TypedFaces =
  { readonly faces: number[]; readonly problem?: undefined } | { readonly problem: string };

/** With `mayBeShort`, the first few dice will do. */
export function readTypedFaces(
  text: string,
  { count, sides }: DiceRequest,
  language: string,
  mayBeShort = false,
): TypedFaces {
  const example = Array.from({ length: Math.min(count, 6) }, (_, index) => ((2 + 2 * index) % sides) + 1);
  const wrong = (problem: keyof typeof PROBLEMS, typed: string | number = ""): TypedFaces => ({
    problem: fillIn({
      text: inLanguage(PROBLEMS[problem], language),
      values: { count, sides, typed, example: example.join(" ") },
    }),
  });
  const numbers = text
    .normalize("NFKC")
    .split(/[\s,;]+|(?<=\d\s*)\+/)
    .filter(Boolean);
  if (!numbers.every((number) => /^\d+$/.test(number))) return wrong("notFaces");
  const [first = ""] = numbers;
  const isAlone = numbers.length === 1 && count > 1;
  if (isAlone && Number(first) > sides && Number(first) <= count * sides) return wrong("total", first);
  // A phone's number pad has no space, so the faces of small dice may run together.
  const faces = (isAlone && sides < 10 ? [...first] : numbers).map(Number);
  const stray = faces.find((face) => face < 1 || face > sides);
  if (stray !== undefined) return wrong("noSuchFace", stray);
  return faces.length > count || (faces.length < count && !mayBeShort)
    ? wrong("howMany", faces.length)
    : { faces };
}
