// The page, its links and its storage hold every file as text. A workbook's text is its bytes in base64url, so it leaves as it came.
import { fromBase64Url, toBase64Url } from "../../api/data.js";
import { csvFileText, decodeText, isSpreadsheet, isWorkbook } from "../../api/text.js";
import { asEdited } from "./file-kinds.js";

export function heldText(path: string, bytes: Uint8Array): string {
  return isWorkbook(path) ? toBase64Url(bytes) : asEdited(decodeText(bytes));
}

/** There are none in one that a link has damaged, which the checker then reports. */
export function workbookBytes(held: string): Uint8Array {
  try {
    return fromBase64Url(held);
  } catch {
    return new Uint8Array();
  }
}

/** What a new file on the disk, or in a zip, is to have in it. */
export function fileContent(path: string, held: string): string | Uint8Array {
  return isWorkbook(path) ? workbookBytes(held) : isSpreadsheet(path) ? csvFileText(held) : held;
}
