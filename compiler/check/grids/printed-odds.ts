// One heading of odds, as charts print them: `3:2`, `3-2`, `3 to 2`, `1.5:1`, `150%`, `under 1:1`, `3:1+`.
import { fractionOf, plainSigns, termsOfNumeral, type Fraction } from "../../../runtime/core/index.js";
import type { Misreading } from "./scalars.js";

export interface PrintedOdds {
  readonly ratio: Fraction;
  /** The ratio as it is written, without the words around it. */
  readonly bare: string;
  /** From the ratio up to the next heading, all below the ratio, all from it, or all below the next heading. */
  readonly takes: "band" | "under" | "orMore" | "orLess";
  /** Like `1-2`, it could be a range. */
  readonly mayBeRange: boolean;
}

const FORMS = [
  ["under", /^(?:under|below|less than|worse than|<|moins de) ?(?!=)(.+)$/i],
  [
    "orMore",
    /^(?:(?:at least|>=|≥|au moins) ?(.+)|(.+?) ?(?:\+|(?:or|and) (?:more|higher|better|over|above)|(?:ou|et) plus))$/i,
  ],
  ["orLess", /^(?:(?:<=|≤) ?(.+)|(.+?) ?(?:-|or (?:less|lower|worse)|ou moins))$/i],
  ["band", /^(.+)$/],
] as const;

const TERM = String.raw`(\d{1,6}(?:[.,]\d{1,2})?|(?:\d{1,6} )?\d/[1-9])`;
const RATIO = new RegExp(`^${TERM}(?: ?(:|∶|/|-|to|à|contre) ?${TERM}| ?%)$`, "i");

const HOW = "Write odds as 3:2. The first may be  under 1:1  and each runs up to the next.";

/** What a spreadsheet makes of 3:2 and of 3-2. */
const TIME = /^(\d+):0(\d)(?::00)?(?: [ap]m)?$/i;
const DATE = /^(\d+[-. ]+\p{L}{3,}\.?|\p{L}{3}-\d+|\d+([-/.])\d+\2\d+)$/u;

export function readOdds(written: string): PrintedOdds | Misreading {
  const text = plainSigns(written);
  const [takes = "band", form] = FORMS.find(([, each]) => each.test(text)) ?? [];
  const bare = form?.exec(text)?.slice(1).find(Boolean) ?? "";
  const [, hours, minutes] = TIME.exec(bare) ?? [];
  if (hours)
    return {
      problem: "is a time, as a spreadsheet makes of odds",
      hint: `Write ${Number(hours)}:${minutes}`,
    };
  if (DATE.test(bare) && !RATIO.test(bare) && takes === "band" && !/^\d+ to/.test(bare))
    return { problem: "is a date, as a spreadsheet makes of odds", hint: HOW };
  const [, ours, joint = "", theirs = "100"] = RATIO.exec(bare) ?? [];
  if (!ours) return { problem: "is not odds", hint: /^[\d.]+$/.test(bare) ? `Write ${bare}:1` : HOW };
  const [[top, topScale], [bottom, bottomScale]] = [termsOfNumeral(ours), termsOfNumeral(theirs)];
  if (top === 0n || bottom === 0n) return { problem: "has a 0, so it is not odds", hint: HOW };
  const [over, under] = [top * bottomScale, bottom * topScale];
  return { ratio: fractionOf(over, under), bare, takes, mayBeRange: /-|to|à/i.test(joint) && over < under };
}
