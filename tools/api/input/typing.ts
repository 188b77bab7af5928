// Undoes what word processors, chat windows and other systems do to YAML and JSON. Every line stays on its own line.

const FENCED = /^(\s*)```[\w ]*(\n[^]*\n)```\s*$/;

/** A bracket, a comment, or a quoted value with what leads to it. Straight quotes are matched so that what is inside them is left alone. */
const PIECE =
  /[[\]{}]|(?<=^|\s)#.*|(?<=^[ \t-]{0,400}|(:)[ \t]{0,40}|([,[{])[ \t]{0,40})(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'|[“„«‘]((?:[^“„«‘\\\n]|\\.)*?)[”“»’"](?=[ \t]*(?:[:,\]}#]|$)))/gm;

function straightQuotes(text: string): string {
  let depth = 0;
  return text.replace(PIECE, (piece, _, comma?: string, inner?: string) => {
    if (piece.length === 1 && piece !== "#") depth = Math.max(0, depth + ("[{".includes(piece) ? 1 : -1));
    // Outside brackets a comma is part of a sentence, and so is a quotation after it.
    if (inner === undefined || (comma !== undefined && depth === 0)) return piece;
    const bare = piece.startsWith("«") ? inner.trim() : inner;
    return `"${bare.replace(/\\[“”]|\\.|"/g, (mark) => (/["“”]$/.test(mark) ? '\\"' : mark))}"`;
  });
}

/** What is undone everywhere in a file. */
export function plainLetters(written: string): string {
  return written
    .normalize("NFC")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(FENCED, "$1$2");
}

const SLASHED_COMMENT = /^([ \t]*)\/\/.*/gm;
const BULLET = /^([ \t]*)[–—−‑•](?=[ \t])/gm;

/** What is undone only where it is syntax: comments, dashes and quotes. */
export function plainMarks(written: string): string {
  const text = written.replace(SLASHED_COMMENT, "").replace(BULLET, "$1-");
  return /[“„«‘]/.test(text) ? straightQuotes(text) : text;
}

/** Near enough to YAML for a parser to find the texts in it, with everything at the offset that it had. */
export function roughlyYaml(written: string): string {
  return written.replace(SLASHED_COMMENT, (line) => line.replace("//", "# ")).replace(BULLET, "$1-");
}
