import type { Word } from "../../grammar/ast/index.js";
import type { CatalogueEntry, Citation, Field } from "../../runtime/core/index.js";

/** Whether a catalogue fills it in, to say where a record came from. */
export function isOriginField({ name, type }: Pick<Field, "name" | "type">): boolean {
  return (
    (name === "entry" || name === "catalogue") && (type.kind === "optional" ? type.of : type).kind === "text"
  );
}

export interface CheckedEntry extends CatalogueEntry {
  /** Its first cell, in the catalogue and then in each amendment. */
  readonly written: readonly Word[];
  /** By field, as they stand once amended. Empty ones are left out. */
  readonly cells: ReadonlyMap<string, Word>;
  readonly citations: readonly Citation[];
  /** The house rule that gave each field that one has changed. */
  readonly amended: ReadonlyMap<string, Citation>;
}

/** A catalogue as it is printed, for the sheet and the editor. */
export interface CheckedCatalogue {
  readonly name: string;
  readonly record: string;
  /** What an entry is looked up by. */
  readonly key: Field;
  readonly keyCaption: string;
  /** The caption of each field that has a column, in their order. */
  readonly captions: ReadonlyMap<string, string>;
  readonly entries: readonly CheckedEntry[];
  readonly notes: readonly string[];
}
