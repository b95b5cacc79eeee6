/** Animations that are only for show. Cancelling one leaves every card in its place. */
import type { Rect, Size } from "./geometry";
import type { Layout } from "./layout";
import { EASE_OUT, glideTime, translate } from "./motion";
import type { Piece } from "./piece";

/** Cards fly from the dealer's hand to their piles, one after another. */
export function dealOut(pieces: Piece[], from: Pick<Rect, "x" | "y">): Animation[] {
  const duration = glideTime() * 1.3;
  if (!duration) return [];
  const dealt = pieces.toSorted((a, b) => a.place.index - b.place.index);
  const beat = duration * Math.min(1 / 20, 1.5 / dealt.length);
  return dealt.map(({ element }, order) =>
    element.animate(
      [
        { transform: translate(from.x, from.y), opacity: 0, offset: 0 },
        { opacity: 1, offset: 0.1 },
      ],
      {
        duration,
        delay: order * beat,
        easing: EASE_OUT,
        fill: "backwards",
      },
    ),
  );
}

export function shake(pieces: Piece[], cardWidth: number): void {
  const sway = [0, -1, 1, -0.6, 0.4, 0].map((part) => `${part * cardWidth * 0.08}px`);
  const frames = glideTime() ? { translate: sway } : { opacity: [1, 0.6, 1] };
  for (const { element } of pieces) element.animate(frames, { duration: 320 });
}

/** The cards leap off the foundations into a wreath, which goes round once and rests. */
export function celebrate(
  pieces: Piece[],
  { cardWidth, cardHeight }: Layout,
  room: Size,
): Animation[] {
  if (!glideTime()) return [];
  const scale = Math.min(1, Math.min(room.width, room.height) / 6.5 / cardWidth);
  const reach = cardHeight * scale * 0.56;
  const across = Math.min(room.width / 2, room.height * 0.8) - reach;
  const down = Math.min(room.height / 2, room.width * 0.8) - reach;
  const onWreath = (turns: number) => {
    const angle = turns * 2 * Math.PI;
    const x = (room.width - cardWidth) / 2 + across * Math.sin(angle);
    const y = (room.height - cardHeight) / 2 - down * Math.cos(angle);
    return `translate(${x}px, ${y}px) rotate(${turns}turn) scale(${scale})`;
  };

  const steps = 48;
  const duration = 4200;
  const ring = pieces.toSorted((a, b) => a.place.z - b.place.z);
  return ring.map(({ element, place }, order) => {
    element.style.zIndex = `${order + 1}`;
    const home = `${translate(place.x, place.y)} rotate(0turn) scale(1)`;
    const leaves = 0.012 * Math.min(12, place.count - 1); // top cards first
    const joins = leaves + 0.13;
    const frames: Keyframe[] = [
      { transform: home, offset: 0 },
      { transform: home, offset: leaves, easing: "ease-in" },
    ];
    for (let step = 0; step <= steps; step++) {
      const time = joins + ((1 - joins) * step) / steps;
      const turns = order / (ring.length + 2) - 0.45 - 0.9 * (1 - time) ** 2;
      frames.push({ transform: onWreath(turns), offset: Math.min(1, time) });
    }
    return element.animate(frames, { duration, fill: "forwards" });
  });
}
