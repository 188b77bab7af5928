// The type of a column of printed cells. It is text unless every cell agrees on something better.
import { isDash } from "../../../../runtime/core/index.js";

const WHOLE = String.raw`(0|[1-9]\d{0,8})`;
const DECIMAL = String.raw`${WHOLE}(\.\d\d?)?`;

/** The first that fits is taken. A "+1" among plain numbers adds to something else, so such a column is text. */
const FORMS = (
  [
    ["integer", `-?${WHOLE}`],
    ["integer", `0|[-+]${WHOLE}`],
    ["integer", String.raw`${WHOLE}\+`],
    ["fraction", `-?${DECIMAL}`],
    ["length", String.raw`\d{1,5}(\.\d\d?)?(["”″]|''| ?cm| ?mm)`],
    // A D66 is two dice read as tens and units.
    ["dice", String.raw`${WHOLE}|([1-9]\d?)?d(?!66)([2-9]|[1-9]\d|100)( ?[-+] ?\d{1,3})?`],
  ] as const
).map(([type, form]) => [type, new RegExp(`^(${form})$`, "i")] as const);

export const isBlank = (cell: string): boolean => cell === "" || isDash(cell);

export function typeOfAll(cells: readonly string[]): string {
  const [type = "text"] =
    FORMS.find(([, form]) => cells.length > 0 && cells.every((cell) => form.test(cell))) ?? [];
  return type;
}

export function typeOfColumn(cells: readonly string[]): string {
  const filled = cells.filter((cell) => !isBlank(cell));
  return `${filled.length < cells.length || cells.length === 0 ? "optional " : ""}${typeOfAll(filled)}`;
}
