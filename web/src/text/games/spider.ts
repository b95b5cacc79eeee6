import { type GameWords, type Guide, UNDO } from "../en-guides";

const guide: Guide = {
  aim: "Build eight sequences from king down to ace, each in one suit.",
  rules: [
    "Of 104 cards, 54 are dealt to ten columns with only their top cards face up. The other 50 are the stock.",
    "A card goes on any card one rank higher, whatever its suit. An empty column takes anything.",
    "Several cards move together only if they go down in one suit. Cards that cannot move are shaded.",
    "A face-down card turns up as soon as it is uncovered.",
    "Tap the stock to deal one card to every column. It deals five times, and not while a column is empty.",
    "A whole sequence from king to ace in one suit leaves the table by itself.",
  ],
  moving: [
    "Tap a card to send it to its own suit if it can go there, or else to another card where it fits, or an empty column.",
    "Drag a card to choose the place yourself.",
    UNDO,
  ],
  options: [
    "With one suit every sequence can move, which makes it the place to start. Two suits take real planning, and four are among the hardest of all solitaires. Each keeps its own statistics.",
  ],
  tips: [
    "Build in one suit whenever you have the choice.",
    "Turn up hidden cards, first in the columns that have the fewest.",
    "An empty column is your best tool: use it to sort mixed sequences into their suits.",
    "When you must mix suits, start with high cards. Nothing goes on an ace.",
    "Make every useful move before you deal, since the deal buries all ten columns.",
    "A king can move only to an empty column, so think before you give it one.",
  ],
  questions: [
    [
      "Can every deal be won?",
      "No, though most can be with perfect play. With hidden cards, and above all with four suits, expect to win far fewer.",
    ],
    [
      "Why will the stock not deal?",
      "A column is empty. Move any card there first. Only when fewer than ten cards are left on the table does it deal anyway.",
    ],
    [
      "Why are some cards shaded?",
      "The cards on them do not go down in the same suit, so they cannot be picked up yet.",
    ],
    [
      "How is the score kept?",
      "Turn it on in Settings. You start with 500. Each move costs 1, and each whole sequence scores 100.",
    ],
  ],
};

export const words: Record<string, GameWords> = {
  spider: {
    name: "Spider",
    blurb: "Two packs, ten columns, and whole suits to build",
    options: {
      suits: { label: "Suits", values: { 1: "1 suit", 2: "2 suits", 4: "4 suits" } },
    },
    guide,
    lessons: {
      aim: "Build sequences from king down to ace. Each whole one leaves the table.",
      "to-column": "A card goes on any card one rank higher. Tap the lit card, or drag it.",
      sequence: "Cards that go down in one suit move together. Shaded cards must wait.",
      stock: "Nothing useful to move? Tap the stock to deal a card to every column.",
      "to-empty-column": "An empty column takes anything. Fill it before you deal.",
    },
  },
};
