import type { IToken, TokenType } from "chevrotain";
import { endOf } from "../../../grammar/text/lexer.js";
import * as t from "../../../grammar/text/tokens.js";
import type { Landmarks } from "./landmarks.js";

const HUGS_LEFT = new Set([t.Comma, t.Colon, t.RightParen, t.RightBracket, t.Dot, t.Through, t.InchMark]);
const HUGS_RIGHT = new Set([t.LeftParen, t.LeftBracket, t.Dot, t.Through]);
const SIGNS = new Set([t.Plus, t.Minus]);
const RESERVED = new Set(t.RESERVED_WORDS.map((word) => t.word[word]));

const isWord = (type: TokenType): boolean => type.CATEGORIES?.includes(t.Name) === true;

/** Gives the space to put before each token of a line. Where a space can change the meaning, the author's stays. */
export function spacer(tokens: readonly IToken[], { signs, sums }: Landmarks): (index: number) => string {
  const indexAt = new Map(tokens.map((token, index) => [endOf(token), index]));
  const joins = new Set<IToken | undefined>(
    sums.map(([start, end]) => {
      let index = (indexAt.get(start) ?? tokens.length) + 1;
      while (tokens[index] && !SIGNS.has((tokens[index] as IToken).tokenType)) index++;
      return (tokens[index]?.startOffset ?? end) < end ? tokens[index] : undefined;
    }),
  );
  // A modifier's multiplier may be written x1/2 or ×2.
  const opensValue = (index: number): boolean => tokens[index - 1]?.tokenType === t.Colon;
  const isTerm = (index: number): boolean =>
    tokens[index]?.tokenType === t.Numeral ||
    (opensValue(index) && /^x\d+$/i.test(tokens[index]?.image ?? ""));
  const isFraction = (index: number): boolean =>
    tokens[index]?.tokenType === t.Slash &&
    [index - 1, index + 1].every(isTerm) &&
    [index - 1, index].every((at) => endOf(tokens[at] as IToken) === tokens[at + 1]?.startOffset);

  return (index) => {
    const [before, token] = [tokens[index - 1], tokens[index]] as [IToken, IToken];
    const [left, right] = [before.tokenType, token.tokenType];
    const asWritten = endOf(before) === token.startOffset ? "" : " ";
    if (joins.has(before) || joins.has(token)) return " ";
    if (HUGS_LEFT.has(right) || HUGS_RIGHT.has(left) || isFraction(index) || isFraction(index - 1)) return "";
    if (left === t.Star && opensValue(index - 1)) return "";
    if (left === t.LeftBrace && right === t.RightBrace) return "";
    if (SIGNS.has(left)) {
      if (signs.has(before.startOffset)) return SIGNS.has(right) ? asWritten : "";
      return right === t.Numeral || right === t.Name || isWord(right) ? asWritten : " ";
    }
    if (SIGNS.has(right)) return signs.has(token.startOffset) && left !== t.SeparateDice ? " " : asWritten;
    if (right === t.LeftParen || right === t.LeftBracket) {
      if (isWord(left) && !RESERVED.has(left)) return asWritten;
      return left === t.Name || (right === t.LeftBracket && isCloser(left)) ? "" : " ";
    }
    return left === t.RightParen && right === t.Dice ? asWritten : " ";
  };
}

function isCloser(type: TokenType): boolean {
  return type === t.RightParen || type === t.RightBracket;
}
