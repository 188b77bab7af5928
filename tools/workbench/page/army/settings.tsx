import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ArmyPath } from "../../../api/armies.js";
import type { Setting } from "../../../api/builder.js";
import { LabelledSelect } from "../parts/controls.js";
import { keyOf, type Bench } from "./bench.js";
import { Typed, useAhead } from "./inputs.js";
import { tell } from "./sentences.js";

interface Holder {
  readonly bench: Bench;
  readonly path: ArmyPath;
}

function SettingInput({ bench, path: holder, setting }: Holder & { setting: Setting }): VNode {
  const { key, label, doc, written = "", usual, isMissing, choices } = setting;
  const path = [...holder, key];
  const [picked, pick] = useAhead(written, bench.isSettled);
  const set = (value: string | number | boolean, typingIn?: string): void =>
    bench.change([value === "" ? { kind: "remove", path } : { kind: "set", path, value }], typingIn);
  if (!choices)
    return (
      <Typed
        name={label}
        doc={doc}
        value={written}
        placeholder={isMissing ? tell("missing") : usual}
        isSettled={bench.isSettled}
        onType={(text) => set(/^(0|-?[1-9]\d{0,8})$/.test(text) ? Number(text) : text, keyOf(path))}
      />
    );
  const byText = new Map(choices.map((choice) => [String(choice.value), choice]));
  const unset = isMissing ? tell("missing") : usual ? tell("usually", { value: usual }) : tell("usual");
  return (
    <LabelledSelect
      name={label}
      doc={doc}
      value={picked}
      options={[...new Set(["", ...byText.keys(), picked])]}
      label={(text) => byText.get(text)?.label ?? (text || unset)}
      onPick={(text) => (set(byText.get(text)?.value ?? text), pick(text))}
    />
  );
}

/** They are folded away, unless the unit needs one or has little else. */
export function Settings(props: Holder & { settings: readonly Setting[]; isMain: boolean }): VNode | null {
  const { settings, isMain, ...holder } = props;
  const [startsOpen] = useState(
    isMain || settings.some(({ written, isMissing }) => isMissing || written !== undefined),
  );
  if (settings.length === 0) return null;
  return (
    <details class="record" open={startsOpen}>
      <summary>{tell("settings")}</summary>
      <div class="fields">
        {settings.map((setting) => (
          <SettingInput key={setting.key} {...holder} setting={setting} />
        ))}
      </div>
    </details>
  );
}
