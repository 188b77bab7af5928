// Which part of the battlefield is in sight, and how large.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { span, type Battlefield, type Point } from "../../../api/geometry.js";

const MOST_ZOOM = 8;

export interface Viewport {
  /** The box that the map scrolls in. */
  readonly frame: RefObject<HTMLDivElement | null>;
  /** 1 shows the whole table. */
  readonly zoom: number;
  readonly canZoomIn: boolean;
  /** Pixels for a micrometre. It is 0 until the frame has been measured. */
  readonly scale: number;
  /** Keeps what is under `anchor` there, or else the middle of the frame. */
  readonly zoomBy: (factor: number, anchor?: Point) => void;
  /** Brings a point of the battlefield to the middle, if it is not well in sight. */
  readonly reveal: (point: Point, zoom?: number) => void;
  /** The point of the battlefield at a point of the window. */
  readonly pointAt: (screen: Point) => Point;
}

/** A point of the battlefield, and where in the window it is to be. */
interface Pin {
  readonly point: Point;
  readonly screen?: Point | undefined;
}

const fingers = ({ touches }: TouchEvent): Point[] =>
  Array.from(touches, ({ clientX, clientY }) => ({ x: clientX, y: clientY }));

export function useViewport(field: Battlefield): Viewport {
  const frame = useRef<HTMLDivElement>(null);
  const [fit, setFit] = useState(0);
  const [{ zoom, pin }, setView] = useState<{ zoom: number; pin?: Pin }>({ zoom: 1 });
  const picture = (): DOMRect => frame.current?.firstElementChild?.getBoundingClientRect() ?? new DOMRect();
  const middle = (): Point => {
    const { left, top, width, height } = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: left + width / 2, y: top + height / 2 };
  };
  const pointAt = ({ x, y }: Point): Point => {
    const { left, bottom, width } = picture();
    return { x: ((x - left) * field.width) / width, y: ((bottom - y) * field.width) / width };
  };
  const onScreen = ({ x, y }: Point): Point => {
    const { left, bottom, width } = picture();
    return { x: left + (x * width) / field.width, y: bottom - (y * width) / field.width };
  };
  const within = (wanted: number): number => Math.max(1, Math.min(MOST_ZOOM, wanted));
  const zoomBy = (factor: number, anchor?: Point): void => {
    const point = pointAt(anchor ?? middle());
    setView((now) => ({ zoom: within(now.zoom * factor), pin: { point, screen: anchor } }));
  };
  const reveal = (point: Point, wanted = zoom): void => {
    const [{ x, y }, centre, box] = [onScreen(point), middle(), frame.current];
    const isInSight =
      box &&
      Math.abs(x - centre.x) < 0.45 * box.clientWidth &&
      Math.abs(y - centre.y) < 0.45 * box.clientHeight;
    if (!isInSight || wanted !== zoom) setView({ zoom: within(wanted), pin: { point } });
  };

  useLayoutEffect(() => {
    if (!pin) return;
    const [now, wanted] = [onScreen(pin.point), pin.screen ?? middle()];
    frame.current?.scrollBy(now.x - wanted.x, now.y - wanted.y);
  }, [pin]);

  useLayoutEffect(() => {
    const box = frame.current as HTMLDivElement;
    // The outer size, which scroll bars do not change.
    const measure = (): void =>
      setFit(Math.min((box.offsetWidth - 1) / field.width, (box.offsetHeight - 1) / field.depth));
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box, { box: "border-box" });
    return () => observer.disconnect();
  }, [field.width, field.depth]);

  useEffect(() => {
    const stop = new AbortController();
    const options = { passive: false, signal: stop.signal };
    let apart = 0;
    const pinch = (event: TouchEvent): void => {
      const [one, other] = fingers(event);
      if (!one || !other) return;
      if (event.cancelable) event.preventDefault();
      const anchor = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
      if (event.type === "touchmove" && apart > 0) zoomBy(span(one, other) / apart, anchor);
      apart = span(one, other);
    };
    // A pinch on a touchpad comes as the wheel with Ctrl.
    const wheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomBy(2 ** (-Math.max(-40, Math.min(40, event.deltaY)) / 100), { x: event.clientX, y: event.clientY });
    };
    frame.current?.addEventListener("touchstart", pinch, options);
    frame.current?.addEventListener("touchmove", pinch, options);
    frame.current?.addEventListener("wheel", wheel, options);
    return () => stop.abort();
  }, [field.width]);

  return {
    frame,
    zoom,
    canZoomIn: zoom < MOST_ZOOM,
    scale: Math.max(0, fit) * zoom,
    zoomBy,
    reveal,
    pointAt,
  };
}
