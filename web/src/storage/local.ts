/** localStorage, which never throws here. Writes are synchronous, so a reload cannot outrun one. */
import { notify } from "../kit/notices";
import { text } from "../text/text";

const PREFIX = "upcard.";

/** What could not be stored, kept for as long as the page is open. */
const unstored = new Map<string, string>();
let warned = false;

export function read(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** False if the value will not outlast the page. */
export function write(key: string, value: unknown): boolean {
  const content = typeof value === "string" ? value : JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, content);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, content);
    if (!warned) notify(text.notices.notSaving, { lasting: true });
    warned = true;
    return false;
  }
}

export function remove(key: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

export function keys(kind: string): string[] {
  const found = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
    }
  } catch {
    // Blocked storage lists nothing.
  }
  return [...found].filter((key) => key.startsWith(`${kind}.`));
}

/** Moves what this version cannot read out of the way. It is never deleted. */
export function setAside(key: string, why: "damaged" | "newer"): void {
  const content = read(key);
  if (content === null) return;
  const aside = `aside.${Date.now()}.${key}`;
  if (write(aside, content)) remove(key);
  else remove(aside);
  notify(text.notices.setAside[why], { lasting: true });
}

function parse(key: string): unknown {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}

/** Reads a versioned value that the page will write over. A damaged or newer one is set aside. */
export function load<Value>(
  key: string,
  version: number,
  sound: (value: unknown) => value is Value,
): Value | null {
  const value = parse(key);
  const newer = Number(Object(value).version) > version;
  if (!newer && sound(value)) return value;
  setAside(key, newer ? "newer" : "damaged");
  return null;
}

/** Reads a save or a result. A newer one stays where the release that wrote it will look. */
export function loadInPlace<Value>(
  key: string,
  isNewer: (value: unknown) => boolean,
  sound: (value: unknown) => value is Value,
): Value | null {
  const value = parse(key);
  if (isNewer(value)) {
    if (firstTime(key)) notify(text.notices.keptNewer, { lasting: true });
  } else if (sound(value)) return value;
  else setAside(key, "damaged");
  return null;
}

export function newer(kind: string, isNewer: (value: unknown) => boolean): { id: string }[] {
  return keys(kind).map(parse).filter(isNewer) as { id: string }[];
}

export const wasSaid = (about: string): boolean => read(`said.${about}`) !== null;
export const unsay = (about: string): void => remove(`said.${about}`);

/** True only once on this device, for things that are said once. */
export function firstTime(about: string): boolean {
  const first = !wasSaid(about);
  if (first) write(`said.${about}`, { version: 1 });
  return first;
}

/** Tells of changes made by other tabs. */
export function onChange(listener: (key: string) => void): void {
  window.addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
