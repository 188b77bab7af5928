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

export const PRINTED = {
  "bad-cell": error("A cell of a catalogue or a table is not a value of its column's type.", aboutCell),
  "ambiguous-cell": error("A cell of a catalogue or a table could be read in more than one way.", aboutCell),
  "catalogue-shape": error("A catalogue's grid does not fit its record.", asGiven),
  "doubtful-row": warning("Part of a catalogue or a table may not be read as it was meant.", asGiven),
};
