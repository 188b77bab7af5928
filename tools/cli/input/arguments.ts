import { InvalidArgumentError } from "commander";
import { commaList } from "../../api/project.js";

export function wholeNumber(text: string): number {
  if (/^-?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

export function countingNumber(text: string): number {
  const count = Number(text.replaceAll("_", ""));
  if (Number.isSafeInteger(count) && count >= 1) return count;
  throw new InvalidArgumentError("It must be a whole number, 1 or more.");
}

export function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}

/** A comma inside a named length, as in distance=2,5cm, is a decimal one. */
export function answerList(text: string): string[] {
  return commaList(text.replace(/(?<==\s*\d+),(?=\d{1,2}\s*(?:cm|mm|in|"))/gi, "."));
}

export function diceList(text: string): number[] {
  const faces = text.split(/[\s,]+/).filter((face) => face !== "");
  if (faces.every((face) => /^\d+$/.test(face))) return faces.map(Number);
  throw new InvalidArgumentError("Give the faces with commas between them, as in 3,4.");
}
