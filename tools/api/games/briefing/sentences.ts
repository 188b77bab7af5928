import { fillIn, inLanguage, type Label } from "../../../../runtime/core/index.js";

const SENTENCES = {
  label: ["{label}: {text}", "{label} : {text}"],
  and: ["{first} and {last}", "{first} et {last}"],
  turn: ["Turn {turn}", "Tour {turn}"],
  turnOf: ["Turn {turn} of {last}", "Tour {turn} sur {last}"],
  by: ["{deed} by {actor}", "« {deed} » de {actor}"],
  against: ["{deed} against {targets}", "{deed} contre {targets}"],
  with: ["{deed} with {friends}", "{deed} avec {friends}"],
  underWay: ["Under way: {deed}.", "En cours : {deed}."],
  reacting: ["{unit} is reacting to {actor} ({reaction}).", "{unit} réagit à {actor} ({reaction})."],
  about: ["About to happen: {deed}.", "Sur le point d'arriver : {deed}."],
  past: ["Just now: {deed}.", "À l'instant : {deed}."],
  step: ["This is for {step}.", "Il s'agit de : {step}."],
  hasLeft: ["Left to spend: {points}.", "Reste à dépenser : {points}."],

  whatNow: ["What will you do?", "Que faites-vous ?"],
  whatDoes: ["What does {unit} do?", "Que fait {unit} ?"],
  whoReacts: ["Who reacts to {actor}?", "Qui réagit à {actor} ?"],
  howReacts: ["How does {unit} react?", "Comment réagit {unit} ?"],
  whoIsNext: ["Which unit goes next?", "Quelle unité passe ensuite ?"],
  whichActs: ["Which unit does it?", "Quelle unité le fait ?"],
  chooseUnit: ["Choose the {name} {type}.", "Quelle unité pour « {name} » ?"],
  choose: ["Choose the {name}.", "Que choisissez-vous pour « {name} » ?"],
  chooseOne: ["Which do you choose?", "Que choisissez-vous ?"],
  whether: ["{name}?", "{name} ?"],
  yesOrNo: ["Yes or no?", "Oui ou non ?"],
  where: ["Where?", "Où ?"],
  whereFor: ["Where ({name})?", "Où ({name}) ?"],
  howFar: ["How far?", "De combien ?"],
  howFarFor: ["How far ({name})?", "De combien ({name}) ?"],
  roll: ["Roll {dice}.", "Lancez {dice}."],
  drawFrom: ["Draw {count} from {bag}.", "Tirez-en {count} dans : {bag}."],
  rollFor: ["Roll {dice} for {purpose}.", "Lancez {dice} pour : {purpose}."],
  nobody: ["nobody", "personne"],

  costs: ["costs {points}", "coûte {points}"],
  variesWith: ["its cost in {points} depends on the {names}", "son coût en {points} dépend de « {names} »"],
  free: ["costs nothing", "ne coûte rien"],
  varies: ["its cost in {points} varies", "son coût en {points} varie"],
  oncePerTurn: ["once a turn", "une fois par tour"],
  reactsBefore: [
    'It may be taken before an enemy\'s "{rule}".',
    "Elle se fait avant « {rule} » de l'ennemi.",
  ],
  reactsAfter: ['It may be taken after an enemy\'s "{rule}".', "Elle se fait après « {rule} » de l'ennemi."],

  wins: ["A side wins at once", "Un camp gagne aussitôt"],
  winsAtEnd: ["A side wins at the end", "Un camp gagne à la fin"],
  loses: ["A side loses at once", "Un camp perd aussitôt"],
  losesAtEnd: ["A side loses at the end", "Un camp perd à la fin"],
  outlasts: [
    "A side is out at once, when its enemies can say",
    "Un camp est aussitôt éliminé quand ses ennemis peuvent dire",
  ],
  outlastsAtEnd: [
    "A side is out at the end, if its enemies can say",
    "Un camp est éliminé à la fin si ses ennemis peuvent dire",
  ],
  draw: ["The game is drawn at once", "La partie est aussitôt nulle"],
  drawAtEnd: ["The game is drawn at the end", "La partie est nulle à la fin"],
  when: ["{outcome} if {test}.", "{outcome} si {test}."],
  endsAfter: ["The game ends after turn {last}.", "La partie s'arrête après le tour {last}."],
  otherwiseDrawn: ["If nothing decides it, it is a draw.", "Si rien ne la décide, elle est nulle."],
  holdsFor: ["As things stand, that is so for {sides}.", "En l'état, c'est le cas pour {sides}."],
  holds: ["As things stand, that is so.", "En l'état, c'est le cas."],
  counted: ["{list} that count", "{list} qui comptent"],
  not: ["not {text}", "pas {text}"],
  outOf: ["{count} of {all}", "{count} sur {all}"],
  unseen: ["This leaves out whatever is hidden from you.", "Ce qui vous est caché n'est pas compté."],
} as const;

export type Say = (sentence: keyof typeof SENTENCES, values?: Readonly<Record<string, Label>>) => string;

export function speaker(language: string): Say {
  return (sentence, values = {}) => fillIn({ text: inLanguage(SENTENCES[sentence], language), values });
}

/** As in "A, B and C". */
export function listed(items: readonly string[], say: Say): string {
  const last = items.at(-1) ?? "";
  return items.length < 2 ? last : say("and", { first: items.slice(0, -1).join(", "), last });
}
