import { stringify } from "yaml";
import { gameWord, stateAsJson, untoldRefusal, type Decision, type Sitting } from "../../api/play.js";
import { Failure, reportOfRuleError, RuleError, type Loaded } from "../../api/project.js";
import { harmless } from "../../api/text.js";
import type { Label, Wording } from "../../api/values.js";
import { colours, print, printError } from "../output/terminal.js";
import { drawMap } from "./map.js";
import { Prompts, type Command } from "./prompts.js";
import type { Screen } from "./screen.js";
import { speaker } from "./sentences.js";

/** Asks the people for their decisions until the game ends or they quit. `keep` is called whenever there is more to save. */
export async function askUntilDone(
  sitting: Sitting,
  screen: Screen,
  rules: Loaded,
  words: Wording,
  keep: () => void,
): Promise<void> {
  const { schema } = rules.program;
  const { people } = sitting;
  const say = speaker(words.language);
  const showMap = (spots?: readonly Label[]): void =>
    printError(drawMap(screen.state, schema, words, spots) ?? say("noMap"));
  const obey = (command: Exclude<Command, "quit">): void => {
    if (command === "map") showMap();
    else if (command === "state") printError(harmless(stringify(stateAsJson(screen.state, rules))));
    else {
      const outcome = sitting.step(command, screen.viewer ?? null);
      if (outcome === "secret") printError(gameWord("secret", words.language));
      if (outcome === "nothing") printError(say("nothingTo", { command }));
    }
  };
  const showRefusal = ({ phrase }: RuleError): void =>
    printError(colours.red(harmless(words.phrase(phrase))));
  let prompts: Prompts | undefined;
  let wasRefused = false;
  try {
    while (sitting.playOn()) {
      keep();
      prompts ??= new Prompts(words, say, schema, showMap);
      const player = sitting.personOnTurn;
      const changesHands = player !== undefined && people.includes(player) && screen.turnTo(player);
      if (changesHands) await prompts.handOver(player);
      screen.tell(true);
      for (const line of sitting.revealed()) print(harmless(line));
      // The other side's measurement has ruled this player's action out.
      if (changesHands && wasRefused) showRefusal(untoldRefusal());
      wasRefused = false;
      try {
        const reply = await prompts.ask(sitting.question() as Decision);
        if ("answer" in reply) sitting.answer(reply.answer);
        else if (reply.command === "quit") break;
        else obey(reply.command);
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        wasRefused = true;
        showRefusal(error);
      }
    }
  } catch (error) {
    throw error instanceof RuleError ? new Failure([reportOfRuleError(error, rules, words)]) : error;
  } finally {
    prompts?.close();
    screen.tell(false);
    keep();
  }
}
