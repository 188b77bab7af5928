// The game in play, given as plain data, one player's view at a time.
import {
  keepsSecrets,
  named,
  parsePosition,
  RuleError,
  type Label,
  type RecordValue,
  type Schema,
} from "../../../runtime/core/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import {
  untoldRefusal,
  type ActionAnswer,
  type ActionDecision,
  type Answer,
  type ArgumentChoice,
  type Game,
  type GameResult,
  type Save,
  type View,
} from "../../../runtime/play/index.js";
import { span, TOUCH, type Battlefield } from "../../../runtime/space/index.js";
import type { Question } from "../calls/answers-so-far.js";
import { fieldsIn } from "../calls/contents.js";
import { gameWord } from "../games/game-words.js";
import { settled, withArgument } from "../games/menus.js";
import { sideNames } from "../games/sides.js";
import { Sitting } from "../games/sitting.js";
import type { Report } from "../input/failure.js";
import type { Loaded } from "../input/rules.js";
import { reporting, reportOfRuleError } from "../rulesets/places.js";
import type { Forecast, Foresight, Ghost } from "./foresight.js";
import { GameLog, type Story } from "./log.js";
import { factsOf, piecesOf, type Fact, type Piece } from "./pieces.js";

export type Seat = "person" | "random" | "search";
/** By side. A side that is not listed is a person's. */
export type Seats = Readonly<Record<string, Seat>>;

/** An action with some of its arguments, and the one that it needs next. */
export interface Draft {
  readonly answer: ActionAnswer;
  readonly next?: ArgumentChoice | undefined;
  /** Whether that argument says where a unit goes, and not where it aims or looks. */
  readonly isMove?: boolean;
  readonly refusal?: Report | undefined;
  readonly ghosts?: readonly Ghost[] | undefined;
}

export interface Offered {
  readonly kind: "action";
  readonly player: string;
  readonly mayPass: boolean;
  /** Each legal action, with the units that can take it if a unit does. */
  readonly actions: readonly { readonly name: string; readonly actors: readonly string[] | undefined }[];
}

export interface Scene {
  readonly schema: Schema;
  readonly viewer: string | null;
  /** Whether the other people must look away before this is shown. */
  readonly isPrivate: boolean;
  readonly turn: number;
  readonly phase: string | undefined;
  readonly field: Battlefield | null;
  readonly pieces: readonly Piece[];
  readonly facts: readonly Fact[];
  readonly log: Story;
  readonly question: Offered | Question | undefined;
  readonly result: GameResult | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly save: Save;
  /** Set as a game opens, if it has fallen back on the rules that its save carries. */
  readonly isAsSaved?: true;
}

export class Table {
  readonly log: GameLog;
  private readonly sitting: Sitting;
  private readonly changing: readonly string[];
  private viewer: string | null = null;
  private view: View | undefined;

  constructor(
    private readonly rules: Loaded,
    private readonly game: Game,
    private readonly foresight: Foresight,
    seats: Seats,
    public language: string,
  ) {
    const seated = (seat: Seat): string[] => Object.keys(seats).filter((side) => seats[side] === seat);
    const seating = { random: seated("random"), search: seated("search"), others: false };
    this.sitting = new Sitting({ game, rules }, seating, language);
    this.log = new GameLog(game, rules);
    this.changing = fieldsIn([rules.program.rules, rules.program.sequence?.body], "set");
  }

  /** Lets the bots play, and gives what the next person to decide may see. */
  scene(): Scene {
    const { game, words, sitting } = this;
    const { schema } = this.rules.program;
    reporting(this.rules, words, () => sitting.playOn());
    const { result, phase } = game;
    const { people, personOnTurn } = sitting;
    const hasSecrets = people.length > 1 && keepsSecrets(game.state, schema);
    if (personOnTurn !== undefined) this.viewer = personOnTurn;
    else if (people.length === 1) this.viewer = people[0] ?? null;
    else if (
      result ||
      (!people.includes(this.viewer ?? "") && !sideNames(game.state).includes(this.viewer ?? ""))
    )
      this.viewer = null;
    const view = (this.view = game.viewFor(this.viewer));
    const state = view.state;
    const question = sitting.question();
    const save = game.save();
    return {
      schema,
      viewer: this.viewer,
      isPrivate: hasSecrets && this.viewer !== null,
      turn: state["turn"] as number,
      phase: phase && words.name(phase),
      field: (state["battlefield"] ?? null) as Battlefield | null,
      pieces: piecesOf(state, this.viewer, this.changing, words, schema),
      facts: factsOf(state, named(schema.records, "Game"), words, schema),
      log: this.log.story(this.viewer, words, sitting.revealed()),
      question: question?.kind === "action" ? this.offered(question) : question,
      result,
      canUndo: save.answers.length > 0 && people.length > 0,
      canRedo: save.undone.length > 0,
      save,
    };
  }

  /** A refusal comes with the scene, since a measurement that rules an action out still moves the game on. */
  answer(answer: Answer): { scene: Scene; refusal?: Report } {
    const { viewer } = this;
    try {
      this.sitting.answer(answer);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      const scene = this.scene();
      return { scene, refusal: this.report(scene.viewer === viewer ? error : untoldRefusal()) };
    }
    return { scene: this.scene() };
  }

  step(way: "undo" | "redo"): { scene: Scene; refusal?: Report } {
    const isBarred = this.sitting.step(way, this.viewer) === "secret";
    const refusal = {
      severity: "error",
      code: "refused",
      message: gameWord("secret", this.language),
    } as const;
    return { scene: this.scene(), ...(isBarred && { refusal }) };
  }

  /** Fills in what can be only one thing, and tries the action if that completes it. */
  draft(soFar: ActionAnswer): Draft {
    const drafted = this.attempt(soFar);
    return { ...drafted, isMove: this.isMove(drafted) };
  }

  private attempt(soFar: ActionAnswer): Draft {
    const { decision } = this.game;
    if (decision?.kind !== "action" || !this.view) return { answer: soFar };
    try {
      const answer = settled(soFar, decision);
      const next = decision.next(answer);
      if (next) return { answer, next };
      const tried = decision.refusal(answer) ?? this.foresight.moves(this.view, answer);
      return tried instanceof RuleError ? { answer, refusal: this.report(tried) } : { answer, ghosts: tried };
    } catch (error) {
      if (error instanceof RuleError) return { answer: soFar, refusal: this.report(error) };
      throw error;
    }
  }

  /** The action with its actor given. */
  begin(action: string, actor: string | undefined): Draft {
    const [first] = named(this.foresight.rules.actions, action).parameters;
    return this.draft({ action, arguments: first && actor !== undefined ? { [first.name]: actor } : {} });
  }

  private isMove({ answer, next }: Draft): boolean {
    if (next?.open?.kind !== "position" && next?.open?.kind !== "length") return false;
    const standing = new Map(
      piecesOf(this.view?.state as RecordValue, null, [], this.words, this.rules.program.schema).map(
        ({ name, model }) => [name, model?.position],
      ),
    );
    const travels = ({ name, position }: Ghost): boolean =>
      span(position, standing.get(name) ?? position) > TOUCH;
    const toSpot = (option: Label): boolean => {
      const further = this.attempt(withArgument(answer, next.parameter, option));
      const last =
        further.next && withArgument(further.answer, further.next.parameter, further.next.options[0] ?? null);
      const { ghosts = [] } = last ? this.attempt(last) : further;
      const spot = parsePosition(String(option), this.rules.program.schema.units);
      return ghosts.some(
        (ghost) => travels(ghost) && (!spot || span(spot, ghost.position) < ghost.base.width / 4),
      );
    };
    return next.options.slice(0, 3).some(toSpot);
  }

  odds(answer: ActionAnswer): Forecast | undefined {
    return this.view && this.foresight.odds(this.view, answer, this.words);
  }

  private get words(): Wording {
    return new Wording(this.rules.program.schema, this.language);
  }

  private report(error: RuleError): Report {
    return reportOfRuleError(error, this.rules, this.words);
  }

  private offered(decision: ActionDecision): Offered {
    const { schema, actions: all } = this.foresight.rules;
    const actions = decision.actions.map((name) => {
      const type = named(all, name).parameters[0]?.type;
      const byUnit = type?.kind === "record" && named(schema.records, type.name).role === "unit";
      return {
        name,
        actors: byUnit ? (decision.next({ action: name, arguments: {} })?.options as string[]) : undefined,
      };
    });
    return { kind: "action", player: decision.player, mayPass: decision.mayPass, actions };
  }
}
