import { RuleError, type Answer, type Decision } from "grognard/runtime";
import { describe, parseGame, startGame } from "grognard/rules/zone-de-combat";

const SKIRMISH = {
  tours: 1,
  sides: [
    {
      name: "French",
      éléments: [
        { name: "Platoon HQ", rôle: "pc_section", moral: "intrépide", arme: "pistolets" },
        { name: "Rifle group", pc: "Platoon HQ", moral: "intrépide", état: "cloué" },
      ],
    },
    {
      name: "German",
      éléments: [{ name: "MG team", rôle: "soutien_moyen", arme: "mitrailleuse", expérience: "novice" }],
    },
  ],
};

/** Stands in for two players and their tape measure. They rally and shoot, and never move. */
function decide(decision: Decision): Answer {
  switch (decision.kind) {
    case "measurement":
      if (decision.question === "protection") return 1;
      if (decision.question === "sight") return "clear";
      return Object.values(decision.prompt.values).includes("MG team") ? "25 cm" : "8 cm";
    case "dice":
      throw new Error("The referee rolls the dice in this game.");
    case "choice":
      return decision.options[0] ?? null;
    case "action": {
      const useful = decision.options.filter(
        ({ action }) => action === "activer" || action === "rallier" || action === "tirer",
      );
      return useful.find(({ action }) => action === "rallier") ?? useful.at(-1) ?? "done";
    }
  }
}

export function playTurn(): string {
  const game = startGame(parseGame(SKIRMISH), { seed: 4 });
  const refusals: string[] = [];
  while (game.decision) {
    try {
      game.answer(decide(game.decision));
    } catch (error) {
      // A move that needed measuring may turn out to be illegal. It is then no longer offered.
      if (!(error instanceof RuleError) || error.code !== "refused") throw error;
      refusals.push(`Refused along the way: ${describe(error.phrase)}`);
    }
  }
  return [describe(game.events), ...refusals].join("\n");
}
