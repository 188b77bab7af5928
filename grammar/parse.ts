import type { RuleFile } from "./ast/index.js";
import { endOf, tokenize } from "./text/lexer.js";
import { RuleFileParser } from "./parser/declarations.js";
import type { Source, Span } from "./text/source.js";

let parser: RuleFileParser | undefined;

/** Always gives a tree. Lines that do not parse become Broken nodes, each with an entry in `problems`. */
export function parse(source: Source): RuleFile {
  parser ??= new RuleFileParser();
  const { tokens, comments } = tokenize(source.text);
  return {
    source,
    comments: comments.map((comment) => ({ source, start: comment.startOffset, end: endOf(comment) })),
    ...parser.parse(source, tokens),
  };
}

/** The doc comment of whatever opens a line: the comment lines directly above it, as one paragraph. */
export function docComment({ source, start }: Span): string | undefined {
  const { line, column } = source.position(start);
  if (
    source
      .lineText(line)
      .slice(0, column - 1)
      .trim() !== ""
  )
    return undefined;
  const lines: string[] = [];
  for (let above = line - 1; above >= 1; above--) {
    const text = source.lineText(above).trim();
    if (!text.startsWith("#")) break;
    lines.unshift(text.replace(/^#+/, "").trim());
  }
  return lines.join(" ").trim().normalize("NFC") || undefined;
}
