import { dots, fill, line, ring, stamp } from "./draw";

/** A relative motif at the centre of each cell of the 84 by 126 field. */
function tile(motif: string, columns: number, rows: number): string {
  const centres = Array.from({ length: columns * rows }, (_, i) => [
    8 + (84 / columns) * ((i % columns) + 0.5),
    7 + (126 / rows) * (Math.floor(i / columns) + 0.5),
  ]);
  return stamp(motif, ...centres.flat());
}

/** Wedges from the centre to the edge of the field. */
function rays(): string {
  const edge = (step: number) => {
    const x = Math.sin((step * Math.PI) / 32);
    const y = Math.cos((step * Math.PI) / 32);
    const reach = Math.min(42 / Math.abs(x), 63 / Math.abs(y));
    return `${(50 + reach * x).toFixed(1)} ${(70 + reach * y).toFixed(1)}`;
  };
  return Array.from(
    { length: 32 },
    (_, i) => `M50 70 ${edge(2 * i - 0.5)} ${edge(2 * i)} ${edge(2 * i + 0.5)}Z`,
  ).join("");
}

interface Design {
  ground: string;
  gilt: string;
  pattern(gilt: string): string;
}

// Whole tiles fill the field exactly, so no pattern needs clipping.
const DESIGNS = {
  navy: {
    ground: "#1d3263",
    gilt: "#ecc673",
    pattern: (gilt) =>
      fill("#2a4684", tile("m0-7 7 7-7 7-7-7z", 6, 9)) +
      fill(
        gilt,
        tile("m0-3.2q.5 2.7 3.2 3.2q-2.7 .5-3.2 3.2q-.5-2.7-3.2-3.2q2.7-.5 3.2-3.2", 6, 9),
      ),
  },
  rose: {
    ground: "#b32556",
    gilt: "#ffd9d2",
    pattern: (gilt) =>
      fill("#d4517d", tile("m0-7q0 7 7 7q-7 0-7 7q0-7-7-7q7 0 7-7", 6, 9)) +
      line(gilt, 0.6, tile("m-7 0a7 7 0 0 0 14 0a7 7 0 0 0-14 0", 6, 9)),
  },
  forest: {
    ground: "#123d33",
    gilt: "#dcc583",
    pattern: (gilt) =>
      fill("#246650", tile("m0 7q-7-3-7-14q7 3 7 14", 6, 9)) +
      line(gilt, 0.6, tile("m0 7q-7-3-7-14q7 3 7 14q0-11 7-14q0 11-7 14", 6, 9)),
  },
  sunset: {
    ground: "#bd412e",
    gilt: "#ffe0a0",
    pattern: (gilt) =>
      fill("#e2763a", rays()) + line(gilt, 0.6, dots(25, 50, 70) + dots(33, 50, 70)),
  },
  waves: {
    ground: "#0e5a78",
    gilt: "#d9f3f5",
    pattern: (gilt) =>
      line(
        gilt,
        0.6,
        tile(
          "m-7 7a7 7 0 0 1 14 0m-11 0a4 4 0 0 1 8 0m-4-7a7 7 0 0 1 7-7m-14 0a7 7 0 0 1 7 7",
          6,
          9,
        ),
      ),
  },
  ruby: {
    ground: "#a3151f",
    gilt: "#fff3e6",
    pattern: (gilt) => line(gilt, 0.5, tile("m-3.5-3.5 7 7m0-7-7 7", 12, 18)),
  },
} satisfies Record<string, Design>;

export type Back = keyof typeof DESIGNS;

export const groundOf = (back: Back): string => DESIGNS[back].ground;

export function backDesign(back: Back): string {
  const { ground, gilt, pattern } = DESIGNS[back];
  const tips = ring(8, 14, 50, 70);
  const star = ring(16, 6, 50, 70).map((n, i) => (i % 4 < 2 ? tips[(i >> 2) * 2 + (i % 2)] : n));
  return (
    `<rect fill="${ground}" x="4" y="3.5" width="92" height="133" rx="4.5"/>` +
    pattern(gilt) +
    fill(ground, dots(21, 50, 70)) +
    line(
      gilt,
      0.6,
      `${dots(21, 50, 70)}M9.5 6.5h81q2 0 2 2v123q0 2-2 2h-81q-2 0-2-2v-123q0-2 2-2`,
    ) +
    fill(gilt, `M${star.join(" ")}Z${dots(0.75, ...ring(32, 18, 50, 70))}`) +
    fill(ground, dots(2.6, 50, 70))
  );
}
