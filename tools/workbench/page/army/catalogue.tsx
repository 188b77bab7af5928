import type { RefObject, VNode } from "preact";
import { useState } from "preact/hooks";
import type { ArmyList } from "../../../api/armies.js";
import type { Ware } from "../../../api/builder.js";
import { language, say } from "../browser/sentences.js";
import { useAnswer } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { Progress } from "../parts/reports.js";
import { workspace } from "../project/project.js";
import { rulesInForce } from "./army-files.js";
import type { Bench } from "./bench.js";
import { Profile } from "./profile.js";
import { tell } from "./sentences.js";

const PAGE = 30;

interface CatalogueProps {
  readonly bench: Bench;
  /** The one to add to, and what it is called. */
  readonly list: ArmyList;
  readonly title: string;
  readonly search: RefObject<HTMLInputElement | null>;
  readonly onClose: () => void;
}

export function Catalogue({ bench, list, title, search, onClose }: CatalogueProps): VNode {
  const [query, setQuery] = useState("");
  const [most, setMost] = useState(PAGE);
  const [{ record, path, entries }, shownIn] = [list, language.value];
  const pending = useAnswer(
    (signal) => engines.rulings.ask("wares", [workspace.value, record, query, most, shownIn], signal),
    [rulesInForce.value, record, query, most, shownIn],
    40,
  );
  const { wares = [], total = 0 } = pending.value ?? {};
  const add = ({ item }: Ware): void => bench.change([{ kind: "add", list: path, item }]);
  const countOf = ({ item }: Ware): number =>
    entries.reduce((sum, { is, copies }) => sum + (is === item["is"] ? copies : 0), 0);
  const hasSeveral = wares.some(({ catalogue }) => catalogue !== wares[0]?.catalogue);
  return (
    <section class="stack catalogue" aria-label={tell("catalogue")}>
      <div class="finder">
        <div class="list-heading">
          <h3>{tell("addTo", { list: title })}</h3>
          <button class="back" onClick={onClose}>
            {tell("backToArmy")}
          </button>
        </div>
        <input
          ref={search}
          type="search"
          aria-label={tell("search")}
          placeholder={tell("search")}
          autocomplete="off"
          value={query}
          onInput={({ currentTarget }) => (setQuery(currentTarget.value), setMost(PAGE))}
        />
      </div>
      <Progress of={pending} engine={engines.rulings} />
      {pending.value?.total === 0 && <p class="hint">{tell("noMatch", { query })}</p>}
      <ul class="entries" aria-busy={pending.isBusy}>
        {wares.map((ware) => (
          <li key={`${ware.catalogue} ${ware.label}`} class="entry">
            <div class="heading">
              <span class="named">
                <b>{ware.label}</b> {hasSeveral && <small>{ware.catalogue}</small>}{" "}
                {countOf(ware) > 0 && <small class="good">{tell("inArmy", { count: countOf(ware) })}</small>}
              </span>
              {ware.points !== undefined && (
                <span class="price">{tell("points", { points: ware.points })}</span>
              )}
              <button aria-label={tell("addUnit", { name: ware.label })} onClick={() => add(ware)}>
                {say("add")}
              </button>
            </div>
            {ware.card && <Profile card={ware.card} />}
          </li>
        ))}
      </ul>
      {total > wares.length && (
        <button onClick={() => setMost(most + 2 * PAGE)}>
          {tell("showMore", { shown: wares.length, total })}
        </button>
      )}
    </section>
  );
}
