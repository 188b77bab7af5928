import { playBattle } from "./battle.js";
import { playTurn } from "./turn.js";
import { chartVolley, resolveVolley } from "./volley.js";

console.log(`\nAcross a Deadly Field: a volley and the morale check that it causes\n\n${resolveVolley()}`);
console.log(`\nThe odds of that volley: the target's morale afterwards\n\n${chartVolley()}`);
console.log(`\nZone de combat: one turn\n\n${playTurn()}`);
console.log(`\nA whole game of Rules of Engagement, as one side saw it\n\n${playBattle()}`);
