/** What Windows-1252 has at 0x80 to 0x9f. Some Node versions decode it as Latin-1, which has controls there. */
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** Reads UTF-8, UTF-16 with or without its mark, or else Windows-1252, as editors save them. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding !== "windows-1252") return new TextDecoder(encoding).decode(bytes);
  return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join("");
}

/** Encodes text as `original` was, with its mark if it had one. What Windows-1252 cannot hold makes it UTF-8. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const encoding = encodingOf(original);
  const byteOf = (letter: string): number =>
    WINDOWS_1252.includes(letter) ? 0x80 + WINDOWS_1252.indexOf(letter) : letter.charCodeAt(0);
  if (encoding === "windows-1252")
    return [...text].every((letter) => byteOf(letter) < 256)
      ? Uint8Array.from(text, byteOf)
      : new TextEncoder().encode(text);
  const isMarked = new TextDecoder(encoding, { ignoreBOM: true })
    .decode(original.subarray(0, 4))
    .startsWith("\ufeff");
  const whole = isMarked ? `\ufeff${text}` : text;
  if (encoding === "utf-8") return new TextEncoder().encode(whole);
  const units = new DataView(new ArrayBuffer(2 * whole.length));
  for (let at = 0; at < whole.length; at++)
    units.setUint16(2 * at, whole.charCodeAt(at), encoding === "utf-16le");
  return new Uint8Array(units.buffer);
}

/** Without a BOM, Excel takes a file for Windows-1252. */
export const csvFileText = (csv: string): string => (/\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv);
