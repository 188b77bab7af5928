// An author's text stays text, whatever it is written into.
import { harmless } from "../../../compiler/diagnostics/controls.js";

export function htmlText(text: string): string {
  return plain(text)
    .replace(/(?<=«) | (?=»)/g, "\u00a0")
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function markdownText(text: string): string {
  return plain(text)
    .replace(/[\\`*_[\]<>|~&$#]/g, "\\$&")
    .replace(/:(?=\/\/)|(?<=www)\.|@/g, "\\$&")
    .replace(/^([-+]|\d+[.)])(?= )|^[-=](?=[-= ]*$)/, (mark) => `${mark.slice(0, -1)}\\${mark.slice(-1)}`);
}

/** A term as it stands before its definition. */
export function withFullStop(term: string): string {
  return /[.!?:]$/.test(term) ? term : `${term}.`;
}

function plain(text: string): string {
  return harmless(text.replace(/\s+/g, (space) => (/^[\u00a0\u202f]$/.test(space) ? space : " ")));
}
