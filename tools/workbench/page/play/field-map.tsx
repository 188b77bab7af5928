import type { TargetedKeyboardEvent, TargetedPointerEvent, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { span, type Battlefield, type Point } from "../../../api/geometry.js";
import type { Scene } from "../../../api/table.js";
import type { Wording } from "../../../api/values.js";
import { say } from "../browser/sentences.js";
import { aimAt, carried, draggedLength, nudged, spotOf } from "./aiming.js";
import { across, BaseShape, down, Ground, Ruler } from "./drawing.js";
import { Labels, Pieces } from "./pieces.js";
import type { Orders } from "./use-orders.js";

const ZOOMS = [1, 1.5, 2.25, 3.5, 5];
const LETTER_PIXELS = 11;
const DRAG_PIXELS = 6;
const MOST_SPOTS = 300;

interface MapProps {
  readonly scene: Scene;
  readonly field: Battlefield;
  readonly orders: Orders;
  readonly words: Wording;
}

interface Grab {
  readonly from: Point;
  readonly screen: Point;
  readonly piece: string | undefined;
  /** Whether the press has been dealt with as a tap on its piece. */
  readonly wasTapped: boolean;
  to?: Point;
}

export function FieldMap({ scene, field, orders, words }: MapProps): VNode {
  const { schema } = scene;
  const { wanted, aim, tried, movers, move, stage } = orders;
  const [zoom, setZoom] = useState(0);
  const [pixels, setPixels] = useState(800);
  const picture = useRef<SVGSVGElement>(null);
  const grab = useRef<Grab | undefined>(undefined);
  useEffect(() => {
    const observer = new ResizeObserver(([seen]) => setPixels(seen?.contentRect.width || 800));
    if (picture.current) observer.observe(picture.current);
    return () => observer.disconnect();
  }, []);
  const canvas = { field, em: (LETTER_PIXELS * field.width) / 1000 / pixels };
  const leader = movers[0]?.position;
  const takesSpot = wanted?.open?.kind === "position";
  const spot = takesSpot ? spotOf(aim, schema) : undefined;

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      picture.current?.getScreenCTM()?.inverse(),
    );
    return { x: x * 1000, y: field.depth - y * 1000 };
  };
  const dragTo = ({ from, to }: Grab): void => {
    const open = takesSpot ? wanted : move?.next;
    if (!to || !leader || !open) return;
    const reached = { x: leader.x + to.x - from.x, y: leader.y + to.y - from.y };
    if (!stage && move) orders.push(move);
    orders.setAim(
      open.open?.kind === "length"
        ? draggedLength(leader, reached, open.options, schema)
        : aimAt(reached, spot?.facing ?? null, schema),
    );
  };
  const isPressed = useRef(false);
  // A press may answer "Which is next?", and its drag be over, before the worker has said which action it is.
  useEffect(() => {
    const held = grab.current;
    if (!held?.wasTapped || stage || !orders.offers || scene.question?.kind !== "action") return;
    if (movers.some(({ name }) => name === held.piece)) dragTo(held);
    if (!isPressed.current) grab.current = undefined;
  }, [orders.offers]);

  const press = (event: TargetedPointerEvent<SVGSVGElement>): void => {
    const target = event.target as Element;
    const suggested = target.getAttribute("data-spot");
    if (suggested !== null) return orders.setAim(suggested);
    const piece = target.closest("[data-piece]")?.getAttribute("data-piece") ?? undefined;
    const isMover = movers.some(({ name }) => name === piece);
    const wasTapped = piece !== undefined && !takesSpot && !(isMover && stage?.isMove);
    grab.current = {
      from: pointOf(event),
      screen: event,
      piece: isMover || wasTapped ? piece : undefined,
      wasTapped,
    };
    isPressed.current = true;
    if (wasTapped) orders.tap(piece);
    if (grab.current.piece !== undefined) event.currentTarget.setPointerCapture(event.pointerId);
  };
  const slide = (event: PointerEvent): void => {
    const held = grab.current;
    if (!isPressed.current || !held || (!held.to && span(held.screen, event) < DRAG_PIXELS)) return;
    held.to = pointOf(event);
    if (held.piece !== undefined) dragTo(held);
    else if (takesSpot) orders.setAim(aimAt(held.to, spot?.facing ?? null, schema));
  };
  const release = (): void => {
    const held = grab.current;
    if (isPressed.current && held && !held.to && takesSpot)
      orders.setAim(aimAt(held.from, spot?.facing ?? null, schema));
    isPressed.current = false;
    if (stage || !held?.to || (orders.offers && scene.question?.kind === "action")) grab.current = undefined;
  };
  const type = (event: TargetedKeyboardEvent<SVGSVGElement>): void => {
    const start = leader ?? { x: field.width / 2, y: field.depth / 2, facing: null };
    const next = takesSpot ? nudged(event.key, event.shiftKey, aim, start, schema) : undefined;
    if (next === undefined) return;
    event.preventDefault();
    orders.setAim(next);
  };

  const isRefused = tried?.refusal !== undefined;
  const ghosts =
    (!orders.isChecking || !spot ? tried?.ghosts : undefined) ??
    (spot && (stage?.isMove ?? true) ? carried(movers, spot) : []);
  const end = spot ?? ghosts.find(({ name }) => name === movers[0]?.name)?.position;
  return (
    <div class="map">
      <div class="scroll">
        <svg
          ref={picture}
          role="img"
          aria-label={say("battlefield")}
          tabindex={0}
          viewBox={`0 0 ${field.width / 1000} ${field.depth / 1000}`}
          font-size={canvas.em}
          style={{ "--zoom": ZOOMS[zoom], "--ratio": field.width / field.depth }}
          onPointerDown={press}
          onPointerMove={slide}
          onPointerUp={release}
          onPointerCancel={() => (isPressed.current = false)}
          // Chromium ignores touch-action inside an SVG, and would scroll instead of dragging.
          onTouchMove={(event) =>
            isPressed.current && grab.current?.piece !== undefined && event.preventDefault()
          }
          onKeyDown={type}
        >
          <Ground canvas={canvas} words={words} schema={schema} />
          <Pieces scene={scene} orders={orders} canvas={canvas} />
          <Labels scene={scene} canvas={canvas} />
          {takesSpot &&
            wanted.options.slice(0, MOST_SPOTS).map((option) => {
              const at = spotOf(option, schema);
              return (
                at &&
                !(leader && span(leader, at) < 1000) && (
                  <circle
                    class="spot"
                    data-spot={String(option)}
                    cx={across(at)}
                    cy={down(at, canvas)}
                    r={canvas.em * 0.4}
                  />
                )
              );
            })}
          <g class={isRefused ? "intent refused" : "intent"}>
            {ghosts.map((model) => (
              <BaseShape model={model} canvas={canvas} />
            ))}
            {end && !(leader && span(leader, end) < 1000) && (
              <Ruler from={leader ?? end} to={end} canvas={canvas} schema={schema} />
            )}
          </g>
        </svg>
      </div>
      <div class="row zoom">
        <button aria-label={say("zoomOut")} disabled={zoom === 0} onClick={() => setZoom(zoom - 1)}>
          −
        </button>
        <button
          aria-label={say("zoomIn")}
          disabled={zoom === ZOOMS.length - 1}
          onClick={() => setZoom(zoom + 1)}
        >
          +
        </button>
      </div>
    </div>
  );
}
