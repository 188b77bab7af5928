import { strToU8, zipSync } from "fflate";

/** A string is text, a number a number, and `{ xml }` the rest of a cell's element after its address. */
export type TestCell = string | number | undefined | { xml: string };

export interface TestSheet {
  readonly rows: readonly (readonly TestCell[])[];
  readonly hidden?: boolean;
  /** What follows the cells, such as merges. */
  readonly after?: string;
}

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

function cellXml(cell: TestCell, address: string): string {
  if (cell === undefined) return "";
  if (typeof cell === "object") return `<c r="${address}" ${cell.xml}</c>`;
  return typeof cell === "number"
    ? `<c r="${address}"><v>${cell}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${cell.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></is></c>`;
}

function sheetXml({ rows, after = "" }: TestSheet): string {
  const written = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, `${String.fromCharCode(65 + at)}${row + 1}`)).join("")}</row>`,
  );
  return `<worksheet ${MAIN}><sheetData>${written.join("")}</sheetData>${after}</worksheet>`;
}

/** Written from ECMA-376, and not by the library that reads it. Style 1 is a date, as `d-mmm`, and style 2 a time. */
export function workbookOf(sheets: Record<string, TestSheet>): Uint8Array {
  const each = (write: (id: number, name: string, sheet: TestSheet) => string): string =>
    Object.entries(sheets)
      .map(([name, sheet], index) => write(index + 1, name, sheet))
      .join("");
  const parts = {
    "[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/><Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/>${each((id) => `<Override PartName="/xl/worksheets/sheet${id}.xml" ContentType="${TYPE}.worksheet+xml"/>`)}</Types>`,
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${OFFICE}"><sheets>${each((id, name, { hidden }) => `<sheet name="${name}" sheetId="${id}" ${hidden ? 'state="hidden" ' : ""}r:id="rId${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${each((id) => `<Relationship Id="rId${id}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><cellXfs count="3"><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="20"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      Object.values(sheets).map((sheet, index) => [`xl/worksheets/sheet${index + 1}.xml`, sheetXml(sheet)]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
}
