import { DRAW_3_TIP, DRAW_WORDS, type GameWords, type Guide, STOCK, UNDO } from "../en-guides";

const guide: Guide = {
  aim: "Build all four foundations from ace to king, each in one suit.",
  rules: [
    "Seven columns are dealt, with only their top cards face up. The other 24 cards are the stock.",
    "Columns go down in alternating colours: a black 6 goes on the 7 of hearts or diamonds. A face-up card moves together with everything on top of it.",
    "A face-down card turns up as soon as it is uncovered.",
    "A foundation starts with an ace and goes up by suit, one card at a time.",
    STOCK,
    "Once every column card is face up, the game finishes by itself as soon as it sees a way.",
  ],
  moving: [
    "Tap a card to send it to its foundation, or else to the first column where it fits.",
    "Drag a card to choose the place yourself.",
    UNDO,
  ],
  options: [
    "Draw 1 turns the stock a card at a time, so every card comes within reach. Draw 3 turns three at once and only the top one can be played, so some stay buried until the order shifts. Draw 1 is the gentler game; draw 3 rewards planning.",
    "With 1 or 3 passes, the stock can be gone through only that often, and the game is scored as in Las Vegas. These games are much harder, and keep their own statistics.",
  ],
  tips: [
    "Make useful column moves before you turn the stock.",
    "Given a choice, uncover the column with the most face-down cards.",
    "Send aces and twos up at once. They are no use in the columns.",
    "Hold back a higher card while a card of the other colour may still need to lie on it.",
    "Empty a column only when you have a king to put there.",
    "In draw 3, look through the stock once before you take much from it.",
    DRAW_3_TIP,
  ],
  questions: [
    [
      "Can every deal be won?",
      "No. Of 10,000 deals, our solver proved 90.6% winnable with draw 1 and 82.4% with draw 3. It sees the hidden cards, so expect to win fewer. New game also offers deals that are known to be winnable.",
    ],
    [
      "How is the score kept?",
      "Turn it on in Settings. A card from the waste to a column scores 5, a card to a foundation 10, and turning a card up 5. Taking a card back from a foundation costs 15. Each redeal costs 100 in draw 1; in draw 3 it costs 20 from the third on.",
    ],
    [
      "What is Vegas scoring?",
      "With 1 or 3 passes, a game costs 52 and each card on a foundation pays 5, so 11 cards put you ahead. Settings can carry the total from game to game.",
    ],
    ["What goes in an empty column?", "Only a king, alone or with the sequence on top of it."],
    [
      "Can a card leave a foundation?",
      "Yes. Drag a foundation’s top card back to a column where it fits.",
    ],
    [
      "Are solitaire and Klondike the same game?",
      "Solitaire, or patience, is the whole family of card games for one. Klondike is its best-known member, so it is usually the one that people mean.",
    ],
  ],
};

export const words: Record<string, GameWords> = {
  klondike: {
    name: "Klondike",
    blurb: "The classic solitaire",
    options: {
      draw: DRAW_WORDS,
      passes: {
        label: "Passes",
        values: { null: "Any", 1: "1, Vegas", 3: "3, Vegas" },
        inTitle: { null: "", 1: "1 pass", 3: "3 passes" },
      },
    },
    guide,
    lessons: {
      aim: "Build four piles from ace to king, one for each suit.",
      "to-column": "Columns go down in alternating colours. Tap the lit card, or drag it.",
      "to-foundation":
        "An ace starts a foundation, and its suit follows in order. Tap the lit card.",
      stock: "Nothing to move? Tap the stock for a new card.",
      "to-empty-column": "Only a king may fill an empty column.",
    },
  },
};
