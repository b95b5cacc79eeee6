/** Draws each game as a picture, with the table's own layout and cards. */

import samples from "virtual:samples";
import { backSvg, EDGE_CLIP, faceSvg, type Look, slimFaceSvg } from "../art/cards";
import { kindsOf, PICTURE } from "../art/pictures";
import type { GameFacts, VariantFacts } from "../engine/catalogue";
import { speltOut, type TerseView } from "../engine/view";
import type { Size } from "../table/geometry";
import { type Layout, layOut, type Place } from "../table/layout";

const PREVIEW = { width: 1200, height: 630 };
/** The table leaves room for the longest column there can be, which a picture has no need of. */
const TALLER = [1.5, 1.25, 1.1, 1];

const round = (length: number) => Math.round(length * 10) / 10;
const box = ({ x, y, width, height }: Pick<Place, "x" | "y" | "width" | "height">) =>
  `x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}"`;

/** The largest cards that all fit, and how far to move them down to the middle. */
function fit(game: GameFacts, { width, height }: Size): [Layout, number] {
  const view = speltOut(samples[game.name] as TerseView);
  const options = { stockOnRight: false, stockAtBottom: false, largeIndices: false };
  const fits = TALLER.map((factor): [Layout, number] => {
    const layout = layOut(view, game.variants[0] as VariantFacts, {
      width,
      height: height * factor,
      ...options,
    });
    const edges = [...layout.spots, ...layout.places].flatMap(({ y, height: tall }) => [
      y,
      y + tall,
    ]);
    const [top, bottom] = [Math.min(...edges), Math.max(...edges)];
    return [layout, bottom - top < height * 0.96 ? (height - bottom - top) / 2 : Number.NaN];
  });
  return fits.find(([, down]) => !Number.isNaN(down)) ?? [fits.at(-1)?.[0] as Layout, 0];
}

function cards({ places, cardWidth, print }: Layout): string {
  const look: Look = { suits: "pink", back: "navy", print };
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
function labels(game: GameFacts, { spots }: Layout): string {
  const numbered = kindsOf(game.name).map((kind, index) => {
    const ofKind = spots.filter(({ pile }) => pile.kind === kind);
    const spot = ofKind[(ofKind.length - 1) >> 1];
    if (!spot) return "";
    const [x, y] = [round(spot.x + spot.width / 2), round(spot.y + spot.height / 2)];
    return (
      `<circle cx="${x}" cy="${y}" r="21" fill="#ffd24d" stroke="#2b2000" stroke-width="2"/>` +
      `<text x="${x}" y="${y + 10}">${index + 1}</text>`
    );
  });
  return `<g font-family="sans-serif" font-size="28" font-weight="700" text-anchor="middle" fill="#2b2000">${numbered.join("")}</g>`;
}

export function picture(game: GameFacts, kind: "plain" | "labelled" | "preview"): string {
  const size = kind === "preview" ? PREVIEW : PICTURE;
  const [layout, down] = fit(game, size);
  const spots = layout.spots.map(
    (spot) => `<rect ${box(spot)} rx="${round(layout.cardWidth * 0.07)}"/>`,
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size.width} ${size.height}">` +
    '<radialGradient id="felt" r=".8"><stop stop-color="#17724f"/><stop offset="1" stop-color="#093f30"/></radialGradient>' +
    `<rect width="100%" height="100%" fill="url(#felt)"/><g transform="translate(0 ${round(down)})">` +
    `<g fill="#00180e" fill-opacity=".17" stroke="#fff" stroke-opacity=".3" stroke-width="1.5">${spots.join("")}</g>` +
    `${cards(layout)}${kind === "labelled" ? labels(game, layout) : ""}</g></svg>`
  );
}
