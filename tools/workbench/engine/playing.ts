// What the page may ask of the game's worker.
import {
  Game,
  readSave,
  type ActionAnswer,
  type Answer,
  type GameRules,
} from "../../../runtime/play/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import { Failure, reportsOf } from "../../api/input/failure.js";
import { requirePlayable, type Loaded } from "../../api/input/rules.js";
import { parseSave } from "../../api/games/saves.js";
import { rulesCarriedBy } from "../../api/games/carried-rules.js";
import { starting } from "../../api/games/set-up.js";
import { withoutPositions } from "../../api/games/sides.js";
import { Foresight, type Forecast } from "../../api/table/foresight.js";
import { scenarioIn } from "./scenarios.js";
import { Table, type Draft, type Scene, type Seats, type Setup } from "../../api/table/table.js";
import { load, reporting, type Workspace } from "./workspace.js";

let table: Table | undefined;

function current(): Table {
  if (!table) throw Failure.of("internal", "No game is in play.");
  return table;
}

function seat(rules: Loaded, seats: Seats, language: string, make: (rules: GameRules) => Game): Scene {
  const foresight = new Foresight(rules);
  const game = reporting(rules.entry, new Wording(rules.program.schema, language), () =>
    make(foresight.rules),
  );
  const seated = new Table(rules, game, foresight, seats, language);
  const first = seated.scene();
  table = seated;
  return first;
}

export function start(
  { files, entry }: Workspace,
  { scenario, options, seats, ownDice, realTable, seed }: Setup,
  language: string,
): Scene {
  const opened = scenarioIn(files, scenario, entry, options);
  const { rules, state } = opened;
  if (realTable) withoutPositions(state, rules.program.schema);
  return seat(rules, seats, language, (played) =>
    starting(opened, language, () => new Game(played, state, { seed, dice: ownDice ? "ask" : undefined })),
  );
}

/** A save that does not open leaves the game in play as it is. With `orAsSaved`, one that these rules cannot replay is played by its own. */
export function open(
  workspace: Workspace,
  json: unknown,
  seats: Seats,
  language: string,
  orAsSaved: boolean,
): Scene {
  const save = typeof json === "string" ? parseSave(json) : readSave(json);
  const by = (rules: Loaded): Scene => seat(rules, seats, language, (played) => Game.load(played, save));
  try {
    return by(requirePlayable(load(workspace)));
  } catch (error) {
    if (!orAsSaved || save.ruleset.archive === undefined || !reportsOf(error)) throw error;
    return { ...by(rulesCarriedBy(save)), isAsSaved: true };
  }
}

export function scene(language: string): Scene {
  current().language = language;
  return current().scene();
}

export const answer = (given: Answer): ReturnType<Table["answer"]> => current().answer(given);
export const step = (way: "undo" | "redo"): ReturnType<Table["step"]> => current().step(way);
export const draft = (soFar: ActionAnswer): Draft => current().draft(soFar);
export const odds = (whole: ActionAnswer): Forecast | undefined => current().odds(whole);
export const begin = (action: string, actor: string | undefined): Draft => current().begin(action, actor);
