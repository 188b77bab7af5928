// What an import leaves out. Things left out for one reason share its sentence, so that they can be grouped.
import { nameOf, type Element } from "./xml.js";

export interface Skipped {
  readonly what: string;
  readonly why: string;
}

const NOUNS: Partial<Record<string, string>> = {
  selectionEntry: "entry",
  selectionEntryGroup: "group",
  entryLink: "entry",
  infoLink: "link to",
  categoryLink: "category",
  categoryEntry: "category",
  catalogueLink: "catalogue",
  forceEntry: "force",
  gameSystem: "game system",
};

export class SkipList {
  private readonly found = new Map<string, Skipped>();

  add(what: string, why: string): void {
    this.found.set(`${why}\n${what}`, { what, why });
  }

  /** An element, or with `part` something of it. */
  element(element: Element, why: string, part?: string): void {
    const { tag, file, line } = element;
    const name = nameOf(element);
    const whole = `${NOUNS[tag] ?? tag}${name && ` "${name}"`}`;
    this.add(`${part ? `${part} of ` : ""}${whole} (${file.split(/[\\/]/).at(-1)}:${line})`, why);
  }

  get all(): Skipped[] {
    return [...byReason([...this.found.values()]).values()].flat();
  }
}

export function byReason(skipped: readonly Skipped[]): Map<string, Skipped[]> {
  const groups = new Map(skipped.map(({ why }): [string, Skipped[]] => [why, []]));
  for (const each of skipped) groups.get(each.why)?.push(each);
  return groups;
}
