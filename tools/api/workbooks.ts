// Reading .xlsx files. Its libraries are slow to load, so it has an entry of its own.
import sheetJs from "@e965/xlsx/dist/xlsx.mini.min";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { workbookTextWith } from "./input/workbooks.js";

export { worksheetsIn, type Worksheet } from "../../compiler/resolve/spreadsheets/worksheets.js";

/** What a ReadFile gives for a workbook. Throws as one does. */
export function workbookText(bytes: Uint8Array): string {
  return workbookTextWith({ sheetJs, fflate: { strFromU8, strToU8, unzipSync, zipSync } }, bytes);
}
