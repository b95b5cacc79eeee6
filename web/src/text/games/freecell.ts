import { type GameWords, type Guide, UNDO } from "../en-guides";

const guide: Guide = {
  aim: "Build all four foundations from ace to king, each in one suit.",
  rules: [
    "All 52 cards are dealt face up to eight columns. There is no stock, and nothing is hidden.",
    "Columns go down in alternating colours: a black 6 goes on the 7 of hearts or diamonds. An empty column takes any card.",
    "Each free cell holds one card, which can come back to a column or go to its foundation.",
    "A sequence moves at one stroke if there is room to move it card by card: one card more than you have free cells, doubled for each spare empty column.",
    "A foundation starts with an ace and goes up by suit. Cards never leave it.",
    "Cards that nothing can need go up by themselves, and the game finishes once every card can go straight up.",
  ],
  moving: [
    "Tap a card to send it to its foundation, or else to a card where it fits, a free cell or an empty column.",
    "Drag a card to choose the place yourself.",
    UNDO,
  ],
  options: [
    "Four cells is the classic game. Each cell fewer makes it harder, and with one cell most deals cannot be won. Each number of cells keeps its own statistics.",
  ],
  tips: [
    "Look before you move: find the aces and twos, and plan how to dig them out.",
    "Keep cells free. Each one that you fill shortens the sequences that you can move.",
    "Before you put a card in a cell, know how it will get out.",
    "Work to empty a column. It doubles how many cards can move.",
    "Start an empty column with a high card, so that a long sequence can grow on it.",
    "Keep the foundations level. A card sent up early may be missed as a place for another.",
  ],
  questions: [
    [
      "Can every deal be won?",
      "With four cells, very nearly. Of the classic deals 1 to 32,000, only number 11982 cannot.",
    ],
    [
      "Are the deal numbers the usual ones?",
      "Yes. They are Microsoft FreeCell’s, so a number gives the same cards here as in most other programs.",
    ],
    [
      "Why will my sequence not move?",
      "There is too little room to shift it one card at a time. Tap it, and the table says how many cards can move. Free a cell or empty a column first.",
    ],
    [
      "Why did a card go up by itself?",
      "No card left in play could need to lie on it. Undo takes it back together with your move.",
    ],
    ["How is the score kept?", "Turn it on in Settings. Each card on a foundation scores 10."],
  ],
};

export const words: Record<string, GameWords> = {
  freecell: {
    name: "FreeCell",
    blurb: "Every card in sight, and nearly every deal winnable",
    options: {
      cells: {
        label: "Free cells",
        values: { 1: "1", 2: "2", 3: "3", 4: "4" },
        inTitle: { 1: "1 cell", 2: "2 cells", 3: "3 cells", 4: "4 cells" },
      },
    },
    guide,
    lessons: {
      aim: "Build four piles from ace to king, one for each suit. Every card is in sight.",
      "to-cell": "A free cell holds any one card, out of the way. Tap the lit card, or drag it.",
      "to-column": "Columns go down in alternating colours. Tap the lit card.",
      "from-cell": "A card leaves its cell as soon as it has a place. Keep cells free.",
      sequence: "Cards in order move together, if there are enough free cells.",
      "to-empty-column": "An empty column takes any card.",
    },
  },
};
