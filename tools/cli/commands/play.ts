import { existsSync } from "node:fs";
import { stringify } from "yaml";
import { RuleError } from "../../../runtime/errors.js";
import { GAME_TYPE } from "../../../runtime/program/types.js";
import { endless, MOST_BOT_ANSWERS, MOST_REFUSALS, randomBot } from "../../../runtime/game/bots.js";
import { eventLines } from "../../../runtime/game/events.js";
import { Game } from "../../../runtime/game/game.js";
import type { Decision } from "../../../runtime/game/machine.js";
import { interpretedRules } from "../../../runtime/interpreter/play.js";
import { asTyped } from "../../../runtime/phrase.js";
import { traceLines } from "../../../runtime/trace/text.js";
import { Wording } from "../../../runtime/trace/wording.js";
import { encode } from "../../../runtime/values/encode.js";
import type { Json, RecordValue } from "../../../runtime/values/value.js";
import { Prompts } from "../../play/prompts.js";
import { isSaveFile, openSave, writeSave, type Table } from "../../play/save-file.js";
import { loadScenario } from "../../play/scenario.js";
import { requireLanguage } from "../load.js";
import { Failure, reportOfRuleError, showReport } from "../reports.js";
import { colours, harmless, print, printError, printJson, showTrace } from "../terminal.js";

interface ReplayOptions {
  readonly json?: boolean;
  readonly lang?: string;
  readonly rules?: string;
}

interface PlayOptions extends ReplayOptions {
  readonly bots?: boolean;
  readonly bot?: string[];
  readonly seed?: number;
  readonly ownDice?: boolean;
  readonly save?: string;
}

function stateOf({ game, rules }: Table): Json {
  return encode(game.state, GAME_TYPE, rules.program.schema);
}

function printOutcome(table: Table): void {
  const { finished, result, state } = table.game;
  printJson({
    finished,
    winner: result?.winner ?? null,
    reasons: result?.reasons ?? [],
    turns: state["turn"],
    state: stateOf(table),
  });
}

function resume(file: string, options: ReplayOptions): Table {
  const table = openSave(file, options.rules);
  const message = "The rules have changed since this game was saved. It replays just as it was played.";
  if (table.game.rulesChanged)
    printError(showReport({ severity: "warning", code: "rules-changed", message }));
  return table;
}

async function begin(file: string, { seed, ownDice, save }: PlayOptions): Promise<Table> {
  const { rules, ruleset, state } = await loadScenario(file);
  if (save !== undefined && existsSync(save))
    throw Failure.of(
      "unwritable",
      `${save} already exists, and a new game would overwrite it.`,
      `Go on with "grognard play ${save}", or name another file.`,
    );
  try {
    return {
      game: new Game(interpretedRules(rules.program), state, { seed, dice: ownDice ? "ask" : undefined }),
      rules,
      ruleset,
    };
  } catch (error) {
    throw error instanceof RuleError ? new Failure([reportOfRuleError(error, rules.entry)]) : error;
  }
}

function botSides({ game }: Table, { bots, bot = [] }: PlayOptions): Set<string> {
  const names = (game.state["sides"] as RecordValue[]).map((side) => side["name"] as string);
  const find = (given: string): string => {
    const name = names.find((known) => asTyped(known) === asTyped(given));
    if (name === undefined)
      throw Failure.of(
        "unknown-name",
        `There is no side called ${given}.`,
        `The sides are ${names.join(", ")}.`,
      );
    return name;
  };
  return new Set(bots ? names : bot.map(find));
}

/** Prints what has happened since it was last called, and what the waiting step has done so far. */
function narrator({ game }: Table, words: Wording, silent: boolean): (unfinished: boolean) => void {
  let told = 0;
  return (unfinished) => {
    const lines = eventLines(game.events.slice(Math.min(told, game.events.length)), words);
    told = game.events.length;
    if (silent) return;
    if (lines.length > 0) print(showTrace(lines));
    const soFar = unfinished ? traceLines(game.rulingSoFar, words) : [];
    if (soFar.length > 0)
      print(
        showTrace(
          soFar.map((line) => ({ ...line, tone: "faint" })),
          2,
        ),
      );
  };
}

export async function play(file: string, options: PlayOptions): Promise<number> {
  const resumes = isSaveFile(file);
  const table = resumes ? resume(file, options) : await begin(file, options);
  const {
    game,
    rules: { program, entry },
  } = table;
  requireLanguage(program, options.lang);
  const words = new Wording(program.schema, options.lang);
  const [automatic, bot] = [botSides(table, options), randomBot(game.save().seed)];
  const isBots = (decision: Decision): decision is Extract<Decision, { player: string }> =>
    "player" in decision && (options.bots === true || automatic.has(decision.player));
  const saveTo = options.save ?? (resumes ? file : undefined);
  const autosave = (): void => (saveTo === undefined ? undefined : writeSave(saveTo, table));
  const tell = narrator(table, words, options.json === true);
  let prompts: Prompts | undefined;
  try {
    for (let decision, refusals = 0, botAnswers = 0; (decision = game.decision);) {
      try {
        if (isBots(decision)) {
          if (++botAnswers > MOST_BOT_ANSWERS) throw new Failure([reportOfRuleError(endless(), entry)]);
          game.answer(bot(decision));
          refusals = 0;
          continue;
        }
        tell(true);
        autosave();
        botAnswers = 0;
        const reply = await (prompts ??= new Prompts(words, program.schema)).ask(decision);
        if ("answer" in reply) game.answer(reply.answer);
        else if (reply.command === "quit") break;
        else if (reply.command === "state") printError(harmless(stringify(stateOf(table))));
        else if (!game[reply.command]()) printError(`There is nothing to ${reply.command}.`);
        // A bot would only answer again, so go on to a person's decision.
        else while (game.decision && isBots(game.decision) && game[reply.command]());
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        if (isBots(decision) && ++refusals > MOST_REFUSALS)
          throw new Failure([reportOfRuleError(error, entry)]);
        if (!isBots(decision)) printError(colours.red(harmless(words.phrase(error.phrase))));
      }
    }
  } finally {
    prompts?.close();
    tell(false);
    autosave();
  }
  if (options.json) printOutcome(table);
  else if (!game.finished)
    print(
      saveTo === undefined
        ? "The game is unfinished. Add --save FILE to keep one."
        : `Go on with: grognard play ${saveTo}`,
    );
  return 0;
}

export function replay(file: string, options: ReplayOptions): number {
  const table = resume(file, options);
  const { program } = table.rules;
  requireLanguage(program, options.lang);
  if (options.json) printOutcome(table);
  else narrator(table, new Wording(program.schema, options.lang), false)(true);
  return 0;
}
