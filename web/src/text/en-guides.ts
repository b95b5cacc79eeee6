/** What a game's words consist of, and the lines that several rules pages share. */

export interface Guide {
  aim: string;
  rules: string[];
  moving: string[];
  /** What its options change. */
  options: string[];
  tips: string[];
  questions: [question: string, answer: string][];
}

export interface OptionWords {
  label: string;
  /** Each value's name as a choice. An option that is left out has the value "null". */
  values: Record<string, string>;
  /** Each value's name in a game's title, where that differs. "" leaves it out. */
  inTitle?: Record<string, string>;
}

export interface GameWords {
  name: string;
  blurb: string;
  options: Record<string, OptionWords>;
  guide: Guide;
  /** Prompts for a first game: its "aim", and the topics that features/guides/lessons.ts names. */
  lessons: Record<string, string>;
}

export const DRAW_WORDS: OptionWords = {
  label: "Cards drawn",
  values: { 1: "Draw 1", 3: "Draw 3" },
};

export const STOCK =
  "Tap the stock to turn cards onto the waste. Only the top waste card can be played. When the stock runs out, tap its empty spot to go through it again, as often as you like.";
export const UNDO = "Undo goes all the way back to the deal, and the light bulb suggests a move.";
export const DRAW_3_TIP =
  "In draw 3, playing a waste card changes what the next pass shows. Use that to reach a buried card, and do not play every card that you can.";
