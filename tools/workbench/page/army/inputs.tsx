// Controls whose value is in the army's file, which answers a moment after they are used.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Labelled } from "../parts/controls.js";
import { tell } from "./sentences.js";

/** What was last entered, until the file has caught up with it. */
export function useAhead<Value>(value: Value, isSettled: boolean): [Value, (entered: Value) => void] {
  const [ahead, setAhead] = useState<{ value: Value }>();
  useEffect(() => void (isSettled && setAhead(undefined)), [isSettled, ahead]);
  return [ahead ? ahead.value : value, (entered) => setAhead({ value: entered })];
}

interface TypedProps {
  readonly name: string;
  readonly doc?: string | undefined;
  readonly value: string;
  readonly placeholder?: string | undefined;
  readonly isSettled: boolean;
  /** It then takes only digits, or nothing. */
  readonly isCount?: boolean;
  readonly onType: (trimmed: string) => void;
}

export function Typed({ name, doc, value, placeholder, isSettled, isCount, onType }: TypedProps): VNode {
  const [hasFocus, setFocus] = useState(false);
  const [shown, enter] = useAhead(value, isSettled && !hasFocus);
  // People group thousands with a space, a comma or a full stop.
  const tidy = (text: string): string => (isCount ? text.replace(/[\s,.](?=\d{3}\b)/g, "") : text).trim();
  const fits = (text: string): boolean => !isCount || /^\d{0,9}$/.test(tidy(text));
  return (
    <Labelled name={name} doc={doc}>
      <input
        value={shown}
        placeholder={placeholder}
        aria-invalid={!fits(shown)}
        inputMode={isCount ? "numeric" : undefined}
        autocomplete="off"
        spellcheck={false}
        onFocus={() => setFocus(true)}
        onBlur={() => setFocus(false)}
        onInput={({ currentTarget: { value: text } }) => {
          if (fits(text)) onType(tidy(text));
          enter(text);
        }}
      />
      {!fits(shown) && <small class="bad">{tell("wholeNumber")}</small>}
    </Labelled>
  );
}

interface StepperProps {
  /** Of the number, and of the thing that is counted. */
  readonly label: string;
  readonly name: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly isSettled: boolean;
  readonly onChange: (value: number, isTyped: boolean) => void;
}

/** Its buttons keep the focus at either end of the range, which disabled ones would drop. */
export function Stepper({ label, name, value, least, most, isSettled, onChange }: StepperProps): VNode {
  const [hasFocus, setFocus] = useState(false);
  const [shown, enter] = useAhead(String(value), isSettled && !hasFocus);
  const fits = (text: string): boolean =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= Math.max(most, value);
  const count = fits(shown) ? Number(shown) : value;
  const set = (text: string, isTyped = false): void => {
    if (fits(text)) onChange(Number(text), isTyped);
    if (fits(text) || isTyped) enter(text);
  };
  return (
    <span class="stepper">
      <button
        aria-label={tell("oneFewer", { name })}
        aria-disabled={count <= least}
        onClick={() => set(String(count - 1))}
      >
        −
      </button>
      <input
        aria-label={label}
        aria-invalid={!fits(shown)}
        inputMode="numeric"
        autocomplete="off"
        value={shown}
        onFocus={({ currentTarget }) => (setFocus(true), currentTarget.select())}
        onBlur={() => setFocus(false)}
        onInput={({ currentTarget }) => set(currentTarget.value.trim(), true)}
      />
      <button
        aria-label={tell("oneMore", { name })}
        aria-disabled={count >= most}
        onClick={() => set(String(count + 1))}
      >
        +
      </button>
    </span>
  );
}
