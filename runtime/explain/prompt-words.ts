import { hasName, type Field, type RecordType } from "../core/data/types.js";
import type { Program } from "../core/program/program.js";
import { isTracked } from "./fields.js";
import { figuresRead } from "./victory-figures.js";

/** What a unit's or a side's card lists. */
export function fieldsOnCard({ fields }: RecordType, { actions }: Program): Field[] {
  const lastUses = actions.filter(({ oncePerTurn }) => oncePerTurn).map(({ name }) => `${name}_turn`);
  return fields.filter((field) => isTracked(field) && !["name", "side", ...lastUses].includes(field.name));
}

/** The names and sentences that a game shows in its help, on its cards and in its score. */
export function wordsOfPrompts(program: Program): { names: string[]; sentences: string[] } {
  const { schema, rules, sequence } = program;
  if (!sequence) return { names: [], sentences: [] };
  const onCards = schema.records
    .filter(({ role }) => role !== "record")
    .flatMap((type) =>
      fieldsOnCard(type, program).filter(
        ({ name }) => hasName(type) || !["turn", "sides", "battlefield"].includes(name),
      ),
    );
  const documented = rules
    .filter(({ heading }) => heading.role === "action")
    .flatMap((rule) => [rule, ...rule.heading.parameters]);
  return {
    names: [
      ...onCards.map(({ name }) => name),
      ...figuresRead(program).flatMap(({ name, where }) => (where ? [name, where.name] : [name])),
    ],
    sentences: documented.flatMap(({ doc }) => doc ?? []),
  };
}
