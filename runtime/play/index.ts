export { BotRun, MOST_REFUSALS, randomBot, type Bot } from "./bots.js";
export { addDeadEnd, deadEndOf, type DeadEnd } from "./dead-ends.js";
export type {
  ActionAnswer,
  ActionDecision,
  Answer,
  ArgumentChoice,
  Decision,
  DiceRequest,
} from "./decision.js";
export { eventLines } from "./events.js";
export { Game } from "./game.js";
export { playOut } from "./play-out.js";
export { untoldRefusal } from "./redact.js";
export type { ActionRule, GameRules } from "./rules.js";
export { readSave, SAVE_FORMAT, type Save } from "./saves.js";
export { searchBot } from "./search-bot.js";
export { needsPerson, readFaces } from "./step-inputs.js";
export type { GameResult } from "./victory.js";
export type { View } from "./view.js";
