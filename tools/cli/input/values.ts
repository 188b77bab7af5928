// The values given to a rule, as name=value and in an input file.
import { InvalidArgumentError } from "commander";
import { said } from "../../api/text.js";
import { commaList, InputError, typeAt, withValue } from "../../api/project.js";
import { problemAt, type Field, type Schema, type Type } from "../../api/values.js";
import { readInputText } from "../../files/project.js";

export function splitAssignment(assignment: string): [path: string[], text: string] {
  const [, path, text] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
  if (path === undefined || text === undefined)
    throw new InvalidArgumentError(`"${assignment}" should be name=value, as in distance=10cm.`);
  return [path.trim().split("."), text];
}

type Parse = (text: string, file: string) => unknown;

/** In a list, a comma that could also be part of a number: 1,000 or 0,5cm. */
const DOUBTFUL_COMMA = /\d,0\d|\d,\d+\s*[\p{L}"]/u;

function valueOf(text: string, type: Type | undefined, path: string, parse: Parse | undefined): unknown {
  if (type?.kind === "optional")
    return text === "none" && type.of.kind !== "member" ? null : valueOf(text, type.of, path, parse);
  // A printed list of special rules has commas and brackets of its own.
  if (type?.kind === "list" && type.of.kind === "special" && !/^\s*\[\s*"/.test(text)) return text;
  if (parse && type?.kind !== "text" && /^\s*[[{]/.test(text)) return parse(text, path);
  if (type?.kind !== "list") return text;
  if (["integer", "fraction", "length"].includes(type.of.kind) && DOUBTFUL_COMMA.test(text))
    throw new InputError([
      problemAt(
        path,
        said`has a comma that could be part of a number, so write decimals with a dot, and a space after each comma of the list`,
      ),
    ]);
  return commaList(text);
}

/** Undefined if nothing is written in YAML or JSON, whose parser is slow to load. */
async function parserFor(
  assignments: readonly string[],
  file: string | undefined,
): Promise<Parse | undefined> {
  if (file === undefined && !assignments.some((each) => /[[{]/.test(each))) return undefined;
  const { readData } = await import("../../api/data.js");
  return (text, path) => readData(text, path).value;
}

/** Makes the values for some fields. A sweep gives it the assignments of one case, in place of those that were typed. */
type Gather = (fields: readonly Field[], assignments?: readonly string[]) => unknown;

/** Values on the command line are laid over those of the input file. */
export async function gathererOf(
  typed: readonly string[],
  file: string | undefined,
  schema: Schema,
): Promise<Gather> {
  const parse = await parserFor(typed, file);
  const fromFile = (file === undefined ? undefined : parse?.(readInputText(file), file)) ?? {};
  return (fields, assignments = typed) => {
    let given: unknown = fromFile;
    const seen = new Set<string>();
    // A record comes before its fields, in whichever order they are typed.
    for (const [path, text] of assignments.map(splitAssignment).sort(([a], [b]) => a.length - b.length)) {
      if (seen.size === seen.add(path.join(".")).size)
        throw new InputError([problemAt(path.join("."), said`is given twice`)]);
      given = withValue(given, path, valueOf(text, typeAt(path, fields, schema), path.join("."), parse));
    }
    return given;
  };
}
