// What the courts hold: upright on x = 0, gripped at y = 61, at most 6 units to either side.
import { BRONZE, dots, fill, GOLD, INK, line, mirror, NAVY, PAPER, ring } from "./draw";

const STEEL = "#c9d3e0";
const DARK_STEEL = "#8d9cb5";
const GREEN = "#3f8f6b";

const staff = (top: number) => line(BRONZE, 1.5, `M0 ${top}V67`);
const stem =
  line(GREEN, 1, "M0 40V66") +
  fill(GREEN, "M0 52Q0 46 5.5 45Q5.5 51 0 52M0 49Q0 44-4.5 43.5Q-4.5 48 0 49");

export const EMBLEMS = {
  sword:
    fill(STEEL, "M0 28-2.3 33V56H2.3V33Z") +
    fill(DARK_STEEL, "M0 28V56H2.3V33Z") +
    line(GOLD, 1.8, "M-5 55Q0 57.5 5 55M0 57V66") +
    fill(GOLD, dots(1.6, 0, 66)),
  axe:
    fill(DARK_STEEL, mirror("M0 35.5Q-3 35.5 -4 31.5Q-9 37.5 -4 43.5Q-3 39.5 0 39.5Z")) +
    line(STEEL, 0.8, mirror("M-4.2 33.3Q-7.2 37.5 -4.2 41.7")) +
    staff(32) +
    fill(GOLD, `M0 28l1.6 4h-3.2z${dots(1.7, 0, 37.5)}`),
  sceptre:
    staff(40) +
    fill(GOLD, dots(4.2, 0, 38.5)) +
    line(GOLD, 1.4, "M0 29.5V35M-2 31.6H2M-2 44H2") +
    fill(INK, dots(2.2, 0, 38.5)),
  orb:
    staff(40) +
    fill(GOLD, dots(3, 0, 33, -3, 38, 3, 38) + dots(1.7, 0, 43)) +
    fill(NAVY, dots(1.3, 0, 33, -3, 38, 3, 38)),
  rose:
    stem +
    fill(INK, dots(2.6, ...ring(5, 3.2, 0, 37))) +
    line(PAPER, 0.5, dots(2.7, 0, 37)) +
    fill(GOLD, dots(1.5, 0, 37)),
  tulip:
    stem +
    fill(GOLD, "M0 30Q5 35 0 41Q-5 35 0 30") +
    fill(INK, mirror("M0 42C-5 42 -5 37 -4.8 32Q0 34 0 42Z")),
  daisy: stem + fill(GOLD, dots(1.7, ...ring(8, 4, 0, 37))) + fill(NAVY, dots(2.5, 0, 37)),
  lily:
    stem +
    fill("#4a6fb8", mirror("M0 29Q-4.5 35 0 42ZM-.6 42C-1 34 -8 34 -5.5 40.5Q-3.5 37.5 -.6 42Z")) +
    line(GOLD, 1.4, "M-2 42H2"),
  leaf:
    fill(GREEN, "M0 30C7 38 6.5 47 0 52C-6.5 47-7 38 0 30") +
    line(GOLD, 0.6, mirror("M0 41L-2.6 38M0 45L-3.4 41.5M0 49L-3.4 45.5")) +
    line(GOLD, 0.9, "M0 35V66"),
  banner:
    staff(31) +
    fill(INK, "M-5 33H5V47L0 43.5-5 47Z") +
    line(BRONZE, 1.2, "M-5.3 33H5.3") +
    fill(GOLD, `M0 35l2 3-2 3-2-3z${dots(1.6, 0, 30.5)}`),
  arrow:
    staff(36) +
    fill(DARK_STEEL, "M0 29 4 38.5 0 36.5-4 38.5Z") +
    fill("#4a6fb8", mirror("M-.8 44L-3.6 46.5L-3.6 53L-.8 50.5Z")),
  spear:
    staff(42) +
    fill(STEEL, "M0 28Q-7 39 0 44Z") +
    fill(DARK_STEEL, "M0 28Q7 39 0 44Z") +
    line(GOLD, 1.4, "M-2.4 44.5H2.4M-1.6 47H1.6"),
};
