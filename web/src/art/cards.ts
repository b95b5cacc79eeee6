import "./art.css";
import { BACKS, backDefs } from "./backs";
import { bust, framedCourt } from "./courts";
import { define, PAPER, use } from "./draw";
import { type Court, figure } from "./figures";
import { pips } from "./pips";
import { RANKS } from "./ranks";
import { mark, SUITS, type Suit, suitDefs, suitPath } from "./suits";

const COURTS: Court[] = ["jack", "queen", "king"];
const OUTLINE = 'x=".3" y=".3" width="99.4" height="139.4" rx="7"';
const BLANK = `<rect ${OUTLINE} fill="${PAPER}" class="art-edge"/>`;

function suitName(letter: string): Suit {
  const suit = (SUITS as Record<string, Suit | undefined>)[letter];
  if (!suit) throw new Error(`Unknown suit: ${letter}`);
  return suit;
}

/** Adds the shapes that faces and backs refer to. Safe to call twice. */
export function installArt(): void {
  if (document.getElementById("art-sprite")) return;
  const figures = Object.values(SUITS).flatMap((suit) =>
    COURTS.map((court) => define(`${court}-${suit}-figure`, figure(court, suit))),
  );
  const edge = `<clipPath id="art-edge"><rect ${OUTLINE}/></clipPath>`;
  document.body.insertAdjacentHTML(
    "beforeend",
    `<svg id="art-sprite" width="0" height="0" aria-hidden="true"><defs>${edge}${suitDefs()}${backDefs()}${figures.join("")}</defs></svg>`,
  );
}

/** The face of a card such as "TH". It holds both designs; art.css shows one. */
export function faceSvg(card: string): string {
  const letter = card.charAt(0);
  const rank = RANKS[letter];
  if (!rank || card.length !== 2) throw new Error(`Unknown card: ${card}`);
  const suit = suitName(card.charAt(1));
  const court = COURTS.find((name) => name === rank.name);
  const index = `<path class="art-rank" d="${rank.glyph}"/>${use(suit, 'class="art-side-suit"')}`;
  return (
    `<svg viewBox="0 0 100 140" aria-hidden="true" class="face art-${suit} art-${rank.name}">${BLANK}` +
    `<g class="art-full">${court ? framedCourt(court, suit) : pips(letter, suit)}</g>` +
    `<g class="art-compact">${court ? bust(court, suit) : mark(suit, 53, 94, 64)}</g>` +
    `${index}${use(suit, 'class="art-top-suit"')}` +
    `<g class="art-foot" transform="rotate(180 50 70)">${index}</g></svg>`
  );
}

export function backSvg(): string {
  const patterns = BACKS.map((name) => use(`back-${name}`, `class="art-pattern-${name}"`)).join("");
  return `<svg viewBox="0 0 100 140" aria-hidden="true" class="back">${BLANK}${use("back-field")}${patterns}${use("back-medallion")}</svg>`;
}

/** A lone suit mark in currentColor. It does not need the sprite. */
export function suitSvg(suit: string): string {
  return `<svg viewBox="-11 -11 22 22" aria-hidden="true" class="suit-mark">${suitPath(suitName(suit))}</svg>`;
}
