// Every name in a ruleset, with what it stands for.
import { builtIns } from "../../../compiler/check/built-ins.js";
import { fieldsOf, recordNames } from "../../../compiler/check/records.js";
import type { Ruleset } from "../../../compiler/check/ruleset.js";
import type * as ast from "../../../grammar/ast/index.js";
import { isBroken } from "../../../grammar/ast/index.js";
import { rowsOf } from "../../../grammar/rows.js";
import { textOf, type Span } from "../../../grammar/text/source.js";
import { visit } from "../../../grammar/walk.js";
import type { Type } from "../../../runtime/core/index.js";
import { holds, placeKey, type Analysis, type Reading } from "./analysis.js";
import { declaredBy, keyOf, type Declared, type Meaning } from "./declared.js";

export interface Occurrence {
  readonly span: Span;
  readonly meaning: Meaning;
  /** A `translation` is the name in a `words` block, which serves everything that is so named. */
  readonly as: "declaration" | "use" | "translation";
  readonly type?: Type | undefined;
}

const indexes = new WeakMap<Analysis, Names>();

export function namesOf(analysis: Analysis): Names {
  let names = indexes.get(analysis);
  if (!names) indexes.set(analysis, (names = new Names(analysis)));
  return names;
}

export class Names {
  private readonly found = new Map<string, Occurrence>();
  private readonly declarations = new Map<string, Declared[]>();
  private readonly byName = new Map<string, Map<string, Meaning>>();

  constructor(private readonly analysis: Analysis) {
    const { files, locals, readings, ruleset } = analysis;
    const written = files
      .flatMap((file) => file.declarations)
      .filter((each): each is ast.Declaration => !isBroken(each));
    for (const each of written.flatMap(declaredBy).flatMap((whole) => [whole, ...whole.parts]))
      this.declare(each);
    for (const { declared: word, type } of locals) {
      const local = { role: "local", name: word.text, owner: placeKey(word.span) } as const;
      const known = this.found.get(local.owner);
      if (!known) this.declare({ meaning: local, word, node: word, parts: [] });
      this.add(word, known?.meaning ?? local, "declaration", type);
    }
    if (!ruleset) return;
    for (const [node, reading] of readings) {
      if (node.kind === "name")
        this.use(node, this.meaningOfName(node, reading, ruleset), reading.value.type);
      if (node.kind === "field") this.useField(node, reading, ruleset);
    }
    for (const declaration of written) this.usesInHeading(declaration, ruleset);
    visit(written, (node, key) => this.usesIn(node as ast.Statement, key, ruleset));
  }

  get all(): Occurrence[] {
    return [...this.found.values()];
  }

  at(path: string, offset: number): Occurrence | undefined {
    return this.all.find(({ span }) => holds(span, path, offset));
  }

  of(meaning: Meaning): Occurrence[] {
    const key = keyOf(meaning);
    return this.all.filter((each) =>
      each.as === "translation" ? each.meaning.name === meaning.name : keyOf(each.meaning) === key,
    );
  }

  /** More than one if it is amended, the amendments first. None for what the language supplies. */
  declarationsOf(meaning: Meaning): readonly Declared[] {
    return this.declarations.get(keyOf(meaning)) ?? [];
  }

  /** Everything that is declared under one name. */
  called(name: string): Meaning[] {
    return [...(this.byName.get(name)?.values() ?? [])];
  }

  private declare(declared: Declared): void {
    const { meaning, word } = declared;
    this.declarations.set(keyOf(meaning), [...this.declarationsOf(meaning), declared]);
    this.byName.set(
      word.text,
      (this.byName.get(word.text) ?? new Map<string, Meaning>()).set(keyOf(meaning), meaning),
    );
    this.add(word, meaning, "declaration");
  }

  /** The checker makes some names up, such as the unit in `costs 1 points`. They are not what the text says there. */
  private add({ text, span }: ast.Word, meaning: Meaning, as: Occurrence["as"], type?: Type): void {
    if (textOf(span) === text) this.found.set(placeKey(span), { span, meaning, as, type });
  }

  private use(word: ast.Word, meaning: Omit<Meaning, "name"> | undefined, type?: Type): void {
    if (meaning && !this.found.has(placeKey(word.span)))
      this.add(word, { ...meaning, name: word.text }, "use", type);
  }

  private meaningOfName(
    { text }: ast.Word,
    { value, local }: Reading,
    ruleset: Ruleset,
  ): Omit<Meaning, "name"> | undefined {
    const { constants, options, kinds, rules } = ruleset.symbols;
    if (value.kind === "literal" && value.type.kind === "member")
      return { role: "member", owner: value.type.name };
    if (local) return this.found.get(placeKey(local.declared.span))?.meaning;
    if (constants.has(text) || options.has(text)) return { role: "constant" };
    if (kinds.has(text)) return { role: "type" };
    return rules.has(text) ? { role: "rule" } : undefined;
  }

  private useField({ of, field }: ast.ExpressionOf<"field">, { value }: Reading, ruleset: Ruleset): void {
    const owner = this.analysis.readings.get(of)?.value.type;
    if (!owner && of.kind === "name") {
      this.use(of, { role: "type" });
      return this.use(field, { role: "member", owner: of.text }, value.type);
    }
    const fields = owner?.kind === "record" ? fieldsOf(owner.name, ruleset) : [];
    const found = fields.find(({ name }) => name === field.text);
    if (found?.option) this.use(field, { role: "constant" }, found.type);
    else if (found && owner?.kind === "record")
      this.use(field, { role: "field", owner: owner.name }, found.type);
    else if (owner?.kind === "base" && value.type.kind === "length")
      this.use(field, { role: "field", owner: "base" }, value.type);
    else if (ruleset.symbols.rules.has(field.text)) this.use(field, { role: "rule" }, value.type);
  }

  private useLabels(given: readonly ast.Argument[], role: "field" | "parameter", owner: string): void {
    for (const { name } of given) if (name) this.use(name, { role, owner });
  }

  private useCall(node: ast.ExpressionOf<"call">, ruleset: Ruleset): void {
    const { callee, arguments: given } = node;
    const value = this.analysis.readings.get(node)?.value;
    if (ruleset.symbols.rules.has(callee.text)) {
      this.use(callee, { role: "rule" }, value?.type);
      return this.useLabels(given, "parameter", callee.text);
    }
    if (recordNames(ruleset).includes(callee.text)) this.use(callee, { role: "type" });
    else if (builtIns().has(callee.text) || ["changed", "original"].includes(callee.text))
      this.use(callee, { role: "function" }, value?.type);
    if (callee.text === "original" && value?.kind === "call")
      this.useLabels(given, "parameter", value.callee.replace(/\..*/, ""));
    else if (value?.type.kind === "record") this.useLabels(given, "field", value.type.name);
  }

  private usesIn(
    node: ast.Statement | ast.Expression | ast.TypeExpression | ast.Translation | ast.SheetItem,
    key: string,
    ruleset: Ruleset,
  ): void {
    if (key === "actions") {
      const { name, arguments: given } = node as ast.Node as ast.OfferedAction;
      this.use(name, { role: "rule" });
      this.useLabels(given, "parameter", name.text);
    }
    switch (node.kind) {
      case "call":
        return this.useCall(node, ruleset);
      case "named":
        return this.use(node, { role: "type" });
      case "length":
        return this.use(
          node.unit,
          ruleset.symbols.measures.has(node.unit.text) ? { role: "measure" } : undefined,
        );
      case "phase":
        this.use(node.name, { role: "phase" });
        return this.useLabels(node.arguments ?? [], "parameter", `phase ${node.name.text}`);
      case "answers":
        // A bare word is matched by its spelling, when the example runs.
        for (const word of node.values.filter((value) => value.kind === "name")) {
          const answers = this.called(word.text).filter(({ role }) =>
            ["choice", "member", "rule"].includes(role),
          );
          if (answers.length === 1) this.use(word, answers[0]);
        }
        return;
      case "shown":
        return this.use(node.item, { role: ruleset.symbols.rules.has(node.item.text) ? "rule" : "constant" });
      case "translation": {
        const [meaning] = node.of === "name" ? this.called(node.key.text) : [];
        return meaning && this.add(node.key, meaning, "translation");
      }
      default:
    }
  }

  private usesInHeading(declaration: ast.Declaration, ruleset: Ruleset): void {
    if ("trigger" in declaration && declaration.trigger) this.use(declaration.trigger.rule, { role: "rule" });
    if ("fields" in declaration) {
      const hidings = [declaration, ...declaration.fields].map((each) =>
        "hidden" in each ? each.hidden : undefined,
      );
      for (const hiding of hidings)
        if (hiding?.flag) this.use(hiding.flag, { role: "field", owner: declaration.name.text });
    }
    if (declaration.kind === "modifiers") {
      const owner = declaration.name.text;
      visit(
        declaration.lines,
        (node) =>
          node.kind === "removal" && this.use((node as ast.Removal).name, { role: "modifier", owner }),
      );
    }
    if (declaration.kind !== "table") return;
    const { parameters = [], returns } = ruleset.symbols.rules.get(declaration.name.text) ?? {};
    const record =
      returns?.kind === "named" && ruleset.symbols.records.has(returns.text) ? returns.text : undefined;
    rowsOf(declaration)[0]?.cells.forEach(({ span }, column) => {
      const word = { text: textOf(span), span };
      if (word.text === parameters[column]?.name.text)
        this.use(word, { role: "parameter", owner: declaration.name.text });
      else if (
        record &&
        column >= parameters.length &&
        fieldsOf(record, ruleset).some(({ name }) => name === word.text)
      )
        this.use(word, { role: "field", owner: record });
    });
  }
}
