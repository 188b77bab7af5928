import type { DeclarationOf, Expression, SpecialLine } from "../../grammar/ast/index.js";
import { textOf } from "../../grammar/text/source.js";
import { visit } from "../../grammar/walk.js";
import type { Reporter } from "../diagnostics/reporter.js";

export type SpecialDeclaration = DeclarationOf<"special">;

export function linesOf<Kind extends SpecialLine["kind"]>(
  { lines }: SpecialDeclaration,
  kind: Kind,
): (SpecialLine & { kind: Kind })[] {
  return lines.filter((line): line is SpecialLine & { kind: Kind } => line.kind === kind);
}

export const isHeldByTest = (special: SpecialDeclaration): boolean => linesOf(special, "heldBy").length > 0;

/** What a throw has to reach, as the 5 of "5+". */
function scoreIn(node: Expression): Expression | undefined {
  if (node.kind === "binary")
    return node.operator === ">=" && node.left.kind === "roll" ? node.right : undefined;
  const needing = node.kind === "roll" ? node.needing : undefined;
  return needing?.kind === "bounds" && !needing.high ? needing.low?.value : undefined;
}

/** Its values that are scores to reach, by its sentence or by its dice. A lower one is the better. */
export function scoresOf({ parameters, sentence, lines }: SpecialDeclaration): string[] {
  const reached = new Set<string>();
  visit(lines, (node) => {
    const score = scoreIn(node as Expression);
    if (score?.kind === "name") reached.add(score.text);
  });
  return parameters
    .map(({ name }) => name.text)
    .filter((name) => reached.has(name) || sentence?.text.includes(`{${name}}+`));
}

/**
 * An amendment says anew what the rule does. Whatever could hold it still can, since catalogues and saves name it. Its
 * sentence, its test, its order and which holding counts stay unless others are given.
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
  const kept = (["heldBy", "precedence", "repeats"] as const).filter(
    (kind) => linesOf(amendment, kind).length === 0,
  );
  const lines = [...kept.flatMap((kind) => linesOf(base, kind)), ...amendment.lines];
  return {
    ...amendment,
    holders: [...base.holders, ...added],
    sentence: amendment.sentence ?? base.sentence,
    lines,
  };
}
