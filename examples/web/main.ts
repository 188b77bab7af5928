import { createReferee } from "grognard/runtime";
import {
  COVER_MEMBERS,
  createSituation,
  createUnit,
  moraleCheck,
  moralePoint,
  QUALITY_MEMBERS,
} from "./main.grog";

const form = document.querySelector("form") as HTMLFormElement;
const output = document.querySelector("output") as HTMLOutputElement;

/** Fills a menu with the members of a kind, and gives a way to read it. */
function menu<Member extends string>(name: string, members: readonly Member[]): () => Member {
  const select = form.elements.namedItem(name) as HTMLSelectElement;
  select.append(...members.map((member) => new Option(member)));
  return () => select.value as Member;
}

const [quality, cover] = [menu("quality", QUALITY_MEMBERS), menu("cover", COVER_MEMBERS)];

function show(rolls: boolean): void {
  const [unit, at] = [createUnit({ quality: quality() }), createSituation({ cover: cover() })];
  output.value = `It needs ${moralePoint(unit, at)}.`;
  if (rolls) output.value += ` It is now: ${moraleCheck(unit, at, 0, createReferee()).replace("_", " ")}.`;
}

form.addEventListener("change", () => show(false));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  show(true);
});
show(false);
