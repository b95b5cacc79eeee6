/** Calendar days, as YYYY-MM-DD or as a count since 1970. Only `localDay` knows the time zone. */

const DAY = 86_400_000;

export const dayNumber = (day: string): number => Date.parse(day) / DAY;
export const dayAt = (number: number): string => new Date(number * DAY).toISOString().slice(0, 10);

/** The number of the day on the player's calendar at this moment. */
export const localDay = (moment = new Date()): number =>
  Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY;

/** Weeks start on Monday, and day 0 was a Thursday. */
export const weekOf = (day: number): number => Math.floor((day + 3) / 7);
export const mondayOf = (week: number): number => week * 7 - 3;
