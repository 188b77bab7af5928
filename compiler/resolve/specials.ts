import type { DeclarationOf, SpecialLine } from "../../grammar/ast/index.js";
import { textOf } from "../../grammar/text/source.js";
import type { Reporter } from "../diagnostics/reporter.js";

export type SpecialDeclaration = DeclarationOf<"special">;

export function linesOf<Kind extends SpecialLine["kind"]>(
  { lines }: SpecialDeclaration,
  kind: Kind,
): (SpecialLine & { kind: Kind })[] {
  return lines.filter((line): line is SpecialLine & { kind: Kind } => line.kind === kind);
}

export const isHeldByTest = (special: SpecialDeclaration): boolean => linesOf(special, "heldBy").length > 0;

/**
 * An amendment says anew what the rule does. Whatever could hold it still can, since catalogues and saves name it. Its
 * sentence, its test and its order stay unless others are given.
 */
export function amendSpecial(
  base: SpecialDeclaration,
  amendment: SpecialDeclaration,
  reporter: Reporter,
): SpecialDeclaration {
  const added = amendment.holders.filter(({ text }) => !base.holders.some((holder) => holder.text === text));
  const [test] = linesOf(amendment, "heldBy");
  if (test && !isHeldByTest(base))
    reporter.report("bad-amendment", test.span, {
      problem: `Lists name ${base.name.text}, so an amendment cannot add "${textOf(test.span)}".`,
      hint: "Declare another special rule for those who meet the test.",
    });
  const kept = (["heldBy", "precedence"] as const).filter((kind) => linesOf(amendment, kind).length === 0);
  const lines = [...kept.flatMap((kind) => linesOf(base, kind)), ...amendment.lines];
  return {
    ...amendment,
    holders: [...base.holders, ...added],
    sentence: amendment.sentence ?? base.sentence,
    lines,
  };
}
