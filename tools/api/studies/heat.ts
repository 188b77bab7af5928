// The colours of a heat map's cells.
const PALE = [246, 248, 251];
const DEEP = [30, 84, 150];
/** Of red, green and blue in a colour's relative luminance, as WCAG defines it. */
const WEIGHTS = [0.2126, 0.7152, 0.0722];
/** Here black and white stand out equally, at 4.58 to 1. */
const MIDDLE_LUMINANCE = Math.sqrt(1.05 * 0.05) - 0.05;

const linear = (level: number): number =>
  level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;

/** `shade` runs from 0 to 1. */
export function heatColours(shade: number): { readonly background: string; readonly color: string } {
  const levels = PALE.map((pale, at) => Math.round(pale + shade * ((DEEP[at] as number) - pale)));
  const luminance = levels.reduce((sum, level, at) => sum + (WEIGHTS[at] as number) * linear(level / 255), 0);
  return {
    background: `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`,
    color: luminance > MIDDLE_LUMINANCE ? "#000000" : "#ffffff",
  };
}
