// Rows pasted from a spreadsheet do not parse, so they are found in the text and given their bars first.

const OPENS_TABLE = /^\s*(amend\s+)?(table\s+[\p{L}_]|catalogue\s+[\p{L}_][^"“«]*\{)/u;
const CITATION = /^(source|assumed)\s+["“«]/;
const NO_ROW = /^\s*(\||#(?!.*\t)|(source|assumed)\s+["“«]|$)/;

/** A spreadsheet copies 4" as "4""" when it quotes cells. */
function unquoted(cell: string): string {
  return /^".*"".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

/** Its cells, and the source or assumption that a last one may hold. Undefined for a line that is no pasted row. */
function pasted(line: string): { cells: string[]; citation: string } | undefined {
  if (NO_ROW.test(line) || !line.includes("\t")) return undefined;
  const cells = line.split("\t").map((cell) => unquoted(cell.trim()));
  if (cells.some((cell) => cell.includes("|") && !cell.endsWith('"'))) return undefined;
  return { citation: CITATION.test(cells.at(-1) ?? "") ? ` ${cells.pop()}` : "", cells };
}

function asGrid(lines: readonly string[]): string[] {
  const rows = lines.map(pasted);
  const header = lines.find((line) => /^\s*\|/.test(line));
  const hasCitations = rows.some((row) => row?.citation);
  const filled = ({ cells }: { cells: string[] }): number =>
    (hasCitations ? cells.findLastIndex(Boolean) + 1 : cells.length) - cells.findIndex(Boolean);
  // A leading tab is an indent or an empty cell, and only the width of the other rows says which.
  const width = header
    ? header.split("|").length - 2
    : rows.reduce((most, row) => Math.max(most, row ? filled(row) : 0), 0);
  return lines.map((line, index) => {
    const { cells, citation } = rows[index] ?? {};
    if (!cells || width < 2) return line;
    if (hasCitations && !citation && cells.length > width && cells.at(-1) === "") cells.pop();
    while (cells.length > width && cells[0] === "") cells.shift();
    while (cells.length > width && cells.at(-1) === "") cells.pop();
    while (cells.length < width) cells.push("");
    return `| ${cells.join(" | ")} |${citation}`;
  });
}

export function withPastedRows(text: string): string {
  if (!text.includes("\t")) return text;
  const lines = text.split(/\r\n?|\n/);
  for (let at = 0; at < lines.length; at++) {
    if (!OPENS_TABLE.test(lines[at] as string)) continue;
    while (at < lines.length && !(lines[at] as string).includes("{")) at++;
    if (!/\{\s*(#.*)?$/.test(lines[at] ?? "")) continue;
    const first = at + 1;
    while (at < lines.length && !/^\s*\}/.test(lines[at] as string)) at++;
    asGrid(lines.slice(first, at)).forEach((line, index) => (lines[first + index] = line));
  }
  return lines.join("\n");
}
