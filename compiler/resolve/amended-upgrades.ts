import type { Declaration, Offer, Statement } from "../../grammar/ast/index.js";
import { isCitation } from "../../grammar/ast/index.js";

/** An amendment of an upgrade keeps whatever it does not give: the cost, the sentence, each limit, and the steps. */
export function amendedUpgrade(
  base: Declaration,
  amendment: Declaration,
): { offer: Offer; body: Statement[] } | undefined {
  if (!("offer" in base && base.offer && "offer" in amendment && amendment.offer)) return undefined;
  const { cost = base.offer.cost, sentence = base.offer.sentence, lines } = amendment.offer;
  const kept = base.offer.lines.filter(({ kind }) => !lines.some((line) => line.kind === kind));
  return {
    offer: { cost, sentence, lines: [...kept, ...lines] },
    body: amendment.body.every(isCitation) ? [...amendment.body, ...base.body] : amendment.body,
  };
}
