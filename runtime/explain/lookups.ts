// A look-up in words: its keys, the row and column that they fell in, and any shift from there.
import type { EntryOf } from "../core/data/trace.js";
import type { KeyReading, NamedValue } from "../core/data/working.js";
import { given } from "./parts.js";
import type { Wording } from "./wording.js";

const WAYS = { column: ["shiftedLeft", "shiftedRight"], row: ["shiftedUp", "shiftedDown"] } as const;

const isBand = (cell: string): boolean => /\.\.|\d"?[-–]\d|[<>≤≥+]|\b(up to|over|under|at)\b/.test(cell);

function reading({ line, heading, shift }: KeyReading, words: Wording): string {
  const shown = (cell: string): string =>
    cell
      .split(", ")
      .map((part) => (words.isWord(part) ? words.name(part) : words.notation(part)))
      .join(", ");
  const found = `${words.say(line)} ${shown(heading)}`;
  if (!shift || shift.by === 0) return found;
  const { by, moved, to } = shift;
  const way = words.say(WAYS[line][by < 0 ? 0 : 1], { by: Math.abs(by) });
  return `${found} ${words.say(moved === by ? "shiftEnds" : "shiftStops", { shift: way, heading: shown(to) })}`;
}

function asOdds({ name, value }: NamedValue): NamedValue {
  const [over, under = "1"] = typeof value === "string" ? value.split("/") : [JSON.stringify(value)];
  return { name, value: `${over}:${under}` };
}

export const hasReadings = ({ keys }: EntryOf<"lookup">): boolean => keys.some((key) => key.reading);

export function lookup({ table, keys, row, column, result }: EntryOf<"lookup">, words: Wording): string {
  const lines = Object.entries({ row, column }).flatMap(([line, cell = ""]) => {
    const read = keys.flatMap((key) => (key.reading?.line === line ? reading(key.reading, words) : []));
    if (read.length > 0 || !isBand(cell)) return read;
    return `${words.say(line as "row" | "column")} ${words.notation(cell)}`;
  });
  const shown = keys.map((key) => (key.reading?.isOdds ? asOdds(key) : key));
  return `${[words.name(table) + given(shown, words), ...lines].join(", ")} → ${words.value(result)}`;
}
