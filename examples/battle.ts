import { randomBot, RuleError, searchBot } from "grognard/runtime";
import { describe, loadGame, parseGame, startGame } from "grognard/rules/rules-of-engagement";

const section = [{ weapon: "machine_gun" }, { copies: 5 }];

const SKIRMISH = {
  turns: 4,
  battlefield: {
    width: "60 cm",
    depth: "60 cm",
    terrain: [{ kind: "woods", area: ["15 40 cm", "45 40 cm", "45 55 cm", "15 55 cm"] }],
  },
  sides: [
    { name: "British", squads: [{ name: "Section", starts_at: "30 10 cm", figures: section }] },
    {
      name: "German",
      facing: 180,
      squads: [{ name: "Gruppe", starts_at: "30 43 cm", hidden: true, figures: section }],
    },
  ],
};

/** A whole game between two bots, saved and reopened after each turn, and told as the British saw it. */
export function playBattle(): string {
  const bots = { British: searchBot(1, { effort: 24 }), German: randomBot(2) };
  let game = startGame(parseGame(SKIRMISH), { seed: 1944 });
  for (let decision; (decision = game.decision);) {
    if (!("player" in decision)) throw new Error("On a battlefield nobody has to measure.");
    const player = decision.player as keyof typeof bots;
    try {
      const events = game.answer(bots[player](game.viewFor(player)));
      if (events.some(({ kind }) => kind === "turn"))
        game = loadGame(JSON.parse(JSON.stringify(game.save())));
    } catch (error) {
      // A refused answer changes nothing, and the same player decides again.
      if (!(error instanceof RuleError) || error.code !== "refused") throw error;
    }
  }
  return describe(game.viewFor("British").events);
}
