/** Animations that are only for show. Cancelling one leaves every card in its place. */
import type { Rect } from "./geometry";
import type { Place } from "./layout";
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

/** Cards that were drawn anew in another size come from where they lay. */
export function resize(pieces: Piece[], before: Place[]): Animation[] {
  return pieces.map(({ element, place }, id) => {
    const { x, y, width, height } = before[id] ?? place;
    const middle = translate(x + (width - place.width) / 2, y + (height - place.height) / 2);
    const transform = `${middle} scale(${width / place.width})`;
    return element.animate(
      { transform, offset: 0 },
      { duration: 2 * glideTime(), easing: EASE_OUT },
    );
  });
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
