// The special rules that bear on an answer and are left to the players.
import {
  hasName,
  innermost,
  isList,
  named,
  said,
  SPECIALS,
  type Heading,
  type Phrase,
  type RecordType,
  type RecordValue,
  type Special,
  type SpecialRule,
  type Type,
  type Value,
} from "../../../runtime/core/index.js";
import type { Call } from "../../../runtime/codec/index.js";
import { capitalised, describeSpecial, type Wording } from "../../../runtime/explain/index.js";
import { reportSaying, type Report } from "../input/failure.js";

/** More than this are only named, in one warning. */
const MOST_DESCRIBED = 5;
const MOST_NAMED = 20;
const MOST_HOLDERS = 4;

const GAME: Type = { kind: "record", name: "Game" };

function someOf(items: readonly string[], most: number): Phrase {
  const first = items.slice(0, most).join(", ");
  return items.length > most ? said`${first} and ${items.length - most} more` : said`${first}`;
}

interface Finding {
  readonly text: string | undefined;
  readonly holders: Set<string>;
}

/** Gathers them from any number of calls, as of a sweep. */
export class Unenforced {
  private readonly rules: ReadonlyMap<string, SpecialRule>;
  private readonly tested: readonly SpecialRule[];
  private readonly found = new Map<string, Finding>();

  constructor(private readonly words: Wording) {
    const all = words.schema.specials?.filter(({ removed }) => !removed) ?? [];
    this.rules = new Map(all.some(({ enforced }) => !enforced) ? all.map((rule) => [rule.name, rule]) : []);
    this.tested = all.filter(({ heldByTest }) => heldByTest);
  }

  /** Those of the arguments, with their parts, their sides and the game. `labels` say what to call some of the arguments. */
  noteCall({ operands, game }: Call, { parameters }: Heading, labels: ReadonlyMap<Value, string>): void {
    if (this.rules.size === 0) return;
    const seen = new Set<Value>();
    const note = (record: RecordValue, type: RecordType, label: string): void =>
      this.note(record, type, labels.get(record) ?? label, true);
    parameters.forEach(({ name, type }, at) =>
      this.visit(operands[at] ?? null, type, name, true, seen, note),
    );
    if (!game) return;
    this.visit(game, GAME, "game", false, seen, note);
    // Any other unit may reach them with an aura.
    this.visit(game, GAME, "game", true, new Set(), (record, type, label) => {
      if (!seen.has(record)) this.note(record, type, label, false);
    });
  }

  noteGame(game: RecordValue): void {
    if (this.rules.size > 0)
      this.visit(game, GAME, "game", true, new Set(), (...holder) => this.note(...holder, true));
  }

  get warnings(): Report[] {
    const warning = (message: Phrase, hint?: Phrase): Report =>
      reportSaying("warning", "not-enforced", message, hint);
    if (this.found.size > MOST_DESCRIBED)
      return [
        warning(
          said`These special rules are not enforced, so this leaves them out: ${someOf([...this.found.keys()], MOST_NAMED)}.`,
        ),
      ];
    return [...this.found].map(([name, { text, holders }]) =>
      warning(
        said`${name} (${someOf([...holders], MOST_HOLDERS)}) is not enforced, so this leaves it out.`,
        text === undefined ? undefined : said`${text}`,
      ),
    );
  }

  /** A side or the game is gone through only if it `isWhole`, and not where a unit merely points to it. */
  private visit(
    value: Value,
    of: Type,
    outer: string,
    isWhole: boolean,
    seen: Set<Value>,
    note: (record: RecordValue, type: RecordType, label: string) => void,
  ): void {
    if (isList(value)) return value.forEach((item) => this.visit(item, of, outer, isWhole, seen, note));
    const inner = innermost(of);
    if (value === null || inner.kind !== "record" || seen.has(value)) return;
    const [record, type] = [value as RecordValue, named(this.words.schema.records, inner.name)];
    const hasArmies = type.role === "side" || type.role === "game";
    const { name } = record;
    const label = typeof name === "string" && (name !== "" || hasName(type)) ? name : outer;
    if (isWhole || !hasArmies) seen.add(value);
    note(record, type, label);
    for (const field of type.fields)
      if (isWhole || !hasArmies)
        this.visit(record[field.name] ?? null, field.type, label, field.owns === true, seen, note);
  }

  /** Of a record that is not `isSubject`, only what it can give counts. */
  private note(record: RecordValue, type: RecordType, label: string, isSubject: boolean): void {
    const { words } = this;
    const isHolder = type.fields.some((field) => innermost(field.type).kind === "special");
    const held = (isHolder && (record[SPECIALS] as readonly Special[] | undefined)) || [];
    const holder = words.value(label);
    const add = (name: string, text: string | undefined, who: string): void => {
      const finding = this.found.get(name) ?? { text, holders: new Set<string>() };
      this.found.set(name, finding);
      finding.holders.add(who);
    };
    const addBare = ({ name, text, parameters }: SpecialRule, who: Phrase): void => {
      const sentence = parameters.length > 0 ? undefined : text && words.phrase({ text, values: {} });
      add(capitalised(words.name(name)), sentence, words.phrase(who));
    };
    const tested = this.tested.filter(({ holders }) => holders.includes(type.name));
    for (const special of isSubject ? held : [])
      if (this.rules.get(special.rule)?.enforced === false) {
        const { name, text } = describeSpecial(special, words);
        add(name, text, holder);
      }
    for (const rule of isSubject ? tested : [])
      if (!rule.enforced) addBare(rule, said`whoever meets its test`);
    const giving = new Set([...held.map(({ rule }) => rule), ...tested.map(({ name }) => name)]);
    for (const giver of giving)
      for (const name of this.rules.get(giver)?.gives ?? []) {
        const given = this.rules.get(name);
        giving.add(name);
        if (given?.enforced === false) addBare(given, said`given by ${capitalised(words.name(giver))}`);
      }
  }
}
