// Characters that could drive a terminal, or make text read in another order than it runs.

const CONTROLS = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Escaping loses nothing, so it also takes the marks that right-to-left text needs, and Unicode's line breaks. */
const UNSEEN = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\u2028\u2029]/gu;

/** For text that a person will read. */
export function harmless(text: string): string {
  return text.replace(CONTROLS, "\ufffd");
}

/** For JSON or JavaScript, whose strings mean the same afterwards. */
export function withControlsEscaped(code: string): string {
  return code.replace(UNSEEN, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function jsonText(data: unknown, indent?: number): string {
  return withControlsEscaped(JSON.stringify(data, undefined, indent));
}
