import { DRAW_3_TIP, DRAW_WORDS, type GameWords, type Guide, STOCK, UNDO } from "../en-guides";

const ROWS = [
  "The first row takes any card of its suit, in any order.",
  "The first card dealt to that row sets the base rank. Each later row starts with a card of that rank, so you choose the order of the suits.",
  "A later row takes a card of its suit only if the row directly above already holds that rank. Ranks are lined up, so look straight up to check.",
  STOCK,
];
const SUIT_TIP =
  "Choose the next suit with care. No move is compulsory, so look through the stock first: the rows beneath can only follow where this one has been.";
const RESERVE_TIPS = [
  "Check the reserves before each draw. Free them first: the stock comes round again, but a reserve card buries all those beneath it.",
  SUIT_TIP,
  "Delay a suit that is locked in the reserves. In a high row, its missing cards hold up every row below.",
  DRAW_3_TIP,
];
const SHARED_QUESTIONS: Guide["questions"] = [
  ["Can a card leave a foundation?", "No. Only Undo takes it back."],
  [
    "Are solitaire and Klondike the same game?",
    "Klondike is the best-known solitaire, but the word covers every card game for one, this one included.",
  ],
];

const osmosis: Guide = {
  aim: "Move all 52 cards to the four foundation rows, one suit to a row. The game is also called Treasure Trove.",
  rules: [
    "Four reserves of four cards lie beside the rows. Only the top card of each is face up and can be played.",
    ...ROWS,
    "Once the cards that you have seen show that no move can lose, a Finish button appears.",
  ],
  moving: [
    "Tap a card, or drag it to any row, and it finds its place. If it cannot go, a line says why.",
    UNDO,
  ],
  options: [
    "With draw 1 every stock card comes within reach, and the game turns on the reserves and the order of the suits. With draw 3 only every third card comes up. Choose “Keep order” and you can plan the next pass; choose “Reshuffle” and each pass brings new cards to the top.",
  ],
  tips: RESERVE_TIPS,
  questions: [
    [
      "Can every deal be won?",
      "No. Of 10,000 deals, our solver proved 41.7% winnable with draw 1 or a reshuffled stock, and 29.5% with draw 3 in kept order. Often a card lies in a reserve on top of the very card that it is waiting for, and no order of suits gets round it.",
    ],
    [
      "What goes in an empty column?",
      "Nothing. There are no columns to build on here, and an emptied reserve stays empty.",
    ],
    ...SHARED_QUESTIONS,
  ],
};

const peek: Guide = {
  ...osmosis,
  aim: "Move all 52 cards to the four foundation rows, one suit to a row. Peek is Osmosis with every reserve card face up.",
  rules: [
    "Four reserves of four cards lie beside the rows. You can see them all, but play only the top card of each.",
    ...osmosis.rules.slice(1),
  ],
  tips: [
    "Read the reserves before you start a second row. When a card covers another of its rank, its suit has to come first.",
    ...RESERVE_TIPS,
  ],
};

const bridesmaids: Guide = {
  ...osmosis,
  aim: "Move all 52 cards to the four foundation rows, one suit to a row. Bridesmaids is Osmosis without reserves: all but one card start in the stock.",
  rules: [...ROWS, "Once no move can lose, a Finish button appears."],
  options: [
    "Bridesmaids is always draw 3, and the stock keeps its order. With draw 1 every card would come within reach, and every deal would be won.",
  ],
  tips: [
    DRAW_3_TIP,
    "Taking one card shifts every card behind it. Taking three leaves the later ones where they were.",
    SUIT_TIP,
  ],
  questions: [
    [
      "Can every deal be won?",
      "No, but most can: of 10,000 deals, our solver proved 87.5% winnable. A pass can come round with no playable card on top, and then nothing will change. Careful play often avoids that.",
    ],
    ["What goes in an empty column?", "Bridesmaids has no columns and no reserves."],
    ...SHARED_QUESTIONS,
  ],
};

const options = {
  draw: DRAW_WORDS,
  redeal: {
    label: "On redeal",
    values: { keep: "Keep order", shuffle: "Reshuffle" },
    inTitle: { keep: "", shuffle: "Reshuffled" },
  },
};

const lessons = {
  aim: "Put every card in the four rows, one suit to a row.",
  "to-F1": "The top row takes any card of its suit, in any order. Tap the lit card.",
  stock: "Tap the stock to turn up more cards. Only the top one can be played.",
  "to-empty-row": "A card of the same rank as the very first one starts the next row.",
  "to-row": "A lower row takes a card only when the row above it has that rank.",
  redeal: "Tap here to go through the stock again. Cards that did not fit may fit now.",
};

export const words: Record<string, GameWords> = {
  osmosis: {
    name: "Osmosis",
    blurb: "Ranks seep down, row by row",
    options,
    guide: osmosis,
    lessons,
  },
  peek: { name: "Peek", blurb: "Osmosis with open reserves", options, guide: peek, lessons },
  bridesmaids: {
    name: "Bridesmaids",
    blurb: "Osmosis with only a stock",
    options,
    guide: bridesmaids,
    lessons,
  },
};
