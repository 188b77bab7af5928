// Imports files in memory, and checks what comes of them.
import { strToU8 } from "fflate";
import { expect } from "vitest";
import { readArmyFile } from "../../tools/api/armies/file.js";
import { draftOf, muster } from "../../tools/api/armies/muster.js";
import { importFiles } from "../../tools/api/import.js";
import { projectOf } from "./armies.js";

export function run(files) {
  const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
  return importFiles(Object.entries(files).map(([path, content]) => ({ path, bytes: bytesOf(content) })));
}

/** The ruleset has to check with no error and no warning. */
export function imported(files) {
  const result = run(files);
  const { program, diagnostics } = projectOf(Object.fromEntries(result.files)).check("main.grog");
  expect(diagnostics.map(({ file, line, message }) => `${file}:${line} ${message}`)).toEqual([]);
  const entries = (catalogue) => program.schema.catalogues.find(({ name }) => name === catalogue).entries;
  const entry = (catalogue, own) => entries(catalogue).find(({ name }) => name === own).value;
  return { ...result, program, specials: program.schema.specials, entries, entry };
}

/** One of the army files that were written, or the text of another. */
export function armyOf({ files, program }, pathOrText) {
  const file = readArmyFile(files.get(pathOrText) ?? pathOrText, "army.yaml");
  const { points, side, breaches } = muster(draftOf(file, program));
  return { points, units: side.value.units, problems: breaches };
}
