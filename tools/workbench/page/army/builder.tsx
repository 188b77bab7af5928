// One army: its units, the catalogue beside them, and its total at the foot.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ArmyChange, ArmyList, ArmyPath } from "../../../api/armies.js";
import type { ArmyInHand } from "../../engine/armies.js";
import { language, say } from "../browser/sentences.js";
import { useAnswer } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { Progress, Reports } from "../parts/reports.js";
import { chooseEntry, entries, nameOfRules, workspace } from "../project/project.js";
import { allEntries, allLists, keyOf, type Bench } from "./bench.js";
import { Catalogue } from "./catalogue.js";
import type { Drafting } from "./drafting.js";
import { List } from "./entries.js";
import { Typed } from "./inputs.js";
import { tell } from "./sentences.js";
import { Settings } from "./settings.js";
import { Upgrades } from "./upgrades.js";

function Heading({ bench: { army, isSettled, change } }: { bench: Bench }): VNode {
  const { title, limit, isPriced, writtenFor } = army;
  return (
    <>
      {writtenFor !== undefined && (
        <p class="row toolbar guesses">
          {tell("writtenFor", { title: nameOfRules(writtenFor) })}
          {entries.value.includes(writtenFor) && (
            <button onClick={() => chooseEntry(writtenFor)}>
              {say("putInForce", { title: nameOfRules(writtenFor) })}
            </button>
          )}
        </p>
      )}
      <div class="title">
        <Typed
          name={tell("title")}
          value={title}
          isSettled={isSettled}
          onType={(value) => change([{ kind: "set", path: ["army"], value }], "army")}
        />
        {isPriced && (
          <Typed
            name={tell("limit")}
            value={String(limit ?? "")}
            isCount
            isSettled={isSettled}
            onType={(text) =>
              change([{ kind: "set", path: ["limit"], value: text ? Number(text) : null }], "limit")
            }
          />
        )}
      </div>
    </>
  );
}

function Total({ army: { points, limit, isRead, reports } }: { army: ArmyInHand }): VNode {
  const count = reports.filter(({ severity }) => severity === "error").length;
  const isLimited = points !== undefined && limit !== undefined;
  return (
    <div class="stack total" role="status">
      <div class="row">
        {points !== undefined && (
          <b>{isLimited ? tell("totalOf", { points, limit }) : tell("total", { points })}</b>
        )}
        {isLimited && points <= limit && <span class="hint">{tell("left", { points: limit - points })}</span>}
        <span class={count > 0 ? "verdict bad" : "verdict good"}>
          {!isRead ? tell("mistakes") : count > 0 ? tell("breaches", { count }) : `✓ ${tell("legal")}`}
        </span>
      </div>
      {isLimited && (
        <div class={points > limit ? "gauge over" : "gauge"}>
          <div style={{ width: `${Math.min(100, Math.max(0, (100 * points) / (limit || 1)))}%` }} />
        </div>
      )}
      <Reports reports={reports} />
    </div>
  );
}

/** Where an entry is once another has been taken out. */
function pathAfter(path: ArmyPath | undefined, change: ArmyChange): ArmyPath | undefined {
  if (!path || change.kind !== "remove") return path;
  const depth = change.path.length - 1;
  const [gone, own] = [change.path[depth], path[depth]];
  const isInList = keyOf(path.slice(0, depth)) === keyOf(change.path.slice(0, depth));
  if (!isInList || typeof gone !== "number" || typeof own !== "number" || own < gone) return path;
  return own > gone ? path.with(depth, own - 1) : depth > 1 ? path.slice(0, depth - 1) : undefined;
}

export function Builder({
  drafting,
  catalogued,
}: {
  drafting: Drafting;
  catalogued: readonly string[];
}): VNode {
  const [openPath, open] = useState<ArmyPath>();
  const [target, setTarget] = useState<ArmyPath>();
  const [shopping, setShopping] = useState<{ opener: Element | null }>();
  const [search, units] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];
  const [rules, shownIn, shuffles] = [workspace.value, language.value, drafting.shuffles.value];
  const pending = useAnswer(
    async (signal) => ({
      army: await engines.rulings.ask("army", [rules, drafting.file, openPath, shownIn], signal),
      openPath,
      shuffles,
    }),
    [rules, openPath, shownIn, shuffles],
    0,
  );
  useEffect(() => {
    // A text box would raise a phone's keyboard over the catalogue.
    if (shopping && !matchMedia("(pointer: coarse)").matches) search.current?.focus();
    return () => (shopping?.opener as HTMLElement | null)?.focus();
  }, [shopping]);
  useEffect(() => {
    // The last entry of a list takes the focus with it.
    if (shuffles > 0 && document.activeElement === document.body)
      units.current?.focus({ preventScroll: true });
  }, [pending.value?.shuffles]);
  const shown = pending.reports.length === 0 ? pending.value : undefined;
  if (!shown) return <Progress of={pending} engine={engines.rulings} />;
  const { army } = shown;
  const change: Bench["change"] = (changes, typingIn) => {
    if (shown.shuffles !== drafting.shuffles.value) return;
    drafting.change(changes, typingIn);
    open(changes.reduce(pathAfter, openPath));
    setTarget(changes.reduce(pathAfter, target));
  };
  const addTo = ({ path, record, entries: { length } }: ArmyList): void => {
    if (catalogued.includes(record))
      return (setTarget(path), setShopping({ opener: document.activeElement }));
    change([{ kind: "add", list: path, item: {} }]);
    open([...path, length]);
  };
  const isSettled = !pending.isBusy && drafting.waiting.value === 0;
  const bench: Bench = { army, isSettled, openPath: shown.openPath, change, open, addTo };
  const list =
    allLists(army.lists).find(({ path }) => keyOf(path) === keyOf(target)) ??
    army.lists.find(({ record }) => catalogued.includes(record));
  const holder = allEntries(army.lists).find(({ lists }) => list && lists.includes(list));
  return (
    <>
      <div class={shopping && list ? "panes shopping" : "panes"} aria-busy={!isSettled}>
        <div class="stack units" ref={units} tabIndex={-1}>
          <Heading bench={bench} />
          {army.lists.map((each) => (
            <List key={each.label} bench={bench} list={each} />
          ))}
          <Upgrades bench={bench} path={[]} sets={army.whole.upgrades} title={tell("armyUpgrades")} />
          <Settings bench={bench} path={[]} settings={army.whole.settings} isMain={false} />
        </div>
        {list && (
          <Catalogue
            key={list.record}
            bench={bench}
            list={list}
            title={holder ? `${list.label} (${holder.label})` : list.label}
            search={search}
            onClose={() => setShopping(undefined)}
          />
        )}
      </div>
      <Progress of={{ ...pending, reports: drafting.reports.value }} engine={engines.rulings} />
      <Total army={army} />
    </>
  );
}
