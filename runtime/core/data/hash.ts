/** Two lanes of FNV-1a as 16 hex digits. It tells versions apart, and is no defence against forgery. */
export function hashOf(data: unknown): string {
  const text = JSON.stringify(data);
  let [first, second] = [0x811c9dc5, 0x01000193];
  for (let index = 0; index < text.length; index++) {
    first = Math.imul(first ^ text.charCodeAt(index), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(index) ^ (first >>> 15), 0x01000193);
  }
  return [first, second].map((lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
}
