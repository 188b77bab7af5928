// What a record holds by every means: its own list, tests and auras, less what it is immune to.
import {
  SPECIALS,
  type Block,
  type Expression,
  type Statement,
  type Type,
} from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { waysTo, type Records } from "../../tree/records.js";
import { heldName, HOLDINGS, SPECIAL, type Aura, type Holdings } from "../../tree/specials.js";
import { BOOLEAN, UNKNOWN } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Frame, Local } from "../base/frame.js";
import { eachAlong } from "../base/ways.js";
import { giveBack, letBe, valuesIn, type Dispatcher, type Leaf } from "./dispatch.js";

export type Sources = Pick<Holdings, "tests" | "auras" | "immunities">;

const nameOf = (type: Type): string => (type.kind === "record" ? type.name : "");

const joined = (held: Expression, special: Expression): Expression =>
  build.apply("joined", [held, build.list([special], SPECIAL)], HOLDINGS);

function auraLines(aura: Aura, { frame, given, special, soFar }: Leaf): Block {
  const [bearer, receiver] = given as [Expression, Expression];
  const declared = [
    letBe(frame.declare(aura.bearer), bearer),
    letBe(frame.declare(aura.receiver), receiver),
    ...valuesIn(special, aura.values, frame),
  ];
  const isAmong = build.apply(
    "isIn",
    [receiver, frame.of(aura.among), build.literal("same", UNKNOWN)],
    BOOLEAN,
  );
  return [
    ...declared,
    build.when(build.both(isAmong, frame.of(aura.condition)), giveBack(joined(soFar, frame.of(aura.given)))),
  ];
}

/** Only the special rules that are wanted are looked for, which is what lets an aura's test ask about others. */
export class Gatherer {
  private readonly names = new Map<string, string>();

  constructor(
    private readonly holdings: Sources,
    private readonly records: Records,
    private readonly dispatcher: Dispatcher,
    /** In the names of the rules that it adds. */
    private readonly stem = "holdings",
  ) {}

  /** A list with at least those of `wanted` that the holder has. */
  held(holder: Expression, wanted: readonly string[]): Expression {
    if (holder.type.kind === "optional") {
      const present = build.definitely(holder, { written: "The holder", site: "" });
      return build.choose(
        build.isNone(holder),
        build.list([], SPECIAL),
        this.held(present, wanted),
        HOLDINGS,
      );
    }
    const { tests, auras, immunities } = this.sources(holder.type, wanted);
    if (tests.length + auras.length + immunities.length === 0) return this.listed(holder);
    const key = heldName(nameOf(holder.type), wanted);
    if (!this.names.has(key)) {
      const name = `${nameOf(holder.type)}.${this.stem}.${this.names.size + 1}`;
      this.names.set(key, name);
      this.addRule(name, holder.type, wanted);
    }
    return build.call(this.names.get(key) as string, [holder], HOLDINGS);
  }

  /** A quick test that fails for a holder with none of them. */
  mayHold(holder: Expression, wanted: readonly string[]): Expression {
    const { tests, auras } = this.sources(holder.type, wanted);
    const isListed =
      holder.type.kind === "record" && build.isSimple(holder) && tests.length + auras.length === 0;
    return isListed ? build.hasAny(this.listed(holder)) : build.truth(true);
  }

  /** Adds the rules that `has` and `give` call. */
  addAsked(asked: Holdings["asked"]): void {
    for (const { holder: name, specials } of asked) {
      const holder = { name: "holder", type: { kind: "record", name } } as const;
      this.dispatcher.add(heldName(name, specials), "", [holder], HOLDINGS, [
        giveBack(this.held(build.read(holder), specials)),
      ]);
    }
  }

  private listed(holder: Expression): Expression {
    const hasList = this.records
      .fieldsOf(nameOf(holder.type))
      .some(({ name, slot }) => name === SPECIALS && !slot);
    return hasList ? build.field(holder, SPECIALS, HOLDINGS) : build.list([], SPECIAL);
  }

  private sources(type: Type, names: readonly string[]): Sources {
    const [{ tests, auras, immunities }, wanted] = [this.holdings, new Set(names)];
    const isHolder = (variable: typed.Variable): boolean => nameOf(variable.type) === nameOf(type);
    return {
      tests: tests.filter(({ special, holder }) => wanted.has(special) && isHolder(holder)),
      auras: auras.filter(({ gives, receiver }) => wanted.has(gives) && isHolder(receiver)),
      immunities: immunities.filter(([, rule]) => wanted.has(rule)),
    };
  }

  private addRule(name: string, type: Type, wanted: readonly string[]): void {
    const { tests, auras, immunities } = this.sources(type, wanted);
    const frame = this.dispatcher.newFrame();
    const [parameter, held] = [frame.local("holder", type), frame.local("held", HOLDINGS)];
    const [holder, soFar] = [build.read(parameter), build.read(held)];
    const becomes = (value: Expression): Statement => ({ kind: "assign", name: held.name, value });
    const byTest = tests.flatMap(({ special, holder: variable, condition }) => [
      letBe(frame.declare(variable), holder),
      build.when(
        frame.of(condition),
        becomes(joined(soFar, build.literal({ rule: special, values: [] }, SPECIAL))),
      ),
    ]);
    const byAura = [...new Set(auras.map(({ bearer }) => nameOf(bearer.type)))].flatMap((record) =>
      this.fromBearers(
        `${name}.${record}`,
        auras.filter(({ bearer }) => nameOf(bearer.type) === record),
        holder,
        held,
        frame,
      ),
    );
    const guards = (): Expression => this.held(holder, [...new Set(immunities.map(([guard]) => guard))]);
    const spared = (): Expression =>
      build.apply("withoutImmune", [soFar, guards(), build.literal(immunities, UNKNOWN)], HOLDINGS);
    const result = immunities.length > 0 ? build.choose(build.hasAny(soFar), spared(), soFar) : soFar;
    const body = [letBe(held, this.listed(holder)), ...byTest, ...byAura, giveBack(result)];
    this.dispatcher.add(name, auras[0]?.at.site ?? "", [parameter], HOLDINGS, body);
  }

  /** Goes through the bearers of one type in the game, and adds what their auras give to `held`. */
  private fromBearers(
    name: string,
    auras: readonly Aura[],
    holder: Expression,
    held: Local,
    frame: Frame,
  ): Block {
    const [{ bearer, receiver, at }] = auras as [Aura];
    const wanted = [...new Set(auras.map(({ special }) => special))];
    return waysTo(nameOf(bearer.type), this.records, "in play").flatMap((way, index) =>
      eachAlong(way, at.site, frame, (each) => {
        const borne = frame.local("borne", HOLDINGS);
        const point = {
          name: `${name}.${index + 1}`,
          site: at.site,
          given: [bearer, receiver],
          carries: HOLDINGS,
          clauses: auras.map(({ special, repeats }) => [special, 0, repeats] as const),
          code: (clause: number, leaf: Leaf): Block => auraLines(auras[clause] as Aura, leaf),
        };
        return [
          letBe(borne, this.held(each, wanted)),
          ...this.dispatcher.running(point, [build.read(borne)], [each, holder], held, frame),
        ];
      }),
    );
  }
}
