import { playTurn } from "./turn.js";
import { resolveVolley } from "./volley.js";

console.log(`\nAcross a Deadly Field: a volley and the morale check that it causes\n\n${resolveVolley()}`);
console.log(`\nZone de combat: one turn\n\n${playTurn()}`);
