/** Every word that the page shows or speaks. A translation is a copy of this folder's files. */
import type { Card, GameName, GameRecord, Move, Variant } from "../engine/types";
import { cardName, count, LOCALE, number } from "./en-cards";
import { backup, devices, fork } from "./en-devices";
import { options, game as wordsOf } from "./en-games";
import { refusal } from "./en-refusals";
import { keys, speech, stockLeft } from "./en-speech";

function time(seconds: number): string {
  const whole = Math.floor(seconds);
  const pad = (part: number) => `${part % 60}`.padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(whole)}`;
}

const GRADES = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  winnable: "Winnable",
};

/** A day as YYYY-MM-DD, which is the same day in every time zone. */
const date = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });
const shortDay = (day: string) => date(day, { day: "numeric", month: "short" });

const progress = (moves: number, seconds: number) => `${count(moves, "move")}, ${time(seconds)}`;

const WHERE = {
  device: "on another device",
  file: "by the imported file’s account",
  unknown: "in another tab or on another device",
};
type Where = keyof typeof WHERE;
const ended = (won: boolean, where: Where) => `${won ? "won" : "given up"} ${WHERE[where]}`;

export const text = {
  locale: LOCALE,
  product: "Upcard",
  pageTitle: (game: GameName) => `${wordsOf(game).name} · Upcard solitaire`,
  game: wordsOf,
  speech,
  keys,
  devices,
  fork,
  backup,

  number,
  time,
  options,
  cardName,
  shortDay,
  grades: GRADES,
  origin: ({ daily, difficulty }: { daily?: string; difficulty?: keyof typeof GRADES }) =>
    daily ? `Daily, ${shortDay(daily)}` : difficulty && GRADES[difficulty],
  none: "–",
  percent: (share: number) => share.toLocaleString(LOCALE, { style: "percent" }),
  rankIndex: (rank: string) => (rank === "T" ? "10" : rank),
  moves: (moves: number) => count(moves, "move"),
  points: (points: number) => count(points, "point").replace("-", "−"),
  money: (score: number) => `${score < 0 ? "−" : ""}$${number(Math.abs(score))}`,
  variant: (variant: Variant) => `${wordsOf(variant.game).name}, ${options(variant).toLowerCase()}`,
  deal: (deal: number | Card[]) => (typeof deal === "number" ? `Deal ${deal}` : "Custom deal"),
  progress,
  /** Just after a restart, by the moves that can be redone. */
  progressOf: (save: { record: GameRecord; undone: Move[]; seconds: number }) =>
    progress(save.record.moves.length || save.undone.length, save.seconds),
  refusal,
  stockLeft,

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
    noMoreMoves: "No more moves",
    nothingHelps: "No move that helps is in sight.",
    restarted: "Back at the deal.",
    replaced: (givenUp: boolean) =>
      givenUp ? "You gave up the last game." : "You left the last game.",
    broughtBack: "Your last game is back, as you left it.",
    wonByLeaving: "The last game had only its finish left, so it counts as a win.",
    ended: {
      gone: (won: boolean, where: Where) => `The game that was here was ${ended(won, where)}.`,
      putAway: () => "The game that was here was replaced in another tab.",
      playOn: (won: boolean, where: Where) =>
        `This game was ${ended(won, where)}. You can play on, ${won ? "but it counts only once" : "and a win would still count"}.`,
    },
    tooManyMoves: "This game has reached its limit of 20,000 moves. Undo or restart to go on.",
    noLists: "The list of winnable deals could not be loaded. Random deals still work.",
    noGame: (game: GameName) =>
      `${wordsOf(game).name} did not arrive. Check the connection and try again.`,
    noEngine: (cause: "browser" | "connection" | "fault", detail: string) =>
      ({
        browser:
          "This browser has WebAssembly switched off, as in Lockdown Mode, and the game needs it.",
        connection: "Part of the game did not arrive. Check the connection and try again.",
        fault: `The game could not start in this browser: ${detail.slice(0, 160)}`,
      })[cause],
    notSaving:
      "This browser’s storage is full or blocked. You can play on, but the game is not being saved.",
    resultsOutOfReach: "This browser would not open its storage, so older results may be missing.",
    resultsSkipped: (results: number) =>
      `${count(results, "stored result")} could not be read, and will be kept but not counted.`,
    resultsNewer: (results: number) =>
      `${count(results, "result")} from a newer Upcard will be kept untouched, but not counted here.`,
    keptNewer: "A saved game comes from a newer Upcard. It is kept untouched for that one to open.",
    setAside: {
      damaged: "Some saved data was damaged. It has been set aside, not deleted.",
      newer: "Some saved data comes from a newer Upcard. It has been set aside, not deleted.",
    },
    badLink(field: string, value: string): string {
      const shown = `“${value.slice(0, 24)}”`;
      const causes: Record<string, string> = {
        game: `there is no game called ${shown}`,
        record: "it is damaged",
        moves: "one of its moves is not legal",
        deal: `${shown} is not a deal number from 1 to 4294967295`,
      };
      return `That link could not be opened: ${causes[field] ?? `that game has no ${field} ${shown}`}.`;
    },
  },

  newGame: {
    title: "New game",
    game: "Game",
    cards: "Deal",
    random: "Random",
    difficulty: "Difficulty",
    number: "Deal number",
    anyNumber: "Any",
    badNumber: "A deal number is a whole number from 1 to 4294967295.",
    cost: {
      loss: (game: GameName, progress: string) =>
        `Dealing gives up your ${wordsOf(game).name} game (${progress}).`,
      win: (game: GameName, progress: string) =>
        `Your ${wordsOf(game).name} game (${progress}) has only its finish left, and will count as a win.`,
      replay: (game: GameName, progress: string) =>
        `Dealing ends your ${wordsOf(game).name} replay (${progress}). That game is already counted.`,
    },
    deal: "Deal",
    resume: "Continue that game",
    restart: "Restart this deal",
  },

  giveUp: {
    title: { loss: "Give up this game?", win: "Finish this game?", replay: "Leave this replay?" },
    explain: {
      loss: (deal: string, game: GameName, progress: string) =>
        `${deal} would replace your ${wordsOf(game).name} game in progress (${progress}).`,
      win: (deal: string, game: GameName, progress: string) =>
        `${deal} would replace your ${wordsOf(game).name} game (${progress}), which has only its finish left and will count as a win.`,
      replay: (deal: string, game: GameName, progress: string) =>
        `${deal} would replace your ${wordsOf(game).name} replay (${progress}).`,
    },
    keep: "Keep playing",
    proceed: { loss: "Give up and deal", win: "Finish and deal", replay: "Leave and deal" },
  },

  switcher: {
    title: "Games",
    inProgress: (options: string, progress: string, replay: boolean) =>
      `${options} · ${replay ? "replay, " : ""}${progress}`,
    others: "Also in progress",
    record: (won: number, played: number) => `Won ${number(won)} of ${number(played)}`,
  },

  won: {
    title: "You won",
    time: "Time",
    moves: "Moves",
    streak: "Streak",
    score: "Score",
    bestTime: "Your best time yet",
    fewestMoves: "Your fewest moves yet",
    longestRun: "Your longest run of days yet",
    daily: (day: string) => `The daily deal of ${shortDay(day)}`,
    shared: (day: string, variant: string, progress: string, run: number, helped: boolean) =>
      `I won Upcard’s daily deal of ${shortDay(day)} (${variant}): ${progress}${helped ? ", with the coach" : ""}.${run > 1 ? ` ${run} days in a row.` : ""}`,
    helped: "With the solver’s help",
    wonBefore: "A deal that you had won before",
    replay: "A replay. This game was already counted",
    again: "Play again",
  },

  paused: { title: "Paused", resume: "Resume" },

  share: {
    title: "Share this deal",
    explain: "Anyone who opens this link gets the same cards.",
    withMoves: "Share with my moves",
    gameTitle: "Share this game",
    explainGame: "The link and the file hold every move, and open on a timeline.",
    saveFile: "Save as a record file",
    link: "Link",
    copy: "Copy link",
    resultTitle: "Share your result",
    copyResult: "Copy result",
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
    randomRate: "Random deals",
    winnableRate: "Winnable deals",
    vegasTotal: "Vegas total",
    markedWins: "Marked wins",
    explainMarked:
      "Wins with the solver’s help, and of deals won before, are marked and set no records.",
    weeklyRate: "Win rate by week",
    weeklyTime: "Typical winning time by week",
    point: (day: string, series: string, value: string) =>
      `Week of ${shortDay(day)}, ${series}: ${value}`,
    medianTime: "Median time",
    noWins: "Win a game to set a time.",
  },

  settings: {
    title: "Settings",
    choices: {
      table: { label: "Table", values: { green: "Green", dark: "Dark", light: "Light" } },
      suits: { label: "Suits", values: { pink: "Pink", red: "Classic red", four: "Four colours" } },
      back: {
        label: "Card backs",
        values: { navy: "Navy", rose: "Rose", forest: "Forest", sunset: "Sunset" },
      },
      speed: {
        label: "Animation",
        values: { normal: "Normal", slow: "Slow", fast: "Fast", off: "None" },
      },
    },
    switches: {
      largeIndices: "Extra-large indices",
      leftHanded: "Left-handed layout",
      stockAtTop: "Stock at the top on an upright phone",
      tapTwice: "Tap, then tap the place",
      autoUp: "In Klondike, send up cards that nothing can need",
      sounds: "Play sounds",
      score: "Keep score",
      vegasTotal: "Carry the Vegas score from game to game",
      hideCounters: "Hide the clock and score",
      lamp: "“Still winnable?” lamp (games with it set no records)",
      deadEnds: "Say when no moves are left",
      letterKeys: "Letter keys work away from the table too",
    },
  },

  coach: {
    title: "Coach",
    sees: "The coach sees the hidden cards.",
    costs: "The coach sees the hidden cards, so a game that it helps sets no records.",
    takeBackCosts: "After “Take me back”, this game sets no records.",
    looking: "The coach is looking…",
    lamp: "Lamp",
    useLamp: "Use the lamp",
    ask: "Can I still win?",
    winningMove: "Winning move",
    showMe: "Show me",
    takeBack: "Take me back",
    playIt: "Play it",
    verdicts: {
      thinking: "Looking…",
      winnable: "Still winnable",
      won: "Won",
      spoilt: "No longer winnable",
      hopeless: "This deal cannot be won",
      unwinnable: "Cannot be won from here",
      unknown: "Not known",
    },
    answers: {
      winnable: "Yes, this game can still be won.",
      unwinnable: "This game cannot be won from here.",
      spoilt: "This game can no longer be won.",
      hopeless: "This deal could never be won. No move of yours lost it.",
      unknown: "The solver could not decide this position.",
    },
    keepsTheWin: (winning: string) => `Seeing the hidden cards: ${winning} keeps the win.`,
    lostBy: (losing: string, winning: string) =>
      `The game was lost here, by ${losing}. Instead, ${winning} wins.`,
    lostBetween: (first: number, last: number, winning: string) =>
      `From here, ${winning} wins. The game was lost between moves ${first} and ${last}; the solver could not decide where.`,
    lostSomewhere: (last: number) =>
      `The game was lost by move ${last}. The solver could not decide whether it was winnable before that.`,
    pause: "Pause",
    play: "Play",
    step: "Step",
    speed: (times: number) => `Speed ${times}×`,
    stop: "Stop showing",
  },

  review: {
    title: "Review",
    timeline: "Timeline",
    previous: "Previous move",
    next: "Next move",
    playOn: "Play from here",
    close: "Close review",
    at: (made: number, moves: number, last: string | undefined) =>
      last ? `Move ${made} of ${moves}: ${last}` : "The deal",
    findings: {
      won: "This game was won.",
      winnable: "It could still be won when it ended.",
      unknown: "Not known",
      thinking: "Looking…",
      atStake: "Ask the coach? Your game on this deal would set no records",
      noCoach: "",
    },
    never: "This deal could never be won.",
    lostAt: (made: number) => `Lost at move ${made}`,
    lostBetween: (first: number, last: number) => `Lost between moves ${first} and ${last}`,
    lostSomewhere: (last: number) => `Lost by move ${last}, perhaps from the deal`,
  },

  history: {
    title: "History",
    empty: "Finished games appear here.",
    more: "Show more",
    outcome: (won: boolean, setAside: boolean, variant: string) =>
      `${setAside ? "Other line" : won ? "Won" : "Given up"} · ${variant}`,
    when: (moment: string) =>
      new Date(moment).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" }),
    helped: "Helped",
    wonBefore: "Won before",
    open: "Open a record file",
    inFile: (name: string) => `In ${name}`,
    firstOnly: (records: number) => `Only the first ${records} records are listed.`,
    refused: {
      empty: "That file holds no record.",
      not_text: "That file is not text. A record file is JSON.",
      too_large: "That file is over the size limit.",
      damaged_backup: "That file is a backup, but it is cut short or damaged.",
    },
    reading: "Reading the file…",
    noReader: "The file reader did not load. Check the connection and try again.",
    isBackup: "That file is a backup of results and games, not a record to review.",
    importIt: "Import it",
    assumed: "This file does not say how many cards are drawn.",
    badRecord: (cause: string) => `Could not be read: ${cause}.`,
  },

  daily: {
    title: "Daily deal",
    calendar: "Calendar",
    short: "Today",
    button: (today: "new" | "begun" | "won" | undefined, streak: number) =>
      `Today’s deal${today ? `: ${{ new: "not played yet", begun: "begun", won: "won" }[today]}` : ""}${streak ? `. ${count(streak, "day")} in a row` : ""}`,
    today: "Play today’s deal",
    earlier: "Previous month",
    later: "Next month",
    streak: "Days in a row",
    longestStreak: "Best run",
    daysWon: "Days won",
    month: (day: string) => date(day, { month: "long", year: "numeric" }),
    weekday: (day: string) => date(day, { weekday: "narrow" }),
    day: (day: string, won: boolean) => `${date(day, { dateStyle: "long" })}${won ? ", won" : ""}`,
  },

  rules: {
    title: (game: GameName) => `How to play ${wordsOf(game).name}`,
    recall: "Teach me on the table",
    next: "Next",
    skip: "Skip tips",
    moving: "Moving cards",
    options: "Options",
    tips: "Tips",
    questions: "Common questions",
  },
};
