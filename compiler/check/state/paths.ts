/** A path, as `pathOf` writes it, with each use of one local, or chain of fields, replaced. */
export function replacedIn(path: string, old: string, by: string): string {
  const parts = path.split(/([(,)])/);
  return parts
    .map((part) => (part === old || part.startsWith(`${old}.`) ? by + part.slice(old.length) : part))
    .join("");
}
