// An apostrophe is how a spreadsheet is told that a cell is text.

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;
const FORMULA = /^[\s\p{Cc}]*[=+\-@＝＋－＠]|^[\t\r]/u;
/** As 1/2, 3-4, 2:1, 007, 1e3, 1,5 and 3+ are, which would become dates, times or other numbers. */
const FIGURES = /^\s*\d[\d\s/:.,+-]*(e[+-]?\d+)?$/i;
/** A spreadsheet that expects semicolons pays no heed to our quotes, and starts a cell after each of these. */
const LATER_FORMULA = /([;\t\r\n]"*)(?='*[=+\-@＝＋－＠])/g;
const LATER_MARK = /([;\t\r\n]"*)'(?='*[=+\-@＝＋－＠])/g;
export const SPREADSHEET_ERROR =
  /^#(?:N\/A|REF!|NAME\?|NOM ?\?|VALUE!|VALEUR!|DIV\/0!|NUM!|NOMBRE!|NULL?!|#{2,})$/;

/** Text that looks like an error keeps its mark until the cell is read, to tell it from a real one. */
export const looksLikeError = (text: string): boolean => SPREADSHEET_ERROR.test(text.replace(/^'+/, ""));

/** Text that only looks marked gets a mark too, so that it comes back as it was. */
function needsMark(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  return !NUMBER.test(bare) && (FORMULA.test(bare) || FIGURES.test(bare));
}

export function marked(text: string): string {
  return `${needsMark(text) || looksLikeError(text) ? "'" : ""}${text}`.replace(LATER_FORMULA, "$1'");
}

/** Takes off only what `marked` would put on, so `'Ard Boyz` stays whole. */
export function unmarked(text: string): string {
  if (!text.includes("'")) return text;
  const whole = text.replace(LATER_MARK, "$1");
  return whole.startsWith("'") && needsMark(whole) ? whole.slice(1) : whole;
}
