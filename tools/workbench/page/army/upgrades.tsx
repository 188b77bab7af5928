import type { VNode } from "preact";
import type { ArmyChange, ArmyPath } from "../../../api/armies.js";
import type { UpgradeChoice, UpgradeSet } from "../../../api/builder.js";
import { keyOf, type Bench } from "./bench.js";
import { Stepper, useAhead } from "./inputs.js";
import { tell } from "./sentences.js";

interface Buyer {
  readonly bench: Bench;
  readonly path: ArmyPath;
  /** What puts the buyer in the file, if it is not yet there. */
  readonly spelling?: readonly ArmyChange[];
  /** What the buyer is called, if it is a part of the entry. */
  readonly of?: string;
}

function priceOf({ points, most }: UpgradeChoice): string {
  if (points === 0) return tell("free");
  return tell(most > 1 ? "each" : "points", { points: points > 0 ? `+${points}` : `−${-points}` });
}

function Upgrade({ bench, path, spelling = [], choice }: Buyer & { choice: UpgradeChoice }): VNode {
  const { name, label, sentence, taken, most, perArmy, closed, replaces } = choice;
  const [isTaken, tick] = useAhead(taken > 0, bench.isSettled);
  const take = (times: number, isTyped = false): void => {
    // It may have been written out already, and to do so again would drop its upgrades.
    if (spelling.length > 0 && !bench.isSettled) return;
    bench.change(
      [
        ...spelling,
        ...replaces.map((other) => ({ kind: "upgrade", path, name: other, times: 0 }) as const),
        { kind: "upgrade", path, name, times },
      ],
      isTyped ? keyOf([...path, name]) : undefined,
    );
  };
  const limits = [most > 1 && tell("upTo", { count: most }), perArmy && tell("perArmy", { count: perArmy })];
  const caption = (
    <span>
      {label} {limits.some(Boolean) && <small>({limits.filter(Boolean).join(", ")})</small>}
    </span>
  );
  return (
    <li>
      {most > 1 || taken > 1 ? (
        <span class="check">
          <Stepper
            label={label}
            name={label}
            value={taken}
            least={0}
            most={closed === undefined ? most : taken}
            isSettled={bench.isSettled}
            onChange={take}
          />
          {caption}
        </span>
      ) : (
        <label class="check">
          <input
            type="checkbox"
            checked={isTaken}
            disabled={closed !== undefined && taken === 0}
            onChange={({ currentTarget: { checked } }) => (take(Number(checked)), tick(checked))}
          />
          {caption}
        </label>
      )}
      <span class="price">{priceOf(choice)}</span>
      {sentence && <small>{sentence}</small>}
      {closed !== undefined && taken < most && <small class="closed">{closed}</small>}
    </li>
  );
}

/** `title` is for those that are in no group. */
export function Upgrades({
  sets,
  title,
  ...buyer
}: Buyer & { sets: readonly UpgradeSet[]; title: string }): VNode {
  return (
    <>
      {sets.map(({ group, choices }) => (
        <fieldset key={group?.label} class="upgrades">
          <legend>
            {group && buyer.of !== undefined && `${buyer.of} · `}
            {group
              ? `${group.label} (${tell(group.least === group.most ? "exactly" : "atMost", { count: group.most })})`
              : title}
          </legend>
          <ul>
            {choices.map((choice) => (
              <Upgrade key={choice.name} {...buyer} choice={choice} />
            ))}
          </ul>
        </fieldset>
      ))}
    </>
  );
}
