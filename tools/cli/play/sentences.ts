import { fillIn, inLanguage, type Label } from "../../api/values.js";

const SENTENCES = {
  done: ["done", "terminé"],
  back: ["back", "retour"],
  roll: ["Roll {dice} and type the faces.", "Lancez {dice} et tapez les résultats."],
  number: ["Type a number from 1 to {last}, or {commands}.", "Tapez un nombre de 1 à {last}, ou {commands}."],
  position: [
    'Pick a spot, or type one: across and then up, as in "12 30" or "12 30 facing 90".',
    "Choisissez un point, ou tapez-le : la largeur puis la profondeur, comme « 12 30 » ou « 12 30 facing 90 ».",
  ],
  length: ["a length, such as 12 {unit}", "une longueur, comme 12 {unit}"],
  integer: ["a whole number", "un nombre entier"],
  several: ["Type the numbers of those that are, or none.", "Tapez leurs numéros, ou none."],
  order: ["Type their numbers in that order.", "Tapez leurs numéros dans cet ordre."],
  handOver: ["Only {player} should look now.", "Seul le camp {player} doit regarder."],
  enter: ["Press Enter.", "Appuyez sur Entrée."],
  nothingTo: ["There is nothing to {command}.", "Rien à faire pour {command}."],
  noMap: ["This game has no positions.", "Cette partie se joue sans positions."],
} as const;

export type Say = (sentence: keyof typeof SENTENCES, values?: Readonly<Record<string, Label>>) => string;

/** The terminal's own words. */
export function speaker(language: string | undefined): Say {
  return (sentence, values = {}) => fillIn({ text: inLanguage(SENTENCES[sentence], language), values });
}
