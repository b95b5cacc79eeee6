/** Every word that the page shows or speaks. A translation is a copy of this folder's files. */
import type { Card, GameName, Refusal, Variant } from "../engine/types";
import { guides } from "./en-guides";

const LOCALE = "en";

const GAMES: Record<GameName, string> = {
  klondike: "Klondike",
  osmosis: "Osmosis",
  peek: "Peek",
  bridesmaids: "Bridesmaids",
};
const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

const rankName = (rank: string) => RANKS[rank] ?? rank;
const suitName = (card: Card) => SUITS[card.charAt(1)];
const aRank = (rank: string) => `${rank === "A" || rank === "8" ? "an" : "a"} ${rankName(rank)}`;
const cardName = (card: Card) => `${rankName(card.charAt(0))} of ${suitName(card)}`;
const number = (value: number) => value.toLocaleString(LOCALE);
const count = (value: number, one: string) => `${number(value)} ${one}${value === 1 ? "" : "s"}`;

function time(seconds: number): string {
  const whole = Math.floor(seconds);
  const pad = (part: number) => `${part % 60}`.padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(whole)}`;
}

const options = ({ draw, redeal }: Variant) =>
  `Draw ${draw}${redeal === "shuffle" ? ", reshuffled" : ""}`;

export const text = {
  locale: LOCALE,
  product: "Upcard",
  pageTitle: (game: GameName) => `${GAMES[game]} · Upcard solitaire`,
  games: GAMES,
  gameBlurbs: {
    klondike: "The classic solitaire",
    osmosis: "Ranks seep down, row by row",
    peek: "Osmosis with open reserves",
    bridesmaids: "Osmosis with only a stock",
  } satisfies Record<GameName, string>,
  guides,

  number,
  time,
  options,
  cardName,
  none: "–",
  percent: (share: number) => share.toLocaleString(LOCALE, { style: "percent" }),
  rankIndex: (rank: string) => (rank === "T" ? "10" : rank),
  moves: (moves: number) => count(moves, "move"),
  draw: (draw: number) => `Draw ${draw}`,
  variant: (variant: Variant) => `${GAMES[variant.game]}, ${options(variant).toLowerCase()}`,
  deal: (deal: number | Card[]) => (typeof deal === "number" ? `Deal ${deal}` : "Custom deal"),
  progress: (moves: number, seconds: number) => `${count(moves, "move")}, ${time(seconds)}`,
  refusal: (card: Card, [reason, rank]: Refusal) =>
    reason === "needs_rank_above"
      ? `The ${cardName(card)} needs ${aRank(rank)} in the row above.`
      : `The ${suitName(card)} need ${aRank(rank)} to start their row.`,

  buttons: {
    undo: "Undo move",
    undoShort: "Undo",
    redo: "Redo move",
    redoShort: "Redo",
    hint: "Hint",
    newGame: "New game",
    newGameShort: "New",
    menu: "Menu",
    finish: "Finish",
    restart: "Restart",
    dealAnother: "Deal another",
    close: "Close",
    dismiss: "Dismiss",
    reload: "Reload",
    pause: "Pause",
    switchGame: "Switch game",
    share: "Share",
  },

  notices: {
    nothingHelps: "No move that helps is in sight.",
    restarted: "Back at the deal. Redo brings your moves back.",
    tooManyMoves: "This game has reached its limit of 20,000 moves. Undo or restart to go on.",
    noEngine: "The game could not load. Check the connection and try again.",
    notSaving:
      "This browser’s storage is full or blocked. You can play on, but the game is not being saved.",
    resultsOutOfReach: "This browser would not open its storage, so older results may be missing.",
    resultsSkipped: (results: number) =>
      `${count(results, "stored result")} could not be read, and will be kept but not counted.`,
    setAside: {
      damaged: "Some saved data was damaged. It has been set aside, not deleted.",
      newer: "Some saved data comes from a newer Upcard. It has been set aside, not deleted.",
    },
    badLink(field: string, value: string): string {
      const shown = `“${value.slice(0, 24)}”`;
      const causes: Record<string, string> = {
        game: `there is no game called ${shown}`,
        draw: `that game has no draw ${shown}`,
        redeal: `that game has no redeal ${shown}`,
        deal: `${shown} is not a deal number from 1 to 4294967295`,
      };
      return `That link could not be opened: ${causes[field] ?? "it is damaged"}.`;
    },
  },

  newGame: {
    title: "New game",
    game: "Game",
    draw: "Cards drawn",
    redeal: "On redeal",
    redeals: { keep: "Keep order", shuffle: "Reshuffle" },
    number: "Deal number",
    anyNumber: "Random",
    badNumber: "A deal number is a whole number from 1 to 4294967295.",
    atStake: (game: GameName, progress: string) =>
      `Dealing gives up your ${GAMES[game]} game (${progress}).`,
    deal: "Deal",
    resume: "Continue that game",
    restart: "Restart this deal",
  },

  giveUp: {
    title: "Give up this game?",
    explain: (deal: string, game: GameName, progress: string) =>
      `${deal} would replace your ${GAMES[game]} game in progress (${progress}).`,
    keep: "Keep playing",
    proceed: "Give up and deal",
  },

  switcher: {
    title: "Games",
    inProgress: (options: string, progress: string) => `${options} · ${progress}`,
    others: "Also in progress",
  },

  won: {
    title: "You won",
    time: "Time",
    moves: "Moves",
    streak: "Streak",
    bestTime: "Your best time yet",
    again: "Play again",
  },

  paused: { title: "Paused", resume: "Resume" },

  share: {
    title: "Share this deal",
    explain: "Anyone who opens this link gets the same cards.",
    link: "Link",
    copy: "Copy link",
    copied: "Copied",
    copyByHand: "The link is selected: copy it from the box.",
  },

  menu: { title: "Menu", rules: "How to play", statistics: "Statistics" },

  statistics: {
    title: "Statistics",
    played: "Played",
    won: "Won",
    winRate: "Win rate",
    streak: "Streak",
    longestStreak: "Best streak",
    fewestMoves: "Fewest moves",
    bestTimes: "Best times",
    noWins: "Win a game to set a time.",
  },

  rules: {
    title: (game: GameName) => `How to play ${GAMES[game]}`,
    moving: "Moving cards",
    draws: "Draw 1 or draw 3",
    tips: "Tips",
    questions: "Common questions",
  },
};
