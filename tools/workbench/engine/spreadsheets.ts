// The page's workbooks, for the checker and for showing.
import { Failure } from "../../api/project.js";
import { workbookText, worksheetsIn, type Worksheet } from "../../api/workbooks.js";
import { workbookBytes } from "../common/held-files.js";

/** The rules are checked at every keystroke, and a workbook is slow to read. */
const lastRead = new Map<string, { readonly held: string; readonly read: string | Error }>();

function textOrError(held: string): string | Error {
  try {
    return workbookText(workbookBytes(held));
  } catch (error) {
    return error as Error;
  }
}

/** Throws as a ReadFile does. */
export function readHeldWorkbook(path: string, held: string): string {
  const last = lastRead.get(path);
  const read = last?.held === held ? last.read : textOrError(held);
  lastRead.set(path, { held, read });
  if (read instanceof Error) throw read;
  return read;
}

export function worksheets(path: string, held: string): readonly Worksheet[] {
  try {
    return worksheetsIn(readHeldWorkbook(path, held));
  } catch (error) {
    throw Failure.of("unreadable-spreadsheet", `${path} cannot be read: ${(error as Error).message}.`);
  }
}
