// A reference sheet as plain text in boxes, before it is written as a page or as Markdown.

export interface Text {
  readonly text: string;
  /** In smaller print, after it. */
  readonly detail?: string | undefined;
  /** The numbers of the notes that bear on it. */
  readonly marks?: readonly number[];
}

export interface Row {
  readonly cells: readonly Text[];
  /** The rows of a group follow one that is only its caption. */
  readonly as?: "caption" | "grouped" | "total";
}

export interface Grid {
  readonly head: readonly Text[];
  /** How many cells at the start of a row are its keys. */
  readonly keys: number;
  readonly rows: readonly Row[];
}

export interface Step extends Text {
  readonly isPhase?: boolean;
  /** What it defines, in bold before it. */
  readonly term?: string;
  readonly steps?: readonly Step[];
}

export interface Card {
  readonly title?: Text;
  readonly source?: string | undefined;
  readonly intro?: readonly string[];
  readonly grid?: Grid;
  /** Those of a unit's card, which has several. */
  readonly grids?: readonly Grid[];
  readonly steps?: readonly Step[];
}

export interface Section {
  readonly title: string | undefined;
  readonly cards: readonly Card[];
}

export interface Sheet {
  readonly title: string;
  readonly language: string;
  /** Whether its cards are units', which are framed to be cut out. */
  readonly isOfCards?: boolean;
  readonly sections: readonly Section[];
  /** Numbered from 1. */
  readonly notes: { readonly title: string; readonly items: readonly Text[] };
}
