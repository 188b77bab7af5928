import {
  describeType,
  type Block,
  type Expression,
  type Site,
  type Statement,
} from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { hasRole } from "../../tree/records.js";
import { BOOLEAN, listOf, NOTHING, optional, SIDE, TEXT } from "../../tree/types.js";
import { allowedHelper, FORESEEING } from "../actions/helpers.js";
import * as build from "../base/build.js";
import type { Frame } from "../base/frame.js";
import { ask, namesOpen, orNone } from "../constructs/decisions.js";
import { everyValue } from "../constructs/every-value.js";

type Reaction = typed.Hook & { kind: "reaction" };

const REACTING = build.field(build.GAME, "reacting", BOOLEAN);

function setReacting(value: boolean): Statement {
  return { kind: "set", of: build.GAME, field: "reacting", type: BOOLEAN, value: build.truth(value) };
}

/** Asks one side which of its units of one type react, one after another, until it has none left or wants no more. */
function offerToSide(
  reactions: readonly Reaction[],
  side: Expression,
  given: readonly Expression[],
  frame: Frame,
): Block {
  const [{ at, owner: type }] = reactions as [Reaction];
  const { site } = at;
  const operandsOf = ({ takes }: Reaction, unit: Expression): Expression[] => [
    unit,
    ...given.slice(0, takes),
  ];
  const allows = (reaction: Reaction, unit: Expression): Expression =>
    build.call(allowedHelper(reaction.action), operandsOf(reaction, unit), BOOLEAN);
  const [waiting, able, picked, unit, how] = [
    frame.local("waiting", listOf(type)),
    frame.local("able", listOf(type)),
    frame.local("picked", optional(type)),
    frame.local("unit", type),
    frame.local("how", TEXT),
  ];
  const isOwn = frame.lambda("own", type, (each) => build.same(build.field(each, "side", SIDE), side));
  const canReact = frame.lambda("each", type, (each) =>
    build.both(
      reactions.map((reaction) => allows(reaction, each)).reduce(build.either),
      build.apply("isIn", [each, everyValue(type, frame), frame.shapeOf(type)], BOOLEAN),
    ),
  );
  const ways = namesOpen(
    reactions.map((reaction) => ({ name: reaction.action, isOpen: allows(reaction, build.read(unit)) })),
    site,
  );
  const asked = (prompt: string, options: Expression): Expression =>
    ask(build.field(side, "name", TEXT), build.plainMessage(prompt), options, at, frame);
  const round: Block = [
    { kind: "let", ...able, value: build.query("filter", build.read(waiting), canReact) },
    build.when(build.apply("atMost", [build.size(build.read(able)), build.integer(0)], BOOLEAN), {
      kind: "stop",
    }),
    { kind: "let", ...picked, value: asked("Who reacts?", orNone(build.read(able), site)) },
    build.when(build.isNone(build.read(picked)), { kind: "stop" }),
    { kind: "let", ...unit, value: build.definitely(build.read(picked), { written: "The unit", site }) },
    { kind: "assign", name: waiting.name, value: frame.without(build.read(waiting), build.read(unit)) },
    { kind: "let", ...how, value: asked("", ways) },
    setReacting(true),
    ...reactions.map((reaction) =>
      build.when(build.same(build.read(how), build.text(reaction.action)), {
        kind: "evaluate",
        value: build.call(reaction.action, operandsOf(reaction, build.read(unit)), NOTHING),
      }),
    ),
    setReacting(false),
  ];
  return [
    { kind: "let", ...waiting, value: build.query("filter", everyValue(type, frame), isOwn) },
    { kind: "while", condition: build.truth(true), body: round, site },
  ];
}

/** The sides but that of whoever acts. */
function opponentsOf(actor: Expression | undefined, frame: Frame): Expression {
  const sides = build.field(build.GAME, "sides", listOf(SIDE));
  if (actor && hasRole(actor.type, "unit", frame.records))
    return frame.without(sides, build.field(actor, "side", SIDE));
  return actor && hasRole(actor.type, "side", frame.records) ? frame.without(sides, actor) : sides;
}

/** Nobody reacts to a reaction, or to an action that is only being tried. */
export function offerReactions(
  reactions: readonly Reaction[],
  given: readonly Expression[],
  site: Site,
  frame: Frame,
): Block {
  const side = frame.local("opponent", SIDE);
  const offers = [...new Set(reactions.map(({ owner }) => describeType(owner)))].flatMap((type) =>
    offerToSide(
      reactions.filter(({ owner }) => describeType(owner) === type),
      build.read(side),
      given,
      frame,
    ),
  );
  return [
    build.when(build.either(REACTING, FORESEEING), { kind: "return" }),
    { kind: "for", variable: side.name, from: opponentsOf(given[0], frame), body: offers, site },
  ];
}
