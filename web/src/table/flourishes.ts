/** Animations that are only for show. Cancelling one leaves every card in its place. */
import type { Rect, Size } from "./geometry";
import type { Layout } from "./layout";
import { EASE_OUT, glideTime, translate } from "./motion";
import type { Piece } from "./piece";

const WREATH_MS = 4200;
const WREATH_STEPS = 20;
/** Of a larger pack the rest fade away, since every card costs time in every frame. */
const MOST_IN_WREATH = 52;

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

/** Something that can be called off. */
export type Flourish = Pick<Animation, "cancel">;

/** Does a little at a time, so that no frame has much to do. `at` is in milliseconds, rising. */
export function inTurn(steps: { at: number; run(): void }[]): Flourish {
  const start = performance.now();
  let [next, timer] = [0, 0];
  const runDue = () => {
    // By the clock, so that a slow device does several at once and takes no longer.
    const now = performance.now() - start;
    for (let step = steps[next]; step && step.at <= now + 1; step = steps[next]) {
      next++;
      step.run();
    }
    const coming = steps[next];
    if (coming) timer = window.setTimeout(runDue, coming.at - (performance.now() - start));
  };
  timer = window.setTimeout(runDue, steps[0]?.at);
  return {
    cancel() {
      next = steps.length;
      clearTimeout(timer);
    },
  };
}

/** The cards leap off the foundations into a wreath, which goes round once and rests. */
export function celebrate(
  pieces: Piece[],
  { cardWidth, cardHeight }: Layout,
  room: Size,
): Flourish {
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

  const every = Math.ceil(pieces.length / MOST_IN_WREATH);
  const ring = pieces
    .toSorted((a, b) => a.place.z - b.place.z)
    .filter((_, index) => index % every === 0);
  const animations: Animation[] = [];
  const leap = (piece: Piece, leaves: number) => {
    const order = ring.indexOf(piece);
    const { x, y } = piece.place;
    const home = `${translate(x, y)} rotate(0turn) scale(1)`;
    const frames: Keyframe[] = [{ transform: home, offset: 0, easing: "ease-in" }];
    const joins = leaves + 0.13;
    for (let step = 0; step <= WREATH_STEPS; step++) {
      // The wreath slows down, so these times are evenly spread around it.
      const time = 1 - (1 - joins) * Math.sqrt(1 - step / WREATH_STEPS);
      const turns = order / (ring.length + 2) - 0.45 - 0.9 * (1 - time) ** 2;
      const easing = step === WREATH_STEPS - 1 ? "ease-out" : "linear";
      frames.push({ transform: onWreath(turns), offset: (time - leaves) / (1 - leaves), easing });
    }
    const duration = WREATH_MS * (1 - leaves);
    animations.push(piece.element.animate(frames, { duration, fill: "forwards" }));
  };
  const topFirst = pieces.toSorted((a, b) => a.place.count - b.place.count);
  const leaps = inTurn(
    topFirst.map((piece, order) => {
      const leaves = (0.2 * order) / pieces.length;
      const run = () => {
        if (!ring.includes(piece)) {
          animations.push(
            piece.element.animate({ opacity: 0 }, { duration: 150, fill: "forwards" }),
          );
          return;
        }
        piece.moveTo({ ...piece.place, width: cardWidth, buried: false, unseen: false }, false);
        leap(piece, leaves);
      };
      return { at: leaves * WREATH_MS, run };
    }),
  );
  return {
    cancel() {
      for (const each of [leaps, ...animations]) each.cancel();
    },
  };
}
