import type { Plugin } from "vite";

// That of server/http/headers.py, less frame-ancestors, which only a header may carry. A test compares them.
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Confines the page to its own origin on hosts that send no such header. */
export function policy(): Plugin {
  return {
    name: "policy",
    apply: "build", // Vite's development server writes styles inline
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset[^>]*>/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
      ),
  };
}
