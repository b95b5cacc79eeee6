/** Files that the player saves and opens. */

export function download(name: string, content: string, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file's text, whether it was saved as UTF-8 or as UTF-16. */
export async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  let encoding = "utf-8";
  if (first === 0xfe || first === 0) encoding = "utf-16be";
  else if (first === 0xff || second === 0) encoding = "utf-16le";
  return new TextDecoder(encoding).decode(bytes);
}
