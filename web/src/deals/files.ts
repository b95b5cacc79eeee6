/** Each list's address. They are many, so this is fetched only with the first list. */
export interface PackedList {
  first: number;
  marks: string;
}

export const FILES = import.meta.glob<PackedList>("./*/*.json", { import: "default" });
