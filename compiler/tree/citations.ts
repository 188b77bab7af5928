export const CITATION_LABELS = { source: "Source", assumed: "Assumed", amended: "Amended by" } as const;
