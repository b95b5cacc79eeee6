export const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" } as const;
export type Suit = (typeof SUITS)[keyof typeof SUITS];

// Each mark fills a 20-unit square centred on the origin.
const MARKS: Record<Suit, string> = {
  clubs:
    "M-3.9-2.4A4.8 4.8 0 1 1 3.9-2.4A4.8 4.8 0 1 1 1 4.5Q1.3 8.3 3.8 10H-3.8Q-1.3 8.3-1 4.5A4.8 4.8 0 1 1-3.9-2.4Z",
  diamonds: "M0-10.4Q3.7-4.6 8.5 0Q3.7 4.6 0 10.4Q-3.7 4.6-8.5 0Q-3.7-4.6 0-10.4Z",
  hearts:
    "M0 9.8C-3 5.4-9.8 1.6-9.8-4C-9.8-10.4-1.9-11.3 0-5.4C1.9-11.3 9.8-10.4 9.8-4C9.8 1.6 3 5.4 0 9.8Z",
  spades:
    "M0-10.3C3-6 9.2-2.8 9.2 2.2C9.2 7.2 3.2 8 .9 4.4Q1.2 8.3 3.8 10H-3.8Q-1.2 8.3-.9 4.4C-3.2 8-9.2 7.2-9.2 2.2C-9.2-2.8-3-6 0-10.3Z",
};

/** A suit mark `size` units tall, centred on x, y. A negative size turns it upside down. */
export const mark = (suit: Suit, x: number, y: number, size: number, colour?: string): string =>
  `<path transform="translate(${x} ${y}) scale(${size / 20})"${colour ? ` fill="${colour}"` : ""} d="${MARKS[suit]}"/>`;
