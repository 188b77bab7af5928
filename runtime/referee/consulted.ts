// The rows and lines that untraced code has used. Only a module built for a simulation reports them.
import type { Site } from "../core/data/places.js";

export const consultedSites = new Set<Site>();

/** Always true, so that it can stand at the end of a condition. */
export function consulted(site: Site): boolean {
  consultedSites.add(site);
  return true;
}
