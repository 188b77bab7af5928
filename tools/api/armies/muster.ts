// From an army file to a side that stands in a game of its own.
import { decode } from "../../../runtime/codec/index.js";
import {
  asTyped,
  GAME_TYPE,
  InputError,
  problemAt,
  said,
  type InputProblem,
  type Program,
  type RecordType,
  type RecordValue,
} from "../../../runtime/core/index.js";
import { failureIn } from "../input/data-places.js";
import { Failure } from "../input/failure.js";
import { fieldCalled, paidLists, type Member } from "./fields.js";
import { ARMY_KEYS, type ArmyFile } from "./file.js";
import { LineReader, type Line } from "./lines.js";
import type { Breach } from "./outfitter.js";
import { outfit, type Outfit } from "./totals.js";

/** An army that has been read, and may have mistakes in it. */
export interface Draft {
  readonly program: Program;
  readonly file: ArmyFile;
  readonly line: Line;
  /** The side, as `decode` takes it. */
  readonly bare: Record<string, unknown>;
  readonly problems: readonly InputProblem[];
}

export interface Army extends Draft, Outfit {
  readonly game: RecordValue;
  readonly side: Member;
  readonly breaches: readonly Breach[];
  /** Where a unit is in the file, by its name or by itself. */
  readonly pathOf: (unit: unknown) => string | undefined;
}

export function sideTypeOf({ schema, title }: Program): RecordType {
  const side = schema.records.find(({ role }) => role === "side");
  if (side && paidLists(side, schema).length > 0) return side;
  throw Failure.saying(
    "no-armies",
    said`${title} has no armies, since its sides keep no list of units.`,
    said`Declare one, as in  side { units: list of Unit }`,
  );
}

export function draftOf(file: ArmyFile, program: Program): Draft {
  const [reader, type] = [new LineReader(program), sideTypeOf(program)];
  const lists = paidLists(type, program.schema).map(({ field }) => field.name);
  const expected = [...ARMY_KEYS.slice(0, 3), ...lists].join(", ");
  const isKnown = ([key]: [string, unknown]): boolean =>
    asTyped(key) === "upgrades" || !!fieldCalled(key, type);
  const fields = Object.entries(file.fields);
  const unknown = fields.filter((field) => !isKnown(field));
  const [bare, line] = reader.read(Object.fromEntries(fields.filter(isKnown)), type, []);
  const problems = unknown.map(([key]) => problemAt(key, said`is not known; expected ${expected}`));
  return { program, file, line, bare, problems: [...file.problems, ...problems, ...reader.problems] };
}

interface Mustering {
  /** The side's name, which is otherwise the army's. */
  readonly name?: string | undefined;
  /** In place of the file's. Whoever gives one reports the `misfits`. */
  readonly limit?: number | undefined;
  readonly options?: Readonly<Record<string, unknown>> | undefined;
}

/** Throws a Failure that lists the file's mistakes. */
export function muster(draft: Draft, { name, limit, options }: Mustering = {}): Army {
  const { program, file, line, bare } = draft;
  const refuse = (problems: readonly InputProblem[]): Failure => failureIn(file.data, "bad-army", problems);
  const inFile = (path: string): string => path.replace(/^sides\[0\]\.?/, "");
  const fields = Object.entries(bare).filter(([key]) => asTyped(key) !== "name");
  const own = name ?? line.name ?? file.title;
  // Rules may take it that there is an enemy.
  const sides = [{ ...Object.fromEntries(fields), name: own }, { name: `${own}'s enemy` }];
  const paths = new Map<unknown, string>();
  let game: RecordValue;
  try {
    game = decode({ ...options, sides }, GAME_TYPE, program.schema, paths) as RecordValue;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const found = error.problems.map(({ path, message, phrase }) =>
      problemAt(inFile(path), phrase ?? said`${message}`),
    );
    throw refuse([...draft.problems, ...found]);
  }
  if (draft.problems.length > 0) throw refuse(draft.problems);
  const side = { value: (game["sides"] as RecordValue[])[0] as RecordValue, type: line.type };
  const bought = outfit(program, game, side, line, limit ?? file.limit);
  const { outfitter, misfits, overLimit: phrase } = bought;
  if (limit === undefined && misfits.length > 0) throw refuse(misfits.map((each) => problemAt("", each)));
  const breaches = [
    ...outfitter.breaches,
    ...(phrase ? [{ code: "over-limit", phrase, path: ["limit"] } as const] : []),
  ];
  const pathOf = (unit: unknown): string | undefined => {
    const path = paths.get(unit);
    return path?.startsWith("sides[0].") ? inFile(path) : undefined;
  };
  return { ...draft, ...bought, game, side, breaches, pathOf };
}
