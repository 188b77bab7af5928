/** Sentences that the checker writes. */
export const FRENCH_PHRASES = [
  ["Who reacts?", "Qui réagit ?"],
  ["This cannot be done now.", "Ce n'est pas possible pour le moment."],
  ["There is no room there.", "Il n'y a pas la place."],
  ["This can be done only once a turn.", "Cela ne peut se faire qu'une fois par tour."],
  ["Which is next?", "À qui le tour ?"],
  ["This costs {cost} {points}, with {left} left.", "Cela coûte {cost} {points}, et il en reste {left}."],
] as const;
