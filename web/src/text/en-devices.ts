/** Linking devices, and backups. Part of the catalogue in en.ts. */
import type { GameName } from "../engine/types";
import { count, LOCALE } from "./en-cards";
import { game as wordsOf } from "./en-games";

export const devices = {
  title: "Devices and backup",
  explain:
    "Linked devices share results, streaks and games in progress, with no e-mail and no password. Nothing is sent to the server until you link one.",
  invited:
    "This code shares this device’s results and games with the device that showed it. Use it only if that one is yours.",
  states: {
    sharing: "Sharing with your other devices…",
    shared: "This device is linked, and up to date.",
    alone: "No other device is linked yet.",
    split: "This device is linked. One game went two ways, and waits for your choice.",
    closed: "This browser would not open its storage, so nothing is being shared.",
    away: "The server is out of reach. Everything is saved here, and can be shared later.",
    full: "The server has no more room for you. Everything is still saved here.",
  },
  undone: {
    link: "Nothing was linked",
    unlink: "Nothing was unlinked",
    delete: "Nothing was deleted",
  },
  unreached: (undone: string) => `${undone}: the server did not answer. Try again later.`,
  link: "Link a device",
  picture: "QR code for the other device",
  howToUse: (address: string) =>
    `Scan this, or open ${address} on the other device and type the code. It works once, for ten minutes.`,
  onlyThisComputer:
    "Only this computer can open that address. Start Upcard with --host 0.0.0.0, open the address that it prints on the other device, and type the code there.",
  code: "Code from another device",
  codeShort: "Code",
  join: "Use code",
  wrongCode: "That code is wrong, used or older than ten minutes.",
  tooOften: "Too many tries. Wait a few minutes.",
  tooManyDevices: "Too many devices are linked. Unlink one first.",
  thisDevice: "This device",
  otherDevice: "Another device",
  since: (moment: string) =>
    `Linked ${new Date(moment).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" })}`,
  unlink: "Unlink",
  unlinkThis: "Unlink this",
  unlinkedElsewhere: "This device is no longer linked. Its own results and games are still here.",
  delete: "Delete my data from the server",
  confirmDelete:
    "This unlinks every device and deletes all that the server holds. Each device keeps its own copy.",
  keep: "Keep it",
  deleteNow: "Delete it",
  gameWaiting: (game: GameName) =>
    `Your ${wordsOf(game).name} game from another device has arrived.`,
  goOn: "Continue it",
};

export const fork = {
  title: "Choose a line",
  notice: "One game was continued differently on two devices.",
  choose: "Choose",
  explain: (variant: string) =>
    `${variant} went two ways. Which do you want to go on with? The other stays in the history.`,
  settled: "That has been settled on another device.",
  mine: "This device’s line",
  theirs: "The other device’s line",
  line: (progress: string, last: string | undefined) =>
    last ? `${progress}, ending with ${last}` : progress,
};

export const backup = {
  title: "In a file",
  alone: "Backup",
  explain:
    "Results, games in progress and settings, with no server. Importing adds to what is here.",
  export: "Export everything",
  import: "Import",
  csv: "History as CSV",
  checking: (percent: number) => `Checking the games… ${percent}%`,
  imported(added: { results: number; games: number; lines: number; newer: number }): string {
    const { results, games, lines, newer } = added;
    const said = [
      results + games &&
        `Added ${count(results, "result")} and ${count(games, "game")} in progress.`,
      lines &&
        `${count(lines, "game")} had gone another way here, so the file’s moves went to History.`,
      newer &&
        `Kept ${count(newer, "item")} from a newer Upcard, untouched, for when this one is updated.`,
    ];
    return said.filter(Boolean).join(" ") || "Every result and game in that file is already here.";
  },
  notExported:
    "Nothing was saved: this browser would not open its storage. Try again, or reload the page.",
  unsafe: "This browser may clear your results if you stay away for a week.",
  how: "Keep them",
  ways: (linking: boolean) =>
    `This browser has not promised to keep your results: Safari, for one, clears them after a week away. To keep them, add Upcard to the home screen${linking ? ", link a device," : ""} or export a file.`,
  holdsGames: "That file holds games to review, not a backup.",
  openInHistory: "Open it in History",
  refused: (cause: string) => `Nothing was imported: ${cause}.`,
  faults: {
    empty: "the file is empty",
    not_text: "the file is not an Upcard export",
    damaged_backup: "the file is cut short, or is not JSON",
    noGames: "part of Upcard did not arrive. Check the connection",
    closed: "this browser would not open its storage",
    newer: "the file comes from a newer Upcard",
    too_large: "the file is over 200 MB",
    noRoom: "this browser’s storage is full or blocked",
    part: (name: string) => `its “${name}” part is missing or damaged`,
    result: (number: number, cause: string) => `result ${number}: ${cause}`,
    game: (number: number, cause: string) => `game in progress ${number}: ${cause}`,
    damaged: "a field is missing or damaged",
    notWon: "it is marked as won, but its moves do not win",
  },
};
