// Heads for the courts. Figures are centred on x = 0 and run from y = 10 to the waist at y = 70.
import { dots, fill, group, line, mirror, PAPER } from "./draw";

export type Skin = readonly [light: string, shade: string];
export const FAIR: Skin = ["#fbdcc0", "#f0c19f"];
export const OLIVE: Skin = ["#efc398", "#dfa97c"];
export const BROWN: Skin = ["#cf9468", "#b97c53"];

const FEATURES = "#35222a";

export const neck = (skin: Skin): string => fill(skin[1], "M-3.8 42V48L-9 50 0 59 9 50 3.8 48V42Z");

/** `glance` shifts the features sideways, which reads as a slight turn of the head. */
export function head(skin: Skin, glance: number, lashes = false): string {
  const lids = `M-6 33.3Q-4 31.5 -2.1 33.3${lashes ? "M-6 33.3L-6.8 32.6" : ""}`;
  const lips = lashes
    ? fill("#c22f4b", mirror("M0 40.1Q-1 39.4 -2.6 40.4Q-1.5 42.2 0 42.1Z"))
    : line("#a34a45", 0.8, "M-2.1 40.7Q0 41.9 2.1 40.7");
  return (
    fill(skin[1], dots(1.8, -8.6, 34.5, 8.6, 34.5)) +
    fill(skin[0], "M-8.6 24V35C-8.6 41-4 45.5 0 45.5S8.6 41 8.6 35V24Z") +
    group(
      `translate(${glance})`,
      `<path fill="#e8596a" fill-opacity=".2" d="${dots(1.9, -5, 37.6, 5, 37.6)}"/>` +
        fill(PAPER, mirror("M-6 33.3Q-4 31.5 -2.1 33.3Q-4 35.2 -6 33.3Z")) +
        fill(FEATURES, dots(1, glance / 2 - 4, 33.3, glance / 2 + 4, 33.3)) +
        line(FEATURES, 0.6, mirror(lids)) +
        line(FEATURES, lashes ? 0.45 : 0.75, mirror("M-6.3 30.5Q-4.2 29.3 -2.1 30.2")) +
        line(
          "#a8684a",
          0.5,
          glance < 0 ? "M-.4 34-1.4 37.5Q-.4 38.3 .8 37.9" : "M.4 34 1.4 37.5Q.4 38.3-.8 37.9",
        ) +
        lips,
    )
  );
}

/** A beard from the ears down, open at the mouth. `outline` runs from (-9, 33) to x = 0. */
export const beard = (colour: string, shade: string, outline: string, strands: string): string =>
  fill(colour, mirror(`M-9 33${outline}L0 43Q-3 43 -3.6 40Q-7.5 39.5 -8 33Z`)) +
  line(shade, 0.5, mirror(strands)) +
  fill(shade, mirror("M0 38.7C-3 37.7 -4 40.3 -7 39.8C-5.5 42.4 -2 41.5 0 39.9Z"));
