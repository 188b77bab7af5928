// Who may know of a draw, and what cannot be taken back because of one.
import { inWords, said } from "../../core/data/phrase.js";
import type { Site } from "../../core/data/places.js";
import type { RuleEntry, TraceEntry } from "../../core/data/trace.js";
import { RuleError } from "../../core/errors/errors.js";
import type { Decision, DiceRequest } from "../steps/decision.js";
import { readFaces } from "../steps/step-inputs.js";
import { Redactor, type Veil } from "./redact.js";
import type { PendingRequest } from "./session.js";

export const isDraw = (request: Decision | PendingRequest | undefined): request is DiceRequest =>
  request?.kind === "dice" && request.lot?.drawn === true;

export function drawsIn(trace: readonly TraceEntry[]): number {
  return trace.reduce(
    (draws, entry) => draws + (entry.kind === "rule" ? drawsIn(entry.steps) : Number(entry.kind === "draw")),
    0,
  );
}

/** A draw in a secret ruling goes to the side whose secret it is. `latest` is the side whose secret was used last. */
export function addressedDraw(
  request: DiceRequest,
  underWay: readonly RuleEntry[],
  veil: Veil,
  latest: string | undefined,
): DiceRequest {
  const { lot } = request;
  if (!lot) return request;
  const onlooker = new Redactor(veil, "");
  const marked = [...(veil.secretsOf ?? []), ...underWay.flatMap(({ secretsOf = [] }) => secretsOf)];
  const named = onlooker.keeperNamed(underWay.flatMap((rule) => rule.arguments.map(({ value }) => value)));
  const player = latest !== undefined && marked.includes(latest) ? latest : named;
  const isUnseen =
    marked.some((side) => side !== player) ||
    new Redactor(veil, player ?? "").keeperNamed(lot.faces) !== undefined;
  return {
    ...request,
    lot: { ...lot, ...(isUnseen && { faceDown: true }) },
    ...(player !== undefined && { player }),
  };
}

/** A decision as a player is given it. */
export function withFacesDown<Asked extends Decision | undefined>(decision: Asked): Asked {
  return isDraw(decision) && decision.lot?.faceDown
    ? { ...decision, lot: { ...decision.lot, faces: [] } }
    : decision;
}

/** As `readFaces`, but a refusal does not list what a face-down deck holds. */
export function readDrawn(request: DiceRequest, answer: unknown, site: Site): number[] {
  try {
    return readFaces(request, answer, site);
  } catch (error) {
    if (!request.lot?.faceDown || !(error instanceof RuleError) || error.code !== "bad-dice") throw error;
    throw new RuleError("bad-dice", said`That is not in what is left of ${inWords(request.lot.name)}.`, site);
  }
}
