import { didYouMean, error, warning, type Advice } from "./entry.js";

export interface Problem {
  readonly problem: string;
  readonly hint?: string | undefined;
}

/** `problem` completes a sentence about the cell's text. */
export interface CellProblem extends Problem {
  readonly row: string;
  readonly column: string;
  readonly text: string;
  readonly suggestion?: string | undefined;
}

const LONGEST_QUOTED = 60;

function aboutCell({ row, column, text, problem, hint, suggestion }: CellProblem): Advice {
  const shown = text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text;
  const place = [row && `in the row ${row}`, column && `under ${column}`].filter(Boolean).join(", ");
  const sentence = `${place && `${place}, `}${shown.replace(/\s+/g, " ") || "the empty cell"} ${problem}.`;
  return [
    sentence.replace(/^(in|under|the) /, (word) => word.replace(/^./, (first) => first.toUpperCase())),
    didYouMean(suggestion) ?? hint,
  ];
}

const asGiven = ({ problem, hint }: Problem): Advice => [problem, hint];

export interface Origin {
  readonly record: string;
  readonly catalogue: string;
  readonly entry?: string | undefined;
  /** Those of `entry` and `catalogue` that the record has as fields. */
  readonly declared: readonly string[];
}

function howToAsk({ record, declared }: Origin, field: string, value: string | undefined): string {
  const use = value === undefined ? `.${field}  in place of  .name` : `.${field} is ${JSON.stringify(value)}`;
  return declared.includes(field)
    ? `Write  ${use}`
    : `Give ${record} the field  ${field}: text  which its catalogue fills in, and write  ${use}`;
}

export const PRINTED = {
  "bad-cell": error("A cell of a catalogue or a table is not a value of its column's type.", aboutCell),
  "ambiguous-cell": error("A cell of a catalogue or a table could be read in more than one way.", aboutCell),
  "catalogue-shape": error("A catalogue's grid does not fit its record.", asGiven),
  "doubtful-row": warning("Part of a catalogue or a table may not be read as it was meant.", asGiven),
  "never-same-unit": error(
    "A unit is compared with a catalogue's entry, which is always another unit.",
    (origin: Origin) => [
      `This is never true: a unit is only itself, and each ${origin.record} from ${origin.catalogue} is a new one.`,
      howToAsk(origin, origin.entry === undefined ? "catalogue" : "entry", origin.entry ?? origin.catalogue),
    ],
  ),
  "name-for-entry": warning("A unit's name is taken for that of its catalogue entry.", (origin: Origin) => [
    "A unit's name need not be its entry's: copies are numbered, and an army may rename it.",
    howToAsk(origin, "entry", origin.entry),
  ]),
  "undeclared-origin": error(
    "A rule reads the entry or the catalogue of a record that has no such field.",
    ({ record, field }: { record: string; field: string }) => [
      `${record} has no field called ${field}.`,
      `Give it the field  ${field}: text  which its catalogue fills in.`,
    ],
  ),
};
