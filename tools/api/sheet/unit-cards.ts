// A card for each unit: all that a player needs to know of it.
import type { Card, Step } from "../../../compiler/wording/model.js";
import type { Subject } from "../../../compiler/wording/subject.js";
import { Voice } from "../../../compiler/wording/voice.js";
import type { RecordValue } from "../../../runtime/core/index.js";
import { capitalised } from "../../../runtime/explain/index.js";
import { allHeldBy, type Member } from "../armies/fields.js";
import { HeldRules } from "./held-rules.js";
import { Profiles } from "./profiles.js";

export class UnitCards {
  readonly voice: Voice;
  readonly rules: HeldRules;
  private readonly profiles: Profiles;

  /** `written` gives the name that an army has for a model, if it has one. */
  constructor(
    private readonly checked: Subject,
    language: string,
    game?: RecordValue,
    private readonly written: (model: RecordValue) => string | undefined = () => undefined,
  ) {
    this.voice = new Voice(checked.program.schema, language);
    this.rules = new HeldRules(checked, this.voice, game);
    this.profiles = new Profiles(checked, this.voice, (member) =>
      this.rules.heldBy(member).map((special) => this.rules.label(special)),
    );
  }

  label(name: string): string {
    return capitalised(this.voice.name(name));
  }

  points(points: number): string {
    return this.voice.say(Math.abs(points) === 1 ? "onePoint" : "somePoints", this.number(points));
  }

  number(number: number): string {
    return this.voice.value(number, { kind: "integer" });
  }

  /** Itself, its models, and all that they carry. */
  partsOf(unit: Member): Member[] {
    const members = [unit, ...allHeldBy(unit, this.checked.program.schema)];
    return members.flatMap((member) => [member, ...this.profiles.gearOf(member)]);
  }

  cardOf(unit: Member, heading: Pick<Card, "title" | "source">, upgrades: readonly Step[]): Card {
    const held = this.partsOf(unit).flatMap((part) => this.rules.heldBy(part));
    const grids = this.profiles.gridsOf(unit, (model) => this.written(model.value) ?? this.modelName(model));
    return { ...heading, grids, steps: [...upgrades, ...this.rules.explained(held)] };
  }

  /** A model is named after its unit and numbered, which a card need not repeat. */
  private modelName({ value, type, holder }: Member & { holder: Member }): string {
    const [name, stem] = [value["name"] as string, holder.value["name"] as string];
    const own = (name.startsWith(`${stem} `) ? name.slice(stem.length) : name).replace(/ \d+$/, "").trim();
    return this.label(own || type.name);
  }
}
