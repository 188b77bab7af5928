// Finding what a link points at.
import { LIMITS } from "../../../../runtime/core/index.js";
import type { SkipList } from "./skipped.js";
import { everythingIn, listed, nameOf, refusal, type Element } from "./xml.js";

const TARGETS: Partial<Record<string, readonly string[]>> = {
  entryLink: ["selectionEntry", "selectionEntryGroup", "entryLink"],
  infoLink: ["profile", "rule", "infoGroup"],
};

export class Links {
  private readonly ids = new Map<Element, Map<string, Element>>();
  /** For each file, the books that it can see: its own, those that it links to, and then the system. */
  private readonly scopes = new Map<string, Element[]>();
  private readonly underWay = new Set<Element>();

  constructor(
    books: readonly Element[],
    private readonly skipped: SkipList,
  ) {
    const systems = books.filter(({ tag }) => tag === "gameSystem");
    for (const book of books) {
      const ids = new Map<string, Element>();
      for (const element of everythingIn(book)) {
        const { id } = element.attributes;
        if (id !== undefined && !ids.has(id)) ids.set(id, element);
      }
      this.ids.set(book, ids);
      const scope = new Set([book]);
      for (const seen of scope) {
        for (const link of listed(seen, "catalogueLinks")) {
          const linked = books.find(({ attributes }) => attributes["id"] === link.attributes["targetId"]);
          if (linked) scope.add(linked);
          else skipped.element(link, "It is linked to, but was not given. Add its .cat file.");
        }
      }
      this.scopes.set(book.file, [...scope, ...systems]);
      if (systems.length === 0)
        skipped.element(
          book,
          "It was not given. Add its .gst file, for the shared rules and profiles.",
          "the game system",
        );
    }
  }

  find(id: string | undefined, from: Element): Element | undefined {
    for (const book of this.scopes.get(from.file) ?? []) {
      const found = this.ids.get(book)?.get(id ?? "");
      if (found) return found;
    }
    return undefined;
  }

  /** The name of the type or category with this id, or else the one that was written beside the id. */
  nameFor(id: string | undefined, from: Element, written: string): string {
    const found = this.find(id, from);
    return (found && nameOf(found)) || written;
  }

  /** What is really meant, and then the links that led to it. Empty if they lead nowhere. */
  chain(start: Element): Element[] {
    const chain = [start];
    for (let link = start, tags = TARGETS[link.tag]; tags; tags = TARGETS[link.tag]) {
      const target = this.find(link.attributes["targetId"], link);
      if (!target || !tags.includes(target.tag)) {
        this.skipped.element(link, "What it links to is in none of the files that were given.");
        return [];
      }
      if (chain.includes(target)) return (this.skipRing(start), []);
      this.requireDepth(chain.unshift(target), start);
      link = target;
    }
    return chain;
  }

  /** Does some work inside `target`, unless the way to it has already passed through it. */
  within<Result>(target: Element, from: Element, work: () => Result): Result | undefined {
    if (this.underWay.has(target)) return void this.skipRing(from);
    this.requireDepth(this.underWay.add(target).size, from);
    const result = work();
    this.underWay.delete(target);
    return result;
  }

  private skipRing(link: Element): void {
    this.skipped.element(link, "It links back to something that it is part of.");
  }

  private requireDepth(depth: number, at: Element): void {
    if (depth > LIMITS.dataNesting)
      throw refusal(
        "limit",
        at,
        `Links may lead through up to ${LIMITS.dataNesting} entries, one inside another.`,
      );
  }
}
