import { ZenEngine } from "@gorules/zen-engine";
import { LogicEngine } from "json-logic-engine";

// The same check for two rule engines. Each gives the unit's new state, and is not asked to store it.

const STATES = ["good_order", "disordered", "shaken", "routed"];
const BASIC = { green: [12, 9, 6], trained: [10, 7, 5], veteran: [8, 6, 4], elite: [6, 4, 3] };
const pairs = (names) =>
  names.flatMap((first, index) => names.slice(index + 1).map((second) => [first, second]));
const BONUSES = ["leader", "cover", "behind", "support", "charging"];
const PENALTIES = ["fire", "close", "brigade", "amalgamated", "charged"];

export function jsonLogicCheck() {
  const engine = new LogicEngine();
  engine.addMethod("ceil", ([value]) => Math.ceil(value), { deterministic: true, sync: true });
  const v = (path) => ({ var: path });
  const is = (path, value) => ({ "===": [v(path), value] });
  const when = (...parts) => ({ if: parts });
  const by = (path, cases, otherwise) =>
    when(...Object.entries(cases).flatMap(([name, value]) => [is(path, name), value]), otherwise);
  const extra = (amount) => when(v("at.fired_on_by_artillery"), amount + 1, amount);
  const lines = engine.build({
    eachKey: {
      quality: v("unit.quality"),
      natural: v("natural"),
      level: by("unit.morale", { good_order: 0, disordered: 1, shaken: 2 }, 3),
      fixed: { "+": [v("penalty"), when(is("unit.arm", "artillery"), { "*": [3, v("unit.losses")] }, 0)] },
      bases: when(is("unit.arm", "artillery"), v("unit.bases"), {
        max: [
          1,
          {
            ceil: [
              {
                "/": [
                  { "*": [v("unit.bases"), v("unit.figures")] },
                  { "+": [v("unit.figures"), v("unit.losses")] },
                ],
              },
            ],
          },
        ],
      }),
      leader: when({ "<=": [v("at.leader_distance"), 101_600] }, v("at.leader_bonus"), 0),
      cover: by("at.cover", { open: 0, light: 1, medium: 2 }, 3),
      behind: when(v("at.behind_friends"), 6, 0),
      support: { min: [v("at.supports"), when(v("at.charging"), 3, 2)] },
      charging: when(v("at.charging"), when(v("unit.mounted"), 2, 1), 0),
      fire: when(
        { in: [v("unit.formation"), ["attack_column", "road_column", "limbered"]] },
        by("at.fired_from", { front: extra(2), partial_flank: extra(1), flank: extra(1), rear: extra(3) }, 0),
        by("at.fired_from", { partial_flank: extra(1), flank: extra(2), rear: extra(3) }, 0),
      ),
      close: when(v("at.enemy_close"), 1, 0),
      brigade: { min: [v("at.brigade_losses"), 2] },
      amalgamated: when(v("unit.amalgamated"), 2, 0),
      charged: {
        "*": [
          by("at.charged_from", { partial_flank: 2, flank: 3, rear: 3 }, 0),
          when(v("at.charged_by_cavalry"), 2, 1),
        ],
      },
    },
  });
  const bestTwo = (names) => ({ max: pairs(names).map((pair) => ({ "+": pair.map(v) })) });
  const byBases = ([one, two, three]) => when(is("bases", 3), three, is("bases", 2), two, one);
  const basic = by(
    "quality",
    Object.fromEntries(Object.entries(BASIC).map(([quality, row]) => [quality, byBases(row)])),
    0,
  );
  const marginOf = engine.build({
    "-": [
      { "+": [v("natural"), bestTwo(BONUSES)] },
      { "+": [basic, { "*": [2, v("level")] }, v("fixed"), bestTwo(PENALTIES)] },
    ],
  });
  const stepped = {
    "+": [
      v("level"),
      when({ "<=": [v("margin"), -5] }, 2, { "<": [v("margin"), 0] }, 1, is("margin", 0), 0, -1),
    ],
  };
  const blunder = { "-": [when(is("quality", "elite"), 4, 5), v("natural")] };
  const levelAfter = engine.build(
    when(is("natural", 12), 0, {
      min: [3, { max: [0, stepped, when({ "<=": [v("natural"), 3] }, { max: [v("level"), blunder] }, 0)] }],
    }),
  );
  return (input) => {
    const worked = lines(input);
    worked.margin = marginOf(worked);
    return STATES[levelAfter(worked)];
  };
}

export function zenCheck() {
  const by = (path, cases, otherwise) =>
    `(${Object.entries(cases)
      .map(([name, value]) => `${path} == '${name}' ? ${value} : `)
      .join("")}${otherwise})`;
  const bestTwo = (names) =>
    `max([${pairs(names)
      .map(([first, second]) => `$.${first} + $.${second}`)
      .join(", ")}])`;
  const expressions = {
    level: by("unit.morale", { good_order: 0, disordered: 1, shaken: 2 }, 3),
    bases:
      "unit.arm == 'artillery' ? unit.bases : max([1, ceil(unit.bases * unit.figures / (unit.figures + unit.losses))])",
    basic: by(
      "unit.quality",
      Object.fromEntries(
        Object.entries(BASIC).map(([quality, [one, two, three]]) => [
          quality,
          `($.bases == 3 ? ${three} : $.bases == 2 ? ${two} : ${one})`,
        ]),
      ),
      0,
    ),
    leader: "at.leader_distance <= 101600 ? at.leader_bonus : 0",
    cover: by("at.cover", { open: 0, light: 1, medium: 2 }, 3),
    behind: "at.behind_friends ? 6 : 0",
    support: "min([at.supports, at.charging ? 3 : 2])",
    charging: "at.charging ? (unit.mounted ? 2 : 1) : 0",
    aspect: `unit.formation in ['attack_column', 'road_column', 'limbered'] ? ${by("at.fired_from", { front: 2, partial_flank: 1, flank: 1, rear: 3 }, 0)} : ${by("at.fired_from", { partial_flank: 1, flank: 2, rear: 3 }, 0)}`,
    fire: "$.aspect > 0 and at.fired_on_by_artillery ? $.aspect + 1 : $.aspect",
    close: "at.enemy_close ? 1 : 0",
    brigade: "min([at.brigade_losses, 2])",
    amalgamated: "unit.amalgamated ? 2 : 0",
    charged: `${by("at.charged_from", { partial_flank: 2, flank: 3, rear: 3 }, 0)} * (at.charged_by_cavalry ? 2 : 1)`,
    margin: `natural + ${bestTwo(BONUSES)} - $.basic - 2 * $.level - (unit.arm == 'artillery' ? 3 * unit.losses : 0) - penalty - ${bestTwo(PENALTIES)}`,
    stepped: "$.level + ($.margin <= -5 ? 2 : $.margin < 0 ? 1 : $.margin == 0 ? 0 : -1)",
    after:
      "natural == 12 ? 0 : min([3, max([0, $.stepped, natural <= 3 ? max([$.level, (unit.quality == 'elite' ? 4 : 5) - natural]) : 0])])",
  };
  const node = (id, type, content = {}) => ({ id, name: id, type, position: { x: 0, y: 0 }, content });
  const edge = (sourceId, targetId) => ({ id: sourceId, type: "edge", sourceId, targetId });
  const decision = new ZenEngine().createDecision({
    nodes: [
      node("in", "inputNode"),
      node("check", "expressionNode", {
        expressions: Object.entries(expressions).map(([key, value]) => ({ id: key, key, value })),
      }),
      node("out", "outputNode"),
    ],
    edges: [edge("in", "check"), edge("check", "out")],
  });
  return async (input) => STATES[(await decision.evaluate(input)).result.after];
}
