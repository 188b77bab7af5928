import { counted, didYouMean, error, listed } from "./entry.js";

const HINTS: readonly (readonly [RegExp, string])[] = [
  [/no such file/, "A path after from is relative to the file that it is written in."],
  [/^only a/, "Save it in one of those formats."],
  [/outside/, "Move it beside the main file, or into a folder under that."],
];

export const SPREADSHEETS = {
  "unreadable-spreadsheet": error(
    "The file that a catalogue is from cannot be read.",
    ({ path, reason }: { path: string; reason: string }) => [
      `${path} cannot be read: ${reason}.`,
      HINTS.find(([sign]) => sign.test(reason))?.[1],
    ],
  ),
  "unclosed-quote": error("A cell of a CSV file opens a quote and never closes it.", () => [
    "This cell starts with a quote that is never closed.",
    'Close it. Inside quotes, an inch mark is written twice, as in "Fast 2"", Stealthy".',
  ]),
  "which-worksheet": error(
    "A catalogue does not say which of a workbook's worksheets it is from, or names one that is not there.",
    ({
      file,
      named,
      names,
      nearest,
    }: {
      file: string;
      named: string | undefined;
      names: readonly string[];
      nearest: string | undefined;
    }) =>
      named === undefined
        ? [
            `Which worksheet of ${file} is meant? It has ${listed(names)}.`,
            `Name one after a #, as in "${file}#${names[0]}".`,
          ]
        : [`${file} has no worksheet called ${named}.`, didYouMean(nearest) ?? `It has ${listed(names)}.`],
  ),
  "unsaved-formula": error(
    "A workbook holds a formula without its value.",
    ({ others }: { others: number }) => [
      `The workbook holds no value for this formula${others > 0 ? `, nor for ${counted(others, "other")}` : ""}.`,
      "Open it in a spreadsheet program and save it again, which works them out.",
    ],
  ),
};
