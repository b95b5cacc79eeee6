// Markup helpers and the fixed inks. The suit's own colour is always currentColor.

export const INK = "currentColor";
export const PAPER = "#fffdf8";
export const GOLD = "#e9b64c";
export const BRONZE = "#bf8a2b";
export const NAVY = "#22386b";

export const fill = (colour: string, d: string): string => `<path fill="${colour}" d="${d}"/>`;

export const line = (colour: string, width: number, d: string): string =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${d}"/>`;

export const group = (transform: string, body: string): string =>
  `<g transform="${transform}">${body}</g>`;

/** Markup plus a copy turned about the centre of the card. */
export const bothEnds = (body: string): string => body + group("rotate(180 50 70)", body);

/** A path plus its reflection in x = 0. Takes only commands made of x y pairs (no H, V or A). */
export const mirror = (d: string): string =>
  d + d.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${-x} ${y}`);

/** Circles as one path, from x y pairs. */
export const dots = (r: number, ...xy: number[]): string =>
  stamp(`m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`, ...xy);

/** A relative path repeated at x y pairs. One path paints faster than a pattern fill. */
export const stamp = (motif: string, ...xy: number[]): string =>
  xy.map((n, i) => (i % 2 ? `${n}${motif}` : `M${n} `)).join("");

/** The x y pairs of `count` points spaced evenly on a circle, the first at the top. */
export const ring = (count: number, r: number, x = 0, y = 0): number[] =>
  Array.from({ length: count }, (_, i) => (2 * Math.PI * i) / count)
    .flatMap((angle) => [x + r * Math.sin(angle), y - r * Math.cos(angle)])
    .map((n) => Math.round(n * 100) / 100);
