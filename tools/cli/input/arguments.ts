import { InvalidArgumentError } from "commander";
import { InputError, type Field, type Schema, type Type } from "../../../runtime/core/index.js";
import { readText } from "../../files/text.js";
import { Failure } from "../../api/input/failure.js";
import { commaList, typeAt, withValue } from "../../api/input/paths.js";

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

export function readInputText(file: string): string {
  try {
    return readText(file);
  } catch (error) {
    throw Failure.of("unreadable-file", `${file} cannot be read: ${(error as Error).message}.`);
  }
}

export function splitAssignment(assignment: string): [path: string[], text: string] {
  const [, path, text] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
  if (path === undefined || text === undefined)
    throw new InvalidArgumentError(`"${assignment}" should be name=value, as in distance=10cm.`);
  return [path.trim().split("."), text];
}

/** The parser is loaded only when it is needed, to keep the command quick. */
async function parseLater(text: string, file: string): Promise<unknown> {
  return (await import("../../api/input/data.js")).readData(text, file).value;
}

/** In a list, a comma that could also be part of a number: 1,000 or 0,5cm. */
const DOUBTFUL_COMMA = /\d,0\d|\d,\d+\s*[\p{L}"]/u;

async function valueOf(text: string, type: Type | undefined, path: string): Promise<unknown> {
  if (type?.kind === "optional")
    return text === "none" && type.of.kind !== "member" ? null : valueOf(text, type.of, path);
  if (type?.kind !== "text" && /^\s*[[{]/.test(text)) return parseLater(text, path);
  if (type?.kind !== "list") return text;
  if (["integer", "fraction", "length"].includes(type.of.kind) && DOUBTFUL_COMMA.test(text))
    throw new InputError([
      {
        path,
        message:
          "has a comma that could be part of a number, so write decimals with a dot, and a space after each comma of the list",
      },
    ]);
  return commaList(text);
}

/** Values on the command line are laid over those of the input file. */
export async function gatherArguments(
  assignments: readonly string[],
  file: string | undefined,
  fields: readonly Field[],
  schema: Schema,
): Promise<unknown> {
  let given: unknown = file === undefined ? {} : ((await parseLater(readInputText(file), file)) ?? {});
  const seen = new Set<string>();
  for (const assignment of assignments) {
    const [path, text] = splitAssignment(assignment);
    const type = typeAt(path, fields, schema);
    if (seen.size === seen.add(path.join(".")).size)
      throw new InputError([{ path: path.join("."), message: "is given twice" }]);
    given = withValue(given, path, await valueOf(text, type, path.join(".")));
  }
  return given;
}
