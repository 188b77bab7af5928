// What a book prints for nothing, and for several of one thing.

/** A dash or N/A, which is never a name. */
export const isDash = (text: string): boolean => /^(?:[\p{Pd}−]+|n\/a|n\.a\.?|s\/o|s\.o\.?)$/iu.test(text);

/** That, or a word such as Nil, which could also be text or a name. */
export const saysNothing = (text: string): boolean =>
  isDash(text) || /^(?:none|nil|null|na|aucune?|néant)$/i.test(text);

/** `Name x3` and `3 x Name` are three of it. */
export function countedName(text: string): [name: string, times: number] {
  const { after, before, name } =
    (
      /^(?<before>\d+)\s?(?:[x*]\s+|×\s*)(?<name>\S.*)$/isu.exec(text) ??
      /^(?<name>.*\S)\s+[x×*]\s?(?<after>\d+)$/isu.exec(text)
    )?.groups ?? {};
  return name === undefined ? [text, 1] : [name, Number(after ?? before)];
}
