/** The history as CSV. The column names are a format, so they are not translated. */
import { moveCount, type Result } from "../../storage/results";

const COLUMNS: Record<string, (result: Result) => unknown> = {
  finished_at: (result) => result.finished_at,
  game: ({ record }) => record.game,
  draw: ({ record }) => record.draw,
  redeal: ({ record }) => record.redeal ?? "keep",
  deal: ({ record }) => [record.deal].flat().join(" "),
  outcome: (result) => (result.set_aside ? "set aside" : result.won ? "won" : "given up"),
  seconds: (result) => result.seconds,
  moves: moveCount,
  daily: (result) => result.daily,
  difficulty: (result) => result.difficulty,
  helped: (result) => !!result.helped,
  id: (result) => result.id,
  game_id: (result) => result.game_id,
};

/** A spreadsheet would run a cell that starts like a formula, even in quotes. */
function cell(value: unknown): string {
  const plain = `${value ?? ""}`.replace(/^(?=\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r\n])/, "'");
  return /[",;\s]/.test(plain) ? `"${plain.replaceAll('"', '""')}"` : plain;
}

export function historyCsv(results: Result[]): string {
  const rows = results.map((result) =>
    Object.values(COLUMNS).map((column) => cell(column(result))),
  );
  return [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}
