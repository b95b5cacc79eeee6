/** The rules pages. Part of the catalogue in en.ts. */
import type { GameName } from "../engine/types";

export interface Guide {
  aim: string;
  rules: string[];
  moving: string[];
  draws: string;
  tips: string[];
  questions: [question: string, answer: string][];
}

const STOCK =
  "Tap the stock to turn cards onto the waste. Only the top waste card can be played. When the stock runs out, tap its empty spot to go through it again, as often as you like.";
const UNDO = "Undo goes all the way back to the deal, and the light bulb suggests a move.";
const DRAW_3_TIP =
  "In draw 3, playing a waste card changes what the next pass shows. Use that to reach a buried card, and do not play every card that you can.";

const klondike: Guide = {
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
  draws:
    "Draw 1 turns the stock a card at a time, so every card comes within reach. Draw 3 turns three at once and only the top one can be played, so some stay buried until the order shifts. Draw 1 is the gentler game; draw 3 rewards planning.",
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
      "Turn it on in Settings. A card from the waste to a column scores 5, a card to a foundation 10, and turning a card up 5. Taking a card back from a foundation costs 15. Each redeal costs 100 in draw 1; in draw 3 it costs 20 from the third on. A total below zero shows as 0.",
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
    "Once the reserves are empty and playing on is sure to win, a Finish button appears.",
  ],
  moving: [
    "Tap a card, or drag it to any row, and it finds its place. If it cannot go, a line says why.",
    UNDO,
  ],
  draws:
    "With draw 1 every stock card comes within reach, and the game turns on the reserves and the order of the suits. With draw 3 only every third card comes up. Choose “Keep order” and you can plan the next pass; choose “Reshuffle” and each pass brings new cards to the top.",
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
  rules: [...ROWS, "Once playing on is sure to win, a Finish button appears."],
  draws:
    "Bridesmaids is always draw 3, and the stock keeps its order. With draw 1 every card would come within reach, and every deal would be won.",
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

export const guides: Record<GameName, Guide> = { klondike, osmosis, peek, bridesmaids };
