// Lays a file out again, keeping the author's line breaks.
import type { IToken } from "chevrotain";
import type { ModifierLine, RuleFile } from "../../../grammar/ast/index.js";
import { endOf, tokenize } from "../../../grammar/text/lexer.js";
import * as t from "../../../grammar/text/tokens.js";
import { alignedModifiers, gridOf } from "./columns.js";
import { landmarksOf, type Landmarks } from "./landmarks.js";
import { spacer } from "./spacing.js";

const OPENERS = new Set([t.LeftBrace, t.LeftParen, t.LeftBracket]);
const CLOSERS = new Set([t.RightBrace, t.RightParen, t.RightBracket]);

interface Line {
  /** Undefined for a line that is only a comment, which goes with what follows it. */
  depth: number | undefined;
  /** One part, or for a modifier its name, value and the rest. */
  parts: string[];
  comment: string;
  readonly afterBlank: boolean;
  readonly closes: boolean;
  opens: boolean;
  isModifier: boolean;
  /** Whether it carries on the line above. */
  continues: boolean;
}

/** An open bracket. `depth` is that of its closer, and `step` that of the step being read inside it. */
interface Level {
  readonly depth: number;
  readonly isBlock: boolean;
  step: number;
}

/** A table's row becomes one token, from its first bar to its last. */
function withGrids(tokens: readonly IToken[], { tables }: Landmarks): [IToken[], Map<IToken, string>] {
  const rows = new Map(
    tables.flatMap((table) => {
      const grid = gridOf(table);
      return table.map((row, index) => [row.span.start, { row, text: grid[index] as string }] as const);
    }),
  );
  const texts = new Map<IToken, string>();
  let end = 0;
  const kept = tokens.flatMap((token): IToken[] => {
    if (token.startOffset < end) return [];
    const { row, text = "" } = rows.get(token.startOffset) ?? {};
    if (!row) return [token];
    const written = row.span.source.text;
    end = written.indexOf("|", row.cells.at(-1)?.span.end ?? token.startOffset) + 1;
    const whole = { ...token, image: written.slice(token.startOffset, end) };
    texts.set(whole, text);
    return [whole];
  });
  return [kept, texts];
}

function linesOf(file: RuleFile): Line[] {
  const landmarks = landmarksOf(file);
  const { tokens: code, comments } = tokenize(file.source.text);
  const written = [...code.filter(({ tokenType }) => tokenType !== t.Newline), ...comments];
  const [tokens, rows] = withGrids(
    written.sort((a, b) => a.startOffset - b.startOffset),
    landmarks,
  );
  const [spaceBefore, isComment] = [spacer(tokens, landmarks), new Set(comments)];
  const levels: Level[] = [{ depth: -1, isBlock: true, step: 0 }];
  const lines: Line[] = [];
  let modifier: ModifierLine | undefined;
  let lastCode: IToken | undefined;

  const startLine = (token: IToken, breaks: number): void => {
    const level = levels.at(-1) as Level;
    const closes = CLOSERS.has(token.tokenType);
    const starts =
      level.isBlock &&
      landmarks.lineStarts.has(token.startOffset) &&
      token.tokenType !== t.Equals &&
      lastCode?.tokenType !== t.word.else &&
      lastCode?.tokenType !== t.Colon;
    const followsBlock = lastCode?.tokenType === t.RightBrace && token.tokenType === t.word.else;
    if (starts) level.step = level.depth + 1;
    const isBranch =
      (lastCode?.tokenType === t.word.then || lastCode?.tokenType === t.word.else) && lines.at(-1)?.continues;
    const inner =
      (!level.isBlock ? level.depth + 1 : starts || followsBlock ? level.step : level.step + 1) +
      (isBranch ? 1 : 0);
    modifier = landmarks.modifiers.get(token.startOffset);
    lines.push({
      depth: isComment.has(token) ? undefined : closes ? level.depth : inner,
      parts: [""],
      comment: "",
      afterBlank: breaks > 1,
      closes,
      opens: false,
      isModifier: modifier !== undefined,
      continues: !starts && !(closes && level.isBlock),
    });
  };

  tokens.forEach((token, index) => {
    const before = tokens[index - 1];
    const gap = file.source.text.slice(before ? endOf(before) : 0, token.startOffset);
    const breaks = before ? (gap.match(/\r\n?|\n/g)?.length ?? 0) : 1;
    if (breaks > 0) startLine(token, breaks);
    const line = lines.at(-1) as Line;
    if (isComment.has(token)) return void (line.comment = token.image.trimEnd());
    const text = rows.get(token) ?? token.image;
    const space = breaks > 0 ? "" : spaceBefore(index);
    const startsPart =
      line.parts.length === 1
        ? modifier && before?.tokenType === t.Colon
        : line.parts.length === 2 &&
          space &&
          token.startOffset >= (modifier?.value.span.end ?? Infinity) &&
          levels.at(-1)?.isBlock;
    if (startsPart && breaks === 0) line.parts.push(text);
    else line.parts.push(`${line.parts.pop()}${space}${text}`);
    const level = levels.at(-1) as Level;
    line.opens = OPENERS.has(token.tokenType);
    if (line.opens) {
      const isBlock = token.tokenType === t.LeftBrace;
      // A block hangs from the start of its step, however many lines its heading takes.
      const hangs = isBlock && level.isBlock && !landmarks.matchEnds.has(endOf(before ?? token));
      const depth = hangs ? level.step : (line.depth ?? 0);
      levels.push({ depth, isBlock, step: depth + 1 });
    } else if (CLOSERS.has(token.tokenType)) levels.pop();
    lastCode = token;
  });
  return lines;
}

function placeComments(lines: readonly Line[]): void {
  let depth = 0;
  for (const line of lines.toReversed()) {
    if (line.depth === undefined) line.depth = depth;
    else depth = line.depth + Number(line.closes);
  }
}

/** Neighbours are lined up. A blank line or a group starts afresh. */
function alignModifiers(lines: readonly Line[]): void {
  const runs: Line[][] = [[]];
  for (const line of lines) {
    if (line.afterBlank || (!line.isModifier && !line.continues)) runs.push([]);
    if (line.isModifier) runs.at(-1)?.push(line);
  }
  for (const run of runs)
    alignedModifiers(run.map(({ parts }) => parts)).forEach(
      (text, index) => ((run[index] as Line).parts = [text]),
    );
}

export function laidOut(file: RuleFile): string {
  const lines = linesOf(file);
  placeComments(lines);
  alignModifiers(lines);
  return lines
    .map(({ depth = 0, parts, comment, afterBlank, closes }, index) => {
      const blank = afterBlank && !closes && !lines[index - 1]?.opens ? "\n" : "";
      return `${blank}${"  ".repeat(depth)}${[...parts, comment].filter(Boolean).join(" ")}\n`;
    })
    .join("");
}
