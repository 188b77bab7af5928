// The starter, with its regiments in a spreadsheet and an army in a file of its own.
import { readFileSync } from "node:fs";
import { workbookOf } from "./workbooks.js";

export const rulesFrom = (spreadsheet: string): string =>
  `${readFileSync("starter/main.grog", "utf8")}\ncatalogue regiments of Regiment from "./data/${spreadsheet}"\n`;

export const csvWith = (figures: number | string): string =>
  `Our regiments\n\nName;Quality;Figures\nGardes à pied;Veteran;${figures}\nLevy;Militia;4\n`;

export const workbookWith = (figures: number | string): Uint8Array =>
  workbookOf({
    Foot: {
      rows: [
        ["Our regiments"],
        [],
        ["Name", "Quality", "Figures"],
        ["Gardes à pied", "Veteran", figures],
        ["Levy", "Militia", 4],
      ],
    },
  });

export const SPREADSHEETS = [
  ["troops.csv", csvWith, "C4"],
  ["troops.xlsx", workbookWith, "Foot!C4"],
] as const;

export const ARMY = "army: Household\nregiments: [Gardes à pied]\n";

export const SCENARIO = `ruleset: ../main.grog
sides:
  - { name: Red, army: ../armies/household.yaml }
  - { name: Blue, regiments: [Levy] }
`;

export function gameFiles(spreadsheet: string, content: string | Uint8Array) {
  return {
    "main.grog": rulesFrom(spreadsheet),
    [`data/${spreadsheet}`]: content,
    "armies/household.yaml": ARMY,
    "scenarios/review.yaml": SCENARIO,
  };
}
