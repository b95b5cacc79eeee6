/**
 * Whole cards as SVG. The look is baked into the markup: with CSS variables and <use>, working out
 * a card's style took longer than a frame on a slow phone.
 */
import { type Back, backDesign } from "./backs";
import { bust, framedCourt } from "./courts";
import { group, PAPER } from "./draw";
import type { Court } from "./figures";
import { type Print, RANK_HEIGHT } from "./indices";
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
  print: Print;
}

const COURTS: Court[] = ["jack", "queen", "king"];
const OUTLINE = 'x=".3" y=".3" width="99.4" height="139.4" rx="7"';
/** Any wider and the ten would leave the strip that shows in a fanned row. */
const WIDEST_TEN = 1.55;

/** The outline that busts are clipped to. */
export const EDGE_CLIP = `<clipPath id="art-edge"><rect ${OUTLINE}/></clipPath>`;

export function installArt(): void {
  if (document.getElementById("art-edge")) return;
  document.body.insertAdjacentHTML(
    "beforeend",
    `<svg class="unseen" aria-hidden="true">${EDGE_CLIP}</svg>`,
  );
}

const card = (side: string, ink: string, body: string, width = 100): string =>
  `<svg viewBox="0 0 ${width} 140" aria-hidden="true" class="${side}" color="${ink}" fill="${ink}" ` +
  'stroke-linecap="round" stroke-linejoin="round">' +
  `<rect x=".3" y=".3" width="${width - 0.6}" height="139.4" rx="7" fill="${PAPER}" ` +
  `stroke="#8f8c80" stroke-width=".6"/>${body}</svg>`;

function picture(letter: string, court: Court | undefined, suit: Suit, print: Print): string {
  const size = print.picture;
  if (!print.whole) {
    return court ? bust(court, suit, 1.64 * size) : mark(suit, 53, 96 + 20 * (1 - size), 64 * size);
  }
  const whole = court ? framedCourt(court, suit) : pips(letter, suit);
  const inset = `translate(${50 * (1 - size)} ${70 * (1 - size)}) scale(${size})`;
  return size < 1 ? group(inset, whole) : whole;
}

function partsOf(name: string, look: Look) {
  const [letter = "", suitLetter] = name;
  const rank = RANKS[letter];
  const suit = SUITS[suitLetter as keyof typeof SUITS];
  if (!rank || !suit) throw new Error(`Unknown card: ${name}`);
  const ink = INKS[look.suits][suit];
  const rankAt = (x: number, y: number, wide: number, tall: number) =>
    `<path fill="none" stroke="${ink}" stroke-width="3" transform="translate(${x} ${y}) scale(${wide} ${tall})" d="${rank.glyph}"/>`;
  return { letter, suit, ink, rankAt, court: COURTS.find((each) => each === rank.name) };
}

/** The face of a card such as "TH". Without its `figure`, a court has only its indices. */
export function faceSvg(name: string, look: Look, { figure = true } = {}): string {
  const { letter, suit, ink, rankAt, court } = partsOf(name, look);
  const { x, y, wide, tall, side, top, whole } = look.print;
  const index =
    rankAt(x, y, letter === "T" ? Math.min(wide, WIDEST_TEN) : wide, tall) + mark(suit, x, ...side);
  const foot = whole ? group("rotate(180 50 70)", index) : "";
  const middle = court && !figure ? "" : picture(letter, court, suit, look.print);
  const body = middle + index + mark(suit, ...top) + foot;
  return card("face", ink, body);
}

/** A face for a row of ranks, `width` card units wide. */
export function slimFaceSvg(name: string, look: Look, width: number): string {
  const { letter, suit, ink, rankAt } = partsOf(name, look);
  const [middle, tall] = [width / 2, look.print.whole ? 1.35 : 1.7];
  const wide = Math.min(tall, (width - 7) / (letter === "T" ? 20.6 : 16));
  const size = Math.min(width - 8, 36);
  const body =
    rankAt(middle, 9, wide, tall) + mark(suit, middle, 74 + (RANK_HEIGHT * tall) / 4, size);
  return card("face", ink, body, width);
}

export const backSvg = (look: Look): string => card("back", BLACK, backDesign(look.back));
