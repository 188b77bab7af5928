// The steps of a modifier list in words.
import type { EntryOf, ModifierEntry, RuleEntry } from "../core/data/trace.js";
import type { Json } from "../core/data/value.js";
import type { Wording } from "./wording.js";

const QUARTERS: Partial<Record<string, string>> = { "1/4": "¼", "1/2": "½", "3/4": "¾" };

const ROUNDED = { up: "roundedUp", down: "roundedDown", nearest: "roundedNearest" } as const;

/** As a player would say it: 5/2 is 2½. */
function amountOf(value: Json, words: Wording): string {
  const [, sign, over, under] = (typeof value === "string" && /^(-?)(\d+)\/(\d+)$/.exec(value)) || [];
  if (!over || !under) return words.value(value);
  const [whole, rest] = [BigInt(over) / BigInt(under), `${BigInt(over) % BigInt(under)}/${under}`];
  return sign + `${whole || ""}${QUARTERS[rest] ?? ` ${rest}`}`.trim();
}

function change({ name, value, multiplies }: ModifierEntry, words: Wording): string {
  const amount = amountOf(value, words);
  if (!multiplies)
    return `${/^[-0]/.test(amount) && !amount.startsWith("0.") ? "" : "+"}${amount} ${words.name(name)}`;
  const word = value === "1/2" ? "halved" : value === "2" ? "doubled" : "multiplied";
  return words.say(word, { name: words.name(name), factor: amount });
}

function modifier(entry: ModifierEntry, words: Wording): string {
  const { value, times, counted, dropped, total } = entry;
  if (value === null) return words.say("secret");
  let text = change(entry, words);
  if (times !== undefined && counted !== undefined && times > 1) {
    text += counted < times ? ` (${words.say("limited", { counted, times })})` : ` (×${times})`;
  }
  if (!dropped) return total === undefined ? text : `${text} = ${amountOf(total, words)}`;
  const { why } = dropped;
  return `${text}: ${why !== "not kept" ? words.say(why, { by: words.name(dropped.by) }) : words.say(dropped.end, { count: dropped.count })}`;
}

export function listStep(entry: EntryOf<"modifier" | "cap">, words: Wording): string {
  if (entry.kind === "modifier") return modifier(entry, words);
  return words.say("cap", { total: amountOf(entry.total, words), limit: words.value(entry.limit) });
}

/** What comes before and after the steps of a list that starts at a value. */
export function endsOfList(
  { start, rounded, result = null }: RuleEntry,
  words: Wording,
): [string[], string[]] {
  return [
    start === undefined ? [] : [words.say("startingAt", { value: amountOf(start, words) })],
    rounded ? [words.say(ROUNDED[rounded], { value: words.value(result) })] : [],
  ];
}
