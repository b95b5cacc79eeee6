/** Random values that also work over plain HTTP, where crypto.randomUUID is absent. */

export function randomDeal(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] || 1;
}

/** A version 4 UUID. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16)).map((byte, index) => {
    if (index === 6) return (byte & 0x0f) | 0x40;
    return index === 8 ? (byte & 0x3f) | 0x80 : byte;
  });
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
