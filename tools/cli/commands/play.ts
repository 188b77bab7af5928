import { InvalidArgumentError } from "commander";
import { stringify } from "yaml";
import { counted } from "../../../compiler/diagnostics/entry.js";
import { encode, GAME_TYPE, RuleError, type Label, type RecordValue } from "../../../runtime/core/index.js";
import { Game, untoldRefusal } from "../../../runtime/play/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import { Failure } from "../../api/input/failure.js";
import { requireLanguage } from "../../api/input/rules.js";
import { Autosave } from "../play/autosave.js";
import { breachReports } from "../../api/games/breaches.js";
import { playable } from "../../api/games/carried-rules.js";
import { drawMap } from "../play/map.js";
import { Markers } from "../../api/games/markers.js";
import { Bots } from "../../api/games/players.js";
import { Prompts, type Command } from "../play/prompts.js";
import { isSaveFile, openSaveFile, type GameOnFile, type OpeningOptions } from "../play/save-file.js";
import { loadScenario } from "../input/scenarios.js";
import { Screen } from "../play/screen.js";
import { speaker } from "../play/sentences.js";
import { starting } from "../../api/games/set-up.js";
import { sideNamed, sideNames, withoutPositions } from "../../api/games/sides.js";
import { reportOfRuleError, showReport } from "../output/reports.js";
import { colours, harmless, print, printError, printJson } from "../output/terminal.js";

interface ReplayOptions extends OpeningOptions {
  readonly json?: boolean;
  readonly lang?: string;
  readonly as?: string;
}

interface PlayOptions extends ReplayOptions {
  readonly bots?: boolean;
  readonly bot?: string[];
  readonly searchBot?: string[];
  readonly tabletop?: boolean;
  readonly option?: string[];
  readonly seed?: number;
  readonly ownDice?: boolean;
  readonly save?: string;
}

function printOutcome({ game: { finished, result }, rules }: GameOnFile, state: RecordValue): void {
  printJson({
    finished,
    winner: result?.winner ?? null,
    reasons: result?.reasons ?? [],
    turns: state["turn"],
    state: encode(state, GAME_TYPE, rules.program.schema),
  });
}

function resume(file: string, options: ReplayOptions): GameOnFile {
  const table = openSaveFile(file, options);
  const { notice, game } = table;
  const message = notice
    ? `${notice}. It is played by the rules that it was saved with.`
    : "The rules have changed since this game was saved. It replays just as it was played.";
  if (notice ?? game.rulesChanged)
    printError(showReport({ severity: "warning", code: "rules-changed", message }));
  return table;
}

function begin(file: string, options: PlayOptions): GameOnFile {
  const { seed, ownDice, tabletop } = options;
  const scenario = loadScenario(file, options);
  const { rules, ruleset, state } = scenario;
  // A breach may name a hidden unit, so it is only counted here.
  const breaches = breachReports(scenario, "warning").length;
  const message = `The forces break the rules in ${counted(breaches, "place")}.`;
  if (breaches > 0)
    printError(
      showReport({
        severity: "warning",
        code: "illegal-force",
        message,
        hint: `To list them: grognard check ${file}`,
      }),
    );
  if (tabletop) withoutPositions(state, rules.program.schema);
  const game = starting(
    scenario,
    options.lang,
    () => new Game(playable(rules), state, { seed, dice: ownDice ? "ask" : undefined }),
  );
  return { game, rules, ruleset };
}

export async function play(file: string, options: PlayOptions): Promise<number> {
  const resumes = isSaveFile(file);
  if (resumes && (options.option ?? options.tabletop ?? options.seed ?? options.ownDice) !== undefined)
    throw new InvalidArgumentError("A saved game keeps its own options, table and dice.");
  const resumed = resumes ? file : undefined;
  const saveTo = options.save ?? resumed;
  const autosave = saveTo === undefined ? undefined : new Autosave(saveTo, resumed);
  const table = resumes ? resume(file, options) : begin(file, options);
  const { game, rules } = table;
  const { schema } = rules.program;
  requireLanguage(rules.program, options.lang);
  const [words, say] = [new Wording(schema, options.lang), speaker(options.lang)];
  const [random = [], search = []] = [options.bot, options.searchBot].map((names) =>
    names?.map((name) => sideNamed(name, game.state)),
  );
  const bots = new Bots(game, { random, search, others: options.bots === true }, game.save().seed);
  const people = sideNames(game.state).filter((side) => !bots.plays(side));
  const screen = new Screen(game, schema, words, options.json === true, people.length > 1 ? null : people[0]);
  const showMap = (spots?: readonly Label[]): void =>
    printError(drawMap(screen.state, schema, words, spots) ?? say("noMap"));
  const obey = (command: Exclude<Command, "quit">): void => {
    if (command === "map") showMap();
    else if (command === "state") printError(harmless(stringify(encode(screen.state, GAME_TYPE, schema))));
    else {
      const outcome = bots.step(command, screen.viewer ?? null);
      if (outcome !== "done") printError(say(outcome === "secret" ? outcome : "nothingTo", { command }));
    }
  };
  const markers = new Markers(game, schema, options.lang);
  let prompts: Prompts | undefined;
  let wasRefused = false;
  try {
    for (bots.playOn(); game.decision; bots.playOn()) {
      const { decision } = game;
      autosave?.keep(table);
      prompts ??= new Prompts(words, say, schema, showMap);
      const player = "player" in decision ? decision.player : undefined;
      const changesHands = player !== undefined && people.includes(player) && screen.turnTo(player);
      if (changesHands) await prompts.handOver(player);
      screen.tell(true);
      for (const line of markers.revealed()) print(harmless(line));
      // The other side's measurement has ruled this player's action out.
      if (changesHands && wasRefused) printError(colours.red(harmless(words.phrase(untoldRefusal().phrase))));
      wasRefused = false;
      const forBot = bots.secretMeasurement;
      try {
        const reply = await prompts.ask(forBot ? markers.masked(forBot) : decision);
        if ("answer" in reply && forBot) bots.measureFor(markers.unmasked(forBot, reply.answer));
        else if ("answer" in reply) game.answer(reply.answer);
        else if (reply.command === "quit") break;
        else obey(reply.command);
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        wasRefused = true;
        printError(colours.red(harmless(words.phrase(error.phrase))));
      }
    }
  } catch (error) {
    throw error instanceof RuleError ? new Failure([reportOfRuleError(error, rules.entry)]) : error;
  } finally {
    prompts?.close();
    screen.tell(false);
    autosave?.keep(table);
  }
  if (options.json) printOutcome(table, game.finished ? game.state : screen.state);
  else if (!game.finished)
    print(
      saveTo === undefined
        ? "The game is unfinished. Add --save FILE to keep one."
        : `Go on with: grognard play ${harmless(saveTo)}${options.savedRules ? " --saved-rules" : ""}`,
    );
  return 0;
}

export function replay(file: string, options: ReplayOptions): number {
  const table = resume(file, options);
  const { game, rules } = table;
  const { schema } = rules.program;
  requireLanguage(rules.program, options.lang);
  const viewer = options.as === undefined ? undefined : sideNamed(options.as, game.state);
  const screen = new Screen(game, schema, new Wording(schema, options.lang), false, viewer);
  if (options.json) printOutcome(table, screen.state);
  else screen.tell(true);
  return 0;
}
