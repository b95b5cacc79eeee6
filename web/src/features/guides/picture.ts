/** Draws a table as a picture, with the table's own layout and cards. */
import { backSvg, EDGE_CLIP, faceSvg, type Look, slimFaceSvg } from "../../art/cards";
import type { PileKind } from "../../engine/view";
import type { Size } from "../../table/geometry";
import type { Layout, Place, Spot } from "../../table/layout";

const round = (length: number) => Math.round(length * 10) / 10;
const box = ({ x, y, width, height }: Pick<Place, "x" | "y" | "width" | "height">) =>
  `x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}"`;

/** As table/redeal.svg, on a spot that redeals the table. */
function arrow({ pile, x, y, width, height }: Spot): string {
  if (!pile.gathers) return "";
  const size = { x: x + width * 0.2, y, width: width * 0.6, height };
  return `<svg ${box(size)} viewBox="0 0 24 24" fill="none" stroke-width="2.2" stroke-opacity=".8" stroke-linecap="round"><path d="M20 4v5h-5M19.5 9a8 8 0 1 0 .5 4"/></svg>`;
}

function cards({ places, cardWidth }: Layout, look: Look): string {
  const drawn = places.filter(({ buried }) => !buried).toSorted((a, b) => a.z - b.z);
  const draw = (place: Place) => {
    if (!place.card) return `<use href="#back" ${box(place)}/>`;
    const slim =
      place.width < cardWidth && slimFaceSvg(place.card, look, (100 * place.width) / cardWidth);
    return (slim || faceSvg(place.card, look)).replace("<svg", `<svg ${box(place)}`);
  };
  const back = backSvg(look).replace("<svg", '<symbol id="back"').replace(/svg>$/, "symbol>");
  return `<defs>${EDGE_CLIP}${back}</defs>${drawn.map(draw).join("")}`;
}

/** A number on the middle pile of each kind. The words for them stand beside the picture. */
function labels(kinds: PileKind[], { spots }: Layout, scale: number): string {
  const numbered = kinds.map((kind, index) => {
    const ofKind = spots.filter(({ pile }) => pile.kind === kind);
    const spot = ofKind[(ofKind.length - 1) >> 1];
    if (!spot) return "";
    const [x, y] = [
      round(spot.x + spot.width / 2),
      round(spot.y + spot.height * (spot.pile.gathers ? 0.8 : 0.5)),
    ];
    return (
      `<g transform="translate(${x} ${y}) scale(${scale})"><circle r="21" fill="#ffd24d" stroke="#2b2000" stroke-width="2"/>` +
      `<text y="10">${index + 1}</text></g>`
    );
  });
  return `<g font-family="sans-serif" font-size="28" font-weight="700" text-anchor="middle" fill="#2b2000">${numbered.join("")}</g>`;
}

interface Drawing extends Size, Omit<Look, "print"> {
  /** How far the layout is moved down. */
  down: number;
  /** The kinds of pile to number, and how large. */
  kinds?: PileKind[];
  labelScale?: number;
}

/** The top of the highest card or spot, and the foot of the lowest. */
export function extentOf({ spots, places }: Layout): [top: number, bottom: number] {
  const edges = [...spots, ...places].flatMap(({ y, height }) => [y, y + height]);
  return [Math.min(...edges), Math.max(...edges)];
}

export function drawTable(layout: Layout, drawing: Drawing): string {
  const { width, height, down, kinds, labelScale = 1 } = drawing;
  const spots = layout.spots.map(
    (spot) => `<rect ${box(spot)} rx="${round(layout.cardWidth * 0.07)}"/>${arrow(spot)}`,
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">` +
    '<radialGradient id="felt" r=".8"><stop stop-color="#17724f"/><stop offset="1" stop-color="#093f30"/></radialGradient>' +
    `<rect width="100%" height="100%" fill="url(#felt)"/><g transform="translate(0 ${round(down)})">` +
    `<g fill="#00180e" fill-opacity=".17" stroke="#fff" stroke-opacity=".3" stroke-width="1.5">${spots.join("")}</g>` +
    `${cards(layout, { ...drawing, print: layout.print })}${kinds ? labels(kinds, layout, labelScale) : ""}</g></svg>`
  );
}
