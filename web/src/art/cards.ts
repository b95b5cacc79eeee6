/**
 * Whole cards as SVG. The look is baked into the markup: with CSS variables and <use>, working out
 * a card's style took longer than a frame on a slow phone.
 */
import { type Back, backDesign } from "./backs";
import { bust, framedCourt } from "./courts";
import { PAPER } from "./draw";
import type { Court } from "./figures";
import { pips } from "./pips";
import { RANKS } from "./ranks";
import { mark, SUITS, type Suit } from "./suits";

const BLACK = "#1c1d26";
const INKS = {
  pink: { hearts: "#d1195f", diamonds: "#d1195f", clubs: BLACK, spades: BLACK },
  red: { hearts: "#cc1b23", diamonds: "#cc1b23", clubs: BLACK, spades: BLACK },
  // Two warm and two cold, so that the colour groups stay plain.
  four: { hearts: "#cf1740", diamonds: "#c45200", clubs: "#14508f", spades: BLACK },
};

export interface Look {
  suits: keyof typeof INKS;
  back: Back;
  largeIndices: boolean;
  /** For phones: larger indices, and one big mark or a bust. */
  small: boolean;
}

const COURTS: Court[] = ["jack", "queen", "king"];
const OUTLINE = 'x=".3" y=".3" width="99.4" height="139.4" rx="7"';
/** Any wider and the ten would leave the strip that shows in a fanned row. */
const WIDEST_TEN = 1.4;

/** Where the rank and its two suit marks go, and their sizes, in card units. */
const INDICES = {
  full: { x: 13.5, y: 4, wide: 0.95, tall: 0.95, side: [30.5, 11], top: [87, 13, 15.6] },
  fullLarge: { x: 17.5, y: 3.5, wide: 1.35, tall: 1.28, side: [37.5, 14], top: [85, 15, 21.6] },
  small: { x: 17.5, y: 2.6, wide: 1.45, tall: 1.16, side: [38, 18], top: [83, 13.8, 21.6] },
  smallLarge: { x: 17.5, y: 2.6, wide: 1.7, tall: 1.5, side: [45, 20], top: [81, 16.8, 27.6] },
} as const;

/** Adds the outline that busts are clipped to. */
export function installArt(): void {
  const edge = `<clipPath id="art-edge"><rect ${OUTLINE}/></clipPath>`;
  document.body.insertAdjacentHTML(
    "beforeend",
    `<svg class="unseen" aria-hidden="true">${edge}</svg>`,
  );
}

const card = (side: string, ink: string, body: string): string =>
  `<svg viewBox="0 0 100 140" aria-hidden="true" class="${side}" color="${ink}" fill="${ink}" ` +
  'stroke-linecap="round" stroke-linejoin="round">' +
  `<rect ${OUTLINE} fill="${PAPER}" stroke="#8f8c80" stroke-width=".6"/>${body}</svg>`;

function picture(letter: string, court: Court | undefined, suit: Suit, look: Look): string {
  const large = look.largeIndices; // the picture gives way to them
  if (look.small) return court ? bust(court, suit, large ? 1.54 : 1.7) : mark(suit, 53, 94, 64);
  const whole = court ? framedCourt(court, suit) : pips(letter, suit);
  return large ? `<g transform="translate(12 16.8) scale(.76)">${whole}</g>` : whole;
}

/** The face of a card such as "TH". */
export function faceSvg(name: string, look: Look): string {
  const [letter = "", suitLetter] = name;
  const rank = RANKS[letter];
  const suit = SUITS[suitLetter as keyof typeof SUITS];
  if (!rank || !suit) throw new Error(`Unknown card: ${name}`);
  const ink = INKS[look.suits][suit];
  const { x, y, wide, tall, side, top } =
    INDICES[`${look.small ? "small" : "full"}${look.largeIndices ? "Large" : ""}`];
  const scale = `${letter === "T" ? Math.min(wide, WIDEST_TEN) : wide} ${tall}`;
  const index =
    `<path fill="none" stroke="${ink}" stroke-width="3" transform="translate(${x} ${y}) scale(${scale})" d="${rank.glyph}"/>` +
    mark(suit, x, side[0], side[1]);
  const foot = look.small ? "" : `<g transform="rotate(180 50 70)">${index}</g>`;
  const court = COURTS.find((each) => each === rank.name);
  return card(
    "face",
    ink,
    picture(letter, court, suit, look) + index + mark(suit, top[0], top[1], top[2]) + foot,
  );
}

export const backSvg = (look: Look): string => card("back", BLACK, backDesign(look.back));
