// The rule that Resolve and Odds are both about, and the values given for it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Callable } from "../../../api/rule.js";
import { linkDefaults, Wording, type Json } from "../../../api/values.js";
import type { Enquiry } from "../../engine/charts.js";
import { slotsShown } from "../../engine/form-remarks.js";
import { withSidesApart } from "../../engine/form-sides.js";
import { formFor, givenBy, type Form, type Slot } from "../../engine/form.js";
import type { Attempt, Catalogue, Filled } from "../../engine/rulings.js";
import { language, say } from "../browser/sentences.js";
import { Shared } from "../browser/storage.js";
import { Labelled } from "../parts/controls.js";
import { RuleLink } from "../parts/reports.js";
import { folder } from "../project/project.js";
import { PartInputs, problemIn } from "./value-form.js";
import { variables } from "./variables.js";

const ROLES = ["procedure", "action", "table", "modifiers", "define", "question"] as const;

/** The dice and answers of a ruling. `about` is a hash of the values that they were for. */
export type Throw = Pick<Attempt, "seed" | "answers"> & { readonly about: string };

/** What has been entered for one rule. */
interface Entered extends Partial<Pick<Enquiry, "watch" | "axes" | "answers">> {
  readonly values?: Json | undefined;
  readonly thrown?: Throw | undefined;
}

interface Forms {
  readonly rule?: string;
  readonly entered?: Readonly<Record<string, Entered>>;
  /** By each main file, what its odds are compared with. */
  readonly rivals?: Readonly<Record<string, string>>;
}

export const storedForms = (): Shared<Forms> => Shared.at(`forms:${folder.value.id}`);

export interface RuleChoice {
  readonly contents: Catalogue;
  readonly rule: Callable;
  readonly words: Wording;
  readonly entered: Entered;
  readonly axes: Enquiry["axes"];
  readonly form: Form;
  /** All that the form shows. */
  readonly slots: readonly Slot[];
  /** Undefined while something in the form cannot be read. */
  readonly filled: Filled | undefined;
  readonly enter: (change: Entered) => void;
  readonly clear: () => void;
  readonly choose: (name: string) => void;
}

/** The first that a player would think of: one that rolls, gives a result and needs no list of units. */
function likeliest(rules: readonly Callable[]): Callable {
  const worth = ({ role, rolls, returns, fields }: Callable): number =>
    4 * Number(role === "procedure" && rolls) +
    2 * Number(["member", "integer", "boolean"].includes(returns.kind)) +
    Number(fields.every(({ type }) => type.kind !== "list"));
  return rules.reduce((best, rule) => (worth(rule) > worth(best) ? rule : best));
}

/** Only a view that `sweeps` has the axes. */
export function useRuleChoice(contents: Catalogue, sweeps = false): RuleChoice {
  const [stored, { schema }] = [storedForms(), contents];
  // A form shows what a derived default comes to as it is typed in, and no function comes from a worker.
  if (contents.defaults && !schema.derive) linkDefaults(contents.defaults);
  // Another tab may be about another rule.
  const [chosen, setChosen] = useState(stored.value?.rule);
  const rule = contents.rules.find(({ name }) => name === chosen) ?? likeliest(contents.rules);
  const enteredIn = ({ entered = {} }: Forms = {}): Entered =>
    (Object.hasOwn(entered, rule.name) && entered[rule.name]) || {};
  const store = (next: (old: Entered) => Entered): void =>
    stored.change((forms) => ({
      ...forms,
      rule: rule.name,
      entered: { ...forms?.entered, [rule.name]: next(enteredIn(forms)) },
    }));
  const entered = enteredIn(stored.value);
  const values = withSidesApart(entered.values, rule.fields, schema);
  const variable = sweeps ? variables(rule, schema) : [];
  const axes = (entered.axes ?? []).filter(({ path }) => variable.some((each) => each.path === path));
  const form = formFor(rule.fields, values, { ...contents, varied: axes.map(({ path }) => path) });
  const slots = slotsShown(form, rule.using);
  const isSound = slots.every((slot) => slot.kind !== "plain" || problemIn(slot, schema) === undefined);
  return {
    contents,
    rule,
    entered: { ...entered, values },
    words: new Wording(schema, language.value),
    axes,
    form,
    slots,
    filled: isSound ? { rule: rule.name, given: givenBy(form, schema), entered: values } : undefined,
    enter: (change) => store((old) => ({ ...old, ...change })),
    clear: () => store(() => ({})),
    choose: (name) => (setChosen(name), stored.change((forms) => ({ ...forms, rule: name }))),
  };
}

export function RulePicker({ choice: { contents, rule, words, choose } }: { choice: RuleChoice }): VNode {
  const groups = ROLES.map(
    (role) =>
      [
        role,
        contents.rules
          .filter((each) => each.role === role)
          .toSorted((a, b) => words.name(a.name).localeCompare(words.name(b.name))),
      ] as const,
  );
  return (
    <div class="stack picker">
      <Labelled name={say("rule")}>
        <select
          aria-label={say("rule")}
          value={rule.name}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {groups.map(
            ([role, rules]) =>
              rules.length > 0 && (
                <optgroup label={say(role)}>
                  {rules.map(({ name }) => (
                    <option value={name}>{words.name(name)}</option>
                  ))}
                </optgroup>
              ),
          )}
        </select>
      </Labelled>
      <p class="hint">
        {rule.doc && words.phrase({ text: rule.doc, values: {} })}{" "}
        <RuleLink to={rule.link}>{say("seeRule")}</RuleLink>
      </p>
    </div>
  );
}

export function RuleForm({
  choice: { rule, words, form, entered, enter, clear },
}: {
  choice: RuleChoice;
}): VNode {
  return (
    <div class="stack values">
      <PartInputs
        key={rule.name}
        context={{ form, words, using: rule.using }}
        parts={form.parts}
        entered={entered.values}
        onChange={(values) => enter({ values })}
      />
      {Object.values(entered).some((each) => each !== undefined) && (
        <div>
          <button onClick={clear}>{say("clear")}</button>
        </div>
      )}
    </div>
  );
}
