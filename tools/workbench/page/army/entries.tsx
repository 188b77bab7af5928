// The army's lists, and each entry in them.
import type { VNode } from "preact";
import type { ArmyEntry, ArmyList } from "../../../api/armies.js";
import type { OpenEntry } from "../../../api/builder.js";
import { say } from "../browser/sentences.js";
import { PRESSED_ONCE } from "../parts/double-press.js";
import { allEntries, isWithin, keyOf, type Bench } from "./bench.js";
import { Stepper, Typed } from "./inputs.js";
import { Profile } from "./profile.js";
import { tell } from "./sentences.js";
import { Settings } from "./settings.js";
import { Upgrades } from "./upgrades.js";

/** As many as an army file allows. */
const MOST_COPIES = 200;

interface EntryProps {
  readonly bench: Bench;
  readonly entry: ArmyEntry;
}

/** A report is about the last entry that starts on or before its line, unless it is about the whole army. */
function isAtFault({ bench: { army }, entry }: EntryProps): boolean {
  const lines = allEntries(army.lists).map(({ line }) => line);
  const last = Math.max(entry.line, ...allEntries(entry.lists).map(({ line }) => line));
  const next = Math.min(...lines.filter((line) => line > last));
  return army.reports.some(
    ({ severity, code, line = 0, excerpt = "" }) =>
      severity === "error" &&
      code !== "over-limit" &&
      line >= entry.line &&
      line < next &&
      (line <= last || /^\s/.test(excerpt)),
  );
}

function Details({ bench, entry, opened }: EntryProps & { opened: OpenEntry }): VNode {
  const { path, is, label } = entry;
  const { name, canBeNamed, card, upgrades, gear, settings } = opened;
  const at = [...path, "name"];
  return (
    <>
      {canBeNamed && (
        <Typed
          name={tell("name")}
          value={name ?? ""}
          placeholder={name === undefined ? label : undefined}
          isSettled={bench.isSettled}
          onType={(value) =>
            bench.change([value ? { kind: "set", path: at, value } : { kind: "remove", path: at }], keyOf(at))
          }
        />
      )}
      <Upgrades bench={bench} path={path} sets={upgrades} title={tell("upgrades")} />
      {gear.map((each) => (
        <Upgrades
          key={keyOf(each.path)}
          bench={bench}
          path={each.path}
          spelling={each.spelling}
          sets={each.upgrades}
          of={each.label}
          title={each.label}
        />
      ))}
      {card && <Profile card={card} />}
      <Settings
        bench={bench}
        path={path}
        settings={settings}
        isMain={is === undefined && entry.lists.length === 0}
      />
    </>
  );
}

function Entry({ bench, entry }: EntryProps): VNode {
  const { path, label: name, is, copies, points, upgrades, lists } = entry;
  const isOpen = isWithin(bench.openPath, path);
  const opened = keyOf(bench.openPath) === keyOf(path) ? bench.army.opened : undefined;
  const counted = (label: string, times: number): string => (times > 1 ? `${label} ×${times}` : label);
  const notes = [
    ...(is !== undefined && entry.entryLabel !== name ? [entry.entryLabel] : []),
    ...(isOpen
      ? []
      : lists.flatMap(({ entries }) => entries.map((each) => counted(each.label, each.copies)))),
    ...upgrades.map(({ label, times }) => counted(label, times)),
  ];
  const at = [...path, "copies"];
  return (
    <li class={isAtFault({ bench, entry }) ? "entry at-fault" : "entry"}>
      <div class="heading">
        <button
          class="unfold"
          aria-expanded={isOpen}
          onClick={() => bench.open(opened ? (path.length > 2 ? path.slice(0, -2) : undefined) : path)}
        >
          <b>{name}</b> {notes.length > 0 && <small>{notes.join(", ")}</small>}
        </button>
        <Stepper
          label={tell("copies", { name })}
          name={name}
          value={copies}
          least={1}
          most={MOST_COPIES}
          isSettled={bench.isSettled}
          onChange={(value, isTyped) =>
            bench.change([{ kind: "set", path: at, value }], isTyped ? keyOf(at) : undefined)
          }
        />
        {points !== undefined && <span class="price">{tell("points", { points: points * copies })}</span>}
        <span {...PRESSED_ONCE}>
          <button
            class="remove"
            aria-label={tell("removeUnit", { name })}
            title={say("remove")}
            onClick={() => bench.change([{ kind: "remove", path }])}
          >
            ×
          </button>
        </span>
      </div>
      {isOpen && (
        <div class="stack">
          {opened && <Details bench={bench} entry={entry} opened={opened} />}
          {lists.map((list) => {
            const filled = opened?.filledLists.find(({ key }) => key === list.path.at(-1));
            if (!filled)
              return (
                (opened || list.entries.length > 0) && <List key={list.label} bench={bench} list={list} />
              );
            const { spelling } = filled;
            return (
              spelling && (
                <button key={list.label} onClick={() => bench.change([spelling])}>
                  {tell("spellOut", { list: list.label })}
                </button>
              )
            );
          })}
        </div>
      )}
    </li>
  );
}

export function List({ bench, list }: { bench: Bench; list: ArmyList }): VNode {
  const { label, entries } = list;
  return (
    <section class="stack" aria-label={label}>
      <div class="list-heading">
        <h3>{label}</h3>
        <button aria-label={tell("addTo", { list: label })} onClick={() => bench.addTo(list)}>
          + {say("add")}
        </button>
      </div>
      {entries.length === 0 && <p class="hint">{tell("emptyList")}</p>}
      <ul class="entries">
        {entries.map((entry) => (
          <Entry key={keyOf(entry.path)} bench={bench} entry={entry} />
        ))}
      </ul>
    </section>
  );
}
