/** The address of this copy of Upcard. Its pages lie at several depths, and its scripts in assets/. */
export const ROOT = new URL("..", import.meta.url.toString()).href;
