/** The languages, by the code that names their file and begins their pages' addresses. */

export const LANGUAGES = {
  en: { locale: "en", name: "English" },
  es: { locale: "es", name: "Español" },
  pt: { locale: "pt-BR", name: "Português" },
  fr: { locale: "fr", name: "Français" },
  de: { locale: "de", name: "Deutsch" },
  ja: { locale: "ja", name: "日本語" },
};

export type Language = keyof typeof LANGUAGES;

export const CODES = Object.keys(LANGUAGES) as Language[];

/**
 * A page's own language, or at the root the player's choice, or else the browser's. The build also
 * writes this into a script of its own, so it uses nothing from outside itself.
 */
export function chooseLanguage(codes: string[]): string {
  const { dataset } = document.documentElement;
  let chosen: unknown;
  try {
    chosen = JSON.parse(localStorage.getItem("upcard.settings") ?? "{}").language;
  } catch {
    // Blocked or damaged storage holds no choice.
  }
  const wanted = [dataset.language, chosen, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wanted.map(String).find((code) => codes.includes(code)) ?? "en";
}

/** A page's address from the root. The root itself has no language, and English no folder. */
export const pathTo = (language: Language, game?: string): string =>
  `${language === "en" ? "" : `${language}/`}${game ? `${game}/` : ""}`;
