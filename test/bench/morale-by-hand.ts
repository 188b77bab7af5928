// The Across a Deadly Field morale check as a careful programmer would write it for speed: no arrays, and no checks.

function basicPoint(quality, bases) {
  if (quality === "green") return bases === 3 ? 6 : bases === 2 ? 9 : 12;
  if (quality === "trained") return bases === 3 ? 5 : bases === 2 ? 7 : 10;
  if (quality === "veteran") return bases === 3 ? 4 : bases === 2 ? 6 : 8;
  return bases === 3 ? 3 : bases === 2 ? 4 : 6;
}

function bonus(unit, at) {
  let first = at.leader_distance <= 101_600 ? at.leader_bonus : 0;
  let second = at.cover === "open" ? 0 : at.cover === "light" ? 1 : at.cover === "medium" ? 2 : 3;
  let line = at.behind_friends ? 6 : 0;
  const lower = Math.min(first, second);
  first = Math.max(first, second);
  second = lower;
  second = Math.max(second, Math.min(first, line));
  first = Math.max(first, line);
  line = Math.min(at.supports, at.charging ? 3 : 2);
  second = Math.max(second, Math.min(first, line));
  first = Math.max(first, line);
  line = at.charging ? (unit.mounted ? 2 : 1) : 0;
  return Math.max(first, line) + Math.max(second, Math.min(first, line));
}

function penalty(unit, at) {
  const from = at.fired_from;
  let first = 0;
  if (from !== null) {
    const column =
      unit.formation === "attack_column" || unit.formation === "road_column" || unit.formation === "limbered";
    if (column) first = from === "front" ? 2 : from === "rear" ? 3 : 1;
    else first = from === "front" ? 0 : from === "partial_flank" ? 1 : from === "flank" ? 2 : 3;
    if (first > 0 && at.fired_on_by_artillery) first++;
  }
  let line = at.enemy_close ? 1 : 0;
  let second = Math.min(first, line);
  first = Math.max(first, line);
  line = Math.min(at.brigade_losses, 2);
  second = Math.max(second, Math.min(first, line));
  first = Math.max(first, line);
  line = unit.amalgamated ? 2 : 0;
  second = Math.max(second, Math.min(first, line));
  first = Math.max(first, line);
  const charged = at.charged_from;
  line =
    charged === null || charged === "front"
      ? 0
      : (charged === "partial_flank" ? 2 : 3) * (at.charged_by_cavalry ? 2 : 1);
  return Math.max(first, line) + Math.max(second, Math.min(first, line));
}

export function moraleCheckByHand(unit, at, firePenalty, die) {
  const natural = die() + die();
  const { losses, figures, morale } = unit;
  if (natural === 12) {
    if (losses > 0) {
      unit.losses = losses - 1;
      unit.figures = figures + 1;
    }
    return (unit.morale = "good_order");
  }
  const guns = unit.arm === "artillery";
  const bases =
    guns || losses === 0 ? unit.bases : Math.max(1, Math.ceil((unit.bases * figures) / (figures + losses)));
  const level = morale === "good_order" ? 0 : morale === "disordered" ? 1 : morale === "shaken" ? 2 : 3;
  const margin =
    natural -
    (basicPoint(unit.quality, bases) +
      2 * level +
      (guns ? 3 * losses : 0) -
      bonus(unit, at) +
      penalty(unit, at) +
      firePenalty);
  let after = level + (margin <= -5 ? 2 : margin < 0 ? 1 : margin === 0 ? 0 : -1);
  if (natural <= 3) after = Math.max(after, level, 5 - natural - (unit.quality === "elite" ? 1 : 0));
  if (margin < 0 && after < 3) unit.falls_back -= margin * 25_400;
  return (unit.morale =
    after <= 0 ? "good_order" : after === 1 ? "disordered" : after === 2 ? "shaken" : "routed");
}
