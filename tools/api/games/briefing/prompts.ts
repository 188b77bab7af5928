// What a player is asked, with what they need to know to answer.
import { capitalised } from "../../../../runtime/explain/index.js";
import {
  CHOSEN_SPOT,
  named,
  type Action,
  type Choice,
  type Field,
  type Label,
  type RuleEntry,
  type Type,
  type Value,
} from "../../../../runtime/core/index.js";
import type {
  ActionAnswer,
  ActionDecision,
  ArgumentChoice,
  Decision,
  DiceRequest,
} from "../../../../runtime/play/index.js";
import { showRequest } from "../../input/lots.js";
import { showOption, withArgument } from "../menus.js";
import { actionHelp, costOf, meansFor } from "./actions.js";
import { briefOn } from "./cards.js";
import {
  deedOf,
  happeningOf,
  mainDeed,
  momentOf,
  nameOfAwaited,
  occasionOf,
  partiesTo,
  stepInHand,
  valuesOf,
} from "./happening.js";
import type { Outlook } from "./outlook.js";
import { listed } from "./sentences.js";

export interface PromptOption {
  readonly answer: Label;
  readonly label: string;
  /** What it costs, or how the unit stands. */
  readonly note: string | undefined;
}

export interface Prompt {
  /** The turn and the phase. It may be empty. */
  readonly moment: string;
  /** Whole sentences that say what is happening, and to whom. */
  readonly happening: readonly string[];
  /** Who is asked. Undefined if anyone may answer. */
  readonly player: string | undefined;
  readonly question: string;
  /** Those of a choice or an argument, in their order. */
  readonly options: readonly PromptOption[];
}

type Parts = Pick<Prompt, "question"> & Partial<Prompt>;

function optionOf(answer: Label, outlook: Outlook): PromptOption {
  return { answer, label: showOption(answer, outlook.words), note: briefOn(answer, outlook) };
}

function forAction({ actions }: ActionDecision, outlook: Outlook): Parts {
  const { say } = outlook;
  const { actor } = outlook.view.situation;
  const means = meansFor(actions, outlook);
  return {
    happening: means.length > 0 ? [say("hasLeft", { points: listed(means, say) })] : [],
    question: actor === undefined ? say("whatNow") : say("whatDoes", { unit: actor }),
  };
}

function forDice(request: DiceRequest, outlook: Outlook): Parts {
  const { say, words, view } = outlook;
  const { lot, count } = request;
  if (lot?.drawn)
    return {
      happening: happeningOf(outlook),
      question: say("drawFrom", { count, bag: words.name(lot.name) }),
    };
  const dice = showRequest(request, words);
  const parts = [stepInHand(outlook), nameOfAwaited(outlook)].filter(Boolean);
  const purpose = parts.join(", ") || (view.situation.site && view.phase && words.name(view.phase));
  return {
    happening: happeningOf(outlook),
    question: purpose ? say("rollFor", { dice, purpose }) : say("roll", { dice }),
  };
}

function forReaction(choice: Choice, trigger: RuleEntry, outlook: Outlook): Parts {
  const { say, words, program } = outlook;
  const { rule, when } = occasionOf(trigger);
  const reactions = program.actions.filter(
    ({ reactsTo }) => reactsTo?.rule === rule && reactsTo.when === when,
  );
  const operandsOf = ({ name }: Action, unit: Label): (Value | undefined)[] =>
    outlook
      .rule(name)
      .heading.parameters.map(({ type }, index) =>
        outlook.valueOf([unit, ...valuesOf(trigger)][index], type),
      );
  const isOpenTo = (reaction: Action, unit: Label): boolean => {
    const operands = operandsOf(reaction, unit);
    if (operands[0] === undefined) return false;
    return (
      reactions.length === 1 ||
      operands.includes(undefined) ||
      outlook.call(reaction.allowed, operands as Value[]) !== false
    );
  };
  const offerOf = (reaction: Action, unit: Label): string => {
    const cost = costOf(reaction, operandsOf(reaction, unit), outlook);
    return words.name(reaction.name) + (cost ? ` (${cost})` : "");
  };
  const aboutEach = (offered: readonly Action[]): string[] =>
    offered.flatMap(({ name }) => {
      const text = outlook.translated(outlook.rule(name).doc);
      return text ? [capitalised(say("label", { label: words.name(name), text }))] : [];
    });

  // The occasion may be only a step of the action, and says more than it only if it is about somebody else.
  const deed = mainDeed(outlook);
  const parties = partiesTo(valuesOf(trigger), outlook);
  const isTold = deed && deed.name !== rule && partiesTo(valuesOf(deed), outlook)[0] === parties[0];
  const occasion = isTold
    ? happeningOf(outlook)
    : [
        ...(deed?.name === rule ? [] : happeningOf(outlook)),
        say(when === "before" ? "about" : "past", { deed: deedOf(rule, valuesOf(trigger), outlook) }),
      ];

  if (choice.prompt.text === "") {
    const unit = trigger.steps.findLast((step) => step.kind === "choice")?.answer ?? null;
    const offered = choice.options.map((name) => named(reactions, name as string));
    return {
      happening: [...occasion, ...aboutEach(offered)],
      question: say("howReacts", { unit }),
      options: offered.map((reaction) => ({
        answer: reaction.name,
        label: words.name(reaction.name),
        note: costOf(reaction, operandsOf(reaction, unit), outlook),
      })),
    };
  }
  const openTo = new Map(
    choice.options.map((unit) => [unit, reactions.filter((reaction) => isOpenTo(reaction, unit))]),
  );
  const [actor] = parties;
  return {
    happening: [...occasion, ...aboutEach([...new Set([...openTo.values()].flat())])],
    question: actor ? say("whoReacts", { actor: actor["name"] as string }) : words.phrase(choice.prompt),
    options: [...openTo].map(([unit, open]) => ({
      answer: unit,
      label: unit === null ? say("nobody") : showOption(unit, words),
      note: open.map((reaction) => offerOf(reaction, unit)).join(" / ") || undefined,
    })),
  };
}

/** The question for a value that has only its name and its type to go by. */
function questionFor(name: string | undefined, type: Type | undefined, { say }: Outlook): string {
  if (type?.kind === "position") return name ? say("whereFor", { name }) : say("where");
  if (type?.kind === "length") return name ? say("howFarFor", { name }) : say("howFar");
  if (type?.kind === "boolean") return name ? capitalised(say("whether", { name })) : say("yesOrNo");
  return name ? say("choose", { name }) : say("chooseOne");
}

/** The compiler's own questions are put better here, where more is known. */
function questionOf({ prompt, options, open }: Choice, outlook: Outlook): string {
  const { say, words } = outlook;
  if (prompt.text === "{about}:")
    return say("whatDoes", { unit: words.value(prompt.values["about"] ?? null) });
  if (prompt.text === "Which is next?" && outlook.party(options[0])?.type.role === "unit")
    return say("whoIsNext");
  if (prompt.text !== "") return words.phrase(prompt);
  const type = open ?? (typeof options[0] === "boolean" ? ({ kind: "boolean" } as const) : undefined);
  const name = nameOfAwaited(outlook);
  // A menu keeps its answer under this name.
  return name === "choice" ? say("whatNow") : questionFor(name, type, outlook);
}

/** An author's sentence that names whoever is acting has said it all. With no sentence, the rule's name has to serve. */
function circumstances({ text, values }: Choice["prompt"], outlook: Outlook): string[] {
  const deed = mainDeed(outlook);
  const [actor] = deed ? partiesTo(valuesOf(deed), outlook) : [];
  const isTold = /[.!] /.test(text) && Object.values(values).includes(actor?.["name"] as string);
  const isBare = ["", "{about}:"].includes(text) && outlook.view.situation.underWay.at(-1) !== deed;
  const step = isBare ? stepInHand(outlook) : undefined;
  return [...(isTold ? [] : happeningOf(outlook)), ...(step ? [outlook.say("step", { step })] : [])];
}

function forChoice(choice: Choice, outlook: Outlook): Parts {
  const last = outlook.view.situation.underWay.at(-1);
  if (last?.role === "trigger" && outlook.view.situation.site !== undefined)
    return forReaction(choice, last, outlook);
  return {
    happening: circumstances(choice.prompt, outlook),
    question: questionOf(choice, outlook),
    options: choice.options.map((answer) => optionOf(answer, outlook)),
  };
}

function partsOf(decision: Decision, outlook: Outlook): Parts {
  switch (decision.kind) {
    case "action":
      return forAction(decision, outlook);
    case "choice":
      return forChoice(decision, outlook);
    case "dice":
      return forDice(decision, outlook);
    case "measurement":
      return {
        happening: circumstances(decision.prompt, outlook),
        question: outlook.words.phrase(decision.prompt),
      };
  }
}

export function promptFor(decision: Decision, outlook: Outlook): Prompt {
  const player = decision.kind === "action" || decision.kind === "choice" ? decision.player : undefined;
  return { moment: momentOf(outlook), happening: [], player, options: [], ...partsOf(decision, outlook) };
}

function askFor(parameter: Field, parameters: readonly Field[], outlook: Outlook): string {
  const { say, words, program } = outlook;
  const { doc, type } = parameter;
  const name = words.name(parameter.name);
  if (doc) return outlook.translated(doc) as string;
  if (type.kind === "record" && named(program.schema.records, type.name).role === "unit") {
    if (parameter === parameters[0]) return say("whichActs");
    const sort = words.name(type.name).toLowerCase();
    return name.includes(sort) ? say("choose", { name }) : say("chooseUnit", { name, type: sort });
  }
  // "Where?" and "How far?" need no name when it is only "to", "at" or "distance".
  const isOnly = parameters.filter((other) => other.type.kind === type.kind).length === 1;
  const isEvident =
    type.kind === "position" ? parameter.name.length <= 4 : type.kind === "length" && name === "distance";
  return questionFor(isOnly && isEvident ? undefined : name, type, outlook);
}

/** As in "wheel: Pikes 1; degrees: 15". */
function shownSoFar({ action, arguments: given }: ActionAnswer, { say, words }: Outlook): string {
  const parts = Object.entries(given)
    .filter(([, label]) => label !== CHOSEN_SPOT)
    .map(([name, label], index) =>
      say("label", { label: words.name(index === 0 ? action : name), text: showOption(label, words) }),
    );
  return parts.length > 0
    ? parts.reduce((first, second) => words.say("then", { first, second }))
    : words.name(action);
}

/** The prompt for the next argument of an action. An option has its cost if that depends on it. */
export function argumentPrompt(
  soFar: ActionAnswer,
  { parameter, options }: ArgumentChoice,
  outlook: Outlook,
): Prompt {
  const { say, view } = outlook;
  const { parameters } = outlook.rule(soFar.action).heading;
  const { cost, about } = actionHelp(soFar, outlook);
  const described = (answer: Label): PromptOption => {
    const option = optionOf(answer, outlook);
    const own = actionHelp(withArgument(soFar, parameter, answer), outlook).cost;
    return {
      ...option,
      note: [own !== cost && (own ?? say("free")), option.note].filter(Boolean).join("; ") || undefined,
    };
  };
  return {
    moment: momentOf(outlook),
    happening: [
      capitalised(`${shownSoFar(soFar, outlook)}${cost ? ` (${cost})` : ""}.`),
      ...(about ? [about] : []),
    ],
    player: view.player,
    question: askFor(named(parameters, parameter), parameters, outlook),
    options: options.map(described),
  };
}
