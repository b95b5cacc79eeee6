import { define, dots, ring, stamp } from "./draw";

const light = (d: string) => `<path class="art-back-line" d="${d}"/>`;

/** A relative motif at the centre of each cell of the 84 by 126 field. */
function tile(motif: string, columns: number, rows: number): string {
  const centres = Array.from({ length: columns * rows }, (_, i) => [
    8 + (84 / columns) * ((i % columns) + 0.5),
    7 + (126 / rows) * (Math.floor(i / columns) + 0.5),
  ]);
  return stamp(motif, ...centres.flat());
}

const solid = (d: string) => `<path class="art-back-tone" d="${d}"/>`;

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

// Whole tiles fill the field exactly, so no pattern needs clipping.
const PATTERNS = {
  navy:
    solid(tile("m0-7 7 7-7 7-7-7z", 6, 9)) +
    `<path class="art-back-gilt" d="${tile("m0-3.2q.5 2.7 3.2 3.2q-2.7 .5-3.2 3.2q-.5-2.7-3.2-3.2q2.7-.5 3.2-3.2", 6, 9)}"/>`,
  rose:
    solid(tile("m0-7q0 7 7 7q-7 0-7 7q0-7-7-7q7 0 7-7", 6, 9)) +
    light(tile("m-7 0a7 7 0 0 0 14 0a7 7 0 0 0-14 0", 6, 9)),
  forest:
    solid(tile("m0 7q-7-3-7-14q7 3 7 14", 6, 9)) +
    light(tile("m0 7q-7-3-7-14q7 3 7 14q0-11 7-14q0 11-7 14", 6, 9)),
  sunset: solid(rays()) + light(dots(25, 50, 70) + dots(33, 50, 70)),
};

export const BACKS = Object.keys(PATTERNS);

export function backDefs(): string {
  const tips = ring(8, 14, 50, 70);
  const star = ring(16, 6, 50, 70).map((n, i) => (i % 4 < 2 ? tips[(i >> 2) * 2 + (i % 2)] : n));
  return (
    Object.entries(PATTERNS)
      .map(([name, pattern]) => define(`back-${name}`, pattern))
      .join("") +
    define(
      "back-field",
      '<rect class="art-back-ground" x="4" y="3.5" width="92" height="133" rx="4.5"/>',
    ) +
    define(
      "back-medallion",
      `<path class="art-back-ground" d="${dots(21, 50, 70)}"/>` +
        light(`${dots(21, 50, 70)}M9.5 6.5h81q2 0 2 2v123q0 2-2 2h-81q-2 0-2-2v-123q0-2 2-2`) +
        `<path class="art-back-gilt" d="M${star.join(" ")}Z${dots(0.75, ...ring(32, 18, 50, 70))}"/>` +
        `<path class="art-back-ground" d="${dots(2.6, 50, 70)}"/>`,
    )
  );
}
