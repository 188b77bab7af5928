import { InvalidArgumentError } from "commander";
import { InputError } from "../../runtime/errors.js";
import { isObject } from "../../runtime/values/value.js";
import { asTyped } from "../../runtime/phrase.js";
import { named, type Field, type Schema, type Type } from "../../runtime/program/types.js";
import { readText } from "../files/text.js";
import { Failure } from "./reports.js";

export function wholeNumber(text: string): number {
  if (/^-?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

export function countingNumber(text: string): number {
  const count = Number(text.replaceAll("_", ""));
  if (Number.isSafeInteger(count) && count >= 1) return count;
  throw new InvalidArgumentError("It must be a whole number, 1 or more.");
}

export function commaList(text: string): string[] {
  return text
    .split(",")
    .map((item) => item.trim())
    .filter((item) => item !== "");
}

export function diceList(text: string): number[] {
  const faces = text.split(/[\s,]+/).filter((face) => face !== "");
  if (faces.every((face) => /^\d+$/.test(face))) return faces.map(Number);
  throw new InvalidArgumentError("Give the faces with commas between them, as in 3,4.");
}

/** JSON is YAML too. The parser is loaded only when it is needed, to keep the command quick. */
export async function parseData(text: string, file: string): Promise<unknown> {
  const { parseDocument } = await import("yaml");
  const document = parseDocument(text, { prettyErrors: true, merge: true });
  const reports = document.errors.map(({ message, linePos }) => {
    const { line = 1, col: column = 1 } = linePos?.[0] ?? {};
    const excerpt = text.split(/\r\n?|\n/)[line - 1] ?? "";
    return {
      severity: "error",
      code: "bad-input",
      message: `${message.replace(/ at line \d+[^]*/, "")}.`,
      file,
      line,
      column,
      excerpt,
    } as const;
  });
  if (reports.length > 0) throw new Failure(reports);
  try {
    return document.toJS() as unknown;
  } catch (error) {
    throw new Failure([{ severity: "error", code: "bad-input", message: (error as Error).message, file }]);
  }
}

export function readInputText(file: string): string {
  try {
    // YAML knows neither a bare CR as a line ending nor a no-break space as layout.
    return readText(file)
      .replace(/\r\n?/g, "\n")
      .replace(/(?<=^[ \u00a0]*|[:,-])\u00a0/gm, " ");
  } catch (error) {
    throw Failure.of("unreadable-file", `${file} cannot be read: ${(error as Error).message}.`);
  }
}

/** The type that a dotted path leads to, or undefined if it leads nowhere. Decoding reports that. */
export function typeAt(path: readonly string[], fields: readonly Field[], schema: Schema): Type | undefined {
  const [name = "", ...rest] = path;
  const type = fields.find((field) => asTyped(field.name) === asTyped(name))?.type;
  if (rest.length === 0) return type;
  const inner = type?.kind === "optional" ? type.of : type;
  return inner?.kind === "record"
    ? typeAt(rest, named(schema.records, inner.name).fields, schema)
    : undefined;
}

/** A copy of `given` with a value at a dotted path. */
export function withValue(given: unknown, [name, ...rest]: readonly string[], value: unknown): unknown {
  if (name === undefined) return value;
  const owner = isObject(given) ? given : {};
  return { ...owner, [name]: withValue(Object.hasOwn(owner, name) ? owner[name] : undefined, rest, value) };
}

export function splitAssignment(assignment: string): [path: string[], text: string] {
  const [, path, text] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
  if (path === undefined || text === undefined)
    throw new InvalidArgumentError(`"${assignment}" should be name=value, as in distance=10cm.`);
  return [path.trim().split("."), text];
}

/** Values on the command line are laid over those of the input file. */
export async function gatherArguments(
  assignments: readonly string[],
  file: string | undefined,
  fields: readonly Field[],
  schema: Schema,
): Promise<unknown> {
  let given: unknown = file === undefined ? {} : ((await parseData(readInputText(file), file)) ?? {});
  const seen = new Set<string>();
  for (const assignment of assignments) {
    const [path, text] = splitAssignment(assignment);
    const type = typeAt(path, fields, schema);
    if (seen.size === seen.add(path.join(".")).size)
      throw new InputError([{ path: path.join("."), message: "is given twice" }]);
    const nested = type?.kind !== "text" && /^\s*[[{]/.test(text);
    given = withValue(
      given,
      path,
      nested ? await parseData(text, path.join(".")) : type?.kind === "list" ? commaList(text) : text,
    );
  }
  return given;
}
