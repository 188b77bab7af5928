import type { TargetedKeyboardEvent, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { shapeOf, span, type Battlefield, type Point } from "../../../api/geometry.js";
import { lineage, type Piece, type Scene } from "../../../api/table.js";
import type { Schema, Wording } from "../../../api/values.js";
import { say } from "../browser/sentences.js";
import { Check } from "../parts/controls.js";
import { PRESSED_OFTEN } from "../parts/double-press.js";
import { carried, nudged, spotOf } from "./aiming.js";
import { across, BaseShape, down, Ground, Lettering, Nose, Ruler, type Canvas } from "./drawing.js";
import { labelsOf } from "./labels.js";
import { Arrows, Legend } from "./marks.js";
import { Pieces } from "./pieces.js";
import { tell } from "./sentences.js";
import { useGrab } from "./use-grab.js";
import type { Orders } from "./use-orders.js";
import { useViewport, type Viewport } from "./use-viewport.js";

const ZOOM_STEP = 1.5;
const LETTER_PIXELS = 11;
const MOST_SPOTS = 300;
/** On a narrow screen the map opens with a usual base this wide, as far as `MOST_OPENING_ZOOM` allows. */
const TOUCHABLE_PIXELS = 26;
const MOST_OPENING_ZOOM = 3;
const NARROW_PIXELS = 600;

interface MapProps {
  readonly scene: Scene;
  readonly field: Battlefield;
  readonly orders: Orders;
  readonly words: Wording;
}

function middleOf(pieces: readonly Piece[]): Point | undefined {
  const points = pieces.flatMap(({ model }) => model?.position ?? []);
  return points.length > 0 ? shapeOf(points, false) : undefined;
}

/** Keeps the player's own units, and then the one in hand, in sight. */
function useFollowing(
  { pieces, viewer }: Scene,
  { selected }: Orders,
  { frame, scale, zoom, reveal }: Viewport,
): void {
  const widths = pieces.flatMap(({ model }) => model?.base.width ?? []).sort((one, other) => one - other);
  const usual = widths[Math.floor(widths.length / 2)];
  useEffect(() => {
    if (scale === 0 || usual === undefined || (frame.current?.offsetWidth ?? 0) > NARROW_PIXELS) return;
    const own = pieces.find(({ isSide, name }) => isSide && name === viewer)?.side;
    const middle = middleOf(pieces.filter(({ side }) => side === own)) ?? middleOf(pieces);
    if (middle) reveal(middle, Math.min(MOST_OPENING_ZOOM, (zoom * TOUCHABLE_PIXELS) / (usual * scale)));
  }, [scale === 0 || usual === undefined, viewer]);
  useEffect(() => {
    const middle = middleOf(pieces.filter(({ name }) => lineage(name, pieces).includes(selected as string)));
    if (middle && zoom > 1 && !frame.current?.matches(":active")) reveal(middle);
  }, [selected]);
}

/** The suggestions, and the move in hand with its ruler. */
function Intent({ orders, canvas, schema }: { orders: Orders; canvas: Canvas; schema: Schema }): VNode {
  const { wanted, aim, tried, movers, stage } = orders;
  const leader = movers[0]?.position;
  const takesSpot = wanted?.open?.kind === "position";
  const spot = takesSpot ? spotOf(aim, schema) : undefined;
  const isAway = (point: Point | undefined): point is Point =>
    !!point && !(leader && span(leader, point) < 1000);
  const ghosts =
    (!orders.isChecking || !spot ? tried?.ghosts : undefined) ??
    (spot && (!stage || stage.carries) ? carried(movers, spot) : []);
  const end = spot ?? ghosts.find(({ name }) => name === movers[0]?.name)?.position;
  const suggested = takesSpot
    ? wanted.options.slice(0, MOST_SPOTS).map((option) => spotOf(option, schema))
    : [];
  return (
    <>
      {suggested.map(
        (at) =>
          isAway(at) && <circle class="spot" cx={across(at)} cy={down(at, canvas)} r={canvas.em * 0.4} />,
      )}
      <g class={tried?.refusal ? "intent refused" : "intent"}>
        {ghosts.map((model) => (
          <Nose model={model} canvas={canvas} />
        ))}
        {ghosts.map((model) => (
          <BaseShape model={model} canvas={canvas} />
        ))}
        {isAway(end) && <Ruler from={leader ?? end} to={end} canvas={canvas} schema={schema} />}
      </g>
    </>
  );
}

function ZoomButtons({ viewport: { zoom, zoomBy, canZoomIn } }: { viewport: Viewport }): VNode {
  return (
    <div class="row zoom" {...PRESSED_OFTEN}>
      <button
        aria-label={tell("wholeTable")}
        title={tell("wholeTable")}
        disabled={zoom === 1}
        onClick={() => zoomBy(0)}
      >
        ▭
      </button>
      <button aria-label={say("zoomOut")} disabled={zoom === 1} onClick={() => zoomBy(1 / ZOOM_STEP)}>
        −
      </button>
      <button aria-label={say("zoomIn")} disabled={!canZoomIn} onClick={() => zoomBy(ZOOM_STEP)}>
        +
      </button>
    </div>
  );
}

export function FieldMap({ scene, field, orders, words }: MapProps): VNode {
  const { schema, pieces } = scene;
  const viewport = useViewport(field);
  const handlers = useGrab(scene, orders, viewport);
  useFollowing(scene, orders, viewport);
  const [showsMarks, setShowsMarks] = useState(true);
  const marks = showsMarks ? scene.marks : [];
  const scale = viewport.scale || 800 / field.width;
  const canvas = { field, em: LETTER_PIXELS / scale / 1000 };
  const labels = useMemo(() => labelsOf(pieces, field, canvas.em * 1000, words), [scene, scale]);
  const type = (event: TargetedKeyboardEvent<SVGSVGElement>): void => {
    const start = orders.movers[0]?.position ?? { x: field.width / 2, y: field.depth / 2, facing: null };
    const takesSpot = orders.wanted?.open?.kind === "position";
    const next = takesSpot ? nudged(event.key, event.shiftKey, orders.aim, start, schema) : undefined;
    if (next === undefined) return;
    event.preventDefault();
    orders.setAim(next);
  };
  return (
    <div class="map">
      <div class="scroll" ref={viewport.frame} style={{ "--ratio": field.width / field.depth }}>
        <svg
          role="img"
          aria-label={say("battlefield")}
          tabindex={0}
          viewBox={`0 0 ${field.width / 1000} ${field.depth / 1000}`}
          font-size={canvas.em}
          width={field.width * scale}
          height={field.depth * scale}
          onKeyDown={type}
          {...handlers}
        >
          <Ground canvas={canvas} words={words} schema={schema} />
          <Lettering labels={labels.filter(({ kind }) => kind === "place")} canvas={canvas} />
          <Arrows marks={marks.filter(({ kind }) => kind === "move")} canvas={canvas} />
          <Pieces scene={scene} orders={orders} canvas={canvas} />
          <Arrows marks={marks.filter(({ kind }) => kind !== "move")} canvas={canvas} />
          <Lettering labels={labels.filter(({ kind }) => kind !== "place")} canvas={canvas} />
          <Intent orders={orders} canvas={canvas} schema={schema} />
        </svg>
      </div>
      <div class="map-tools">
        <Check name={tell("lastMoves")} value={showsMarks} onChange={setShowsMarks} />
        <Legend marks={marks} />
        <ZoomButtons viewport={viewport} />
      </div>
    </div>
  );
}
