import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../browser/sentences.js";

/** The first of a list that may be too long to draw quickly, and a button for the rest if there are any. */
export function useFirst<Item>(items: readonly Item[], most: number): [readonly Item[], VNode | undefined] {
  const [wantsAll, setWantsAll] = useState(false);
  if (wantsAll || items.length <= most) return [items, undefined];
  return [
    items.slice(0, most),
    <button onClick={() => setWantsAll(true)}>{say("showAll", { count: items.length })}</button>,
  ];
}
