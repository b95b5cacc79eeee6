/** Has the service worker keep the page on the device, where the browser offers one. */
import { ROOT } from "../kit/root";
import { text } from "../text/text";

const MS_BETWEEN_UPDATES = 3_600_000;

export function goOffline(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  // Refused in some private windows. The game then simply needs the network to start.
  register(navigator.serviceWorker).catch(() => {});
}

async function register(workers: ServiceWorkerContainer): Promise<void> {
  const registration = await workers.register(`${ROOT}sw.js?language=${text.language}`);
  // This script's hashed name tells the worker which release the tab needs kept.
  const report = () => registration.active?.postMessage(import.meta.url);
  workers.addEventListener("controllerchange", report);
  report();
  coverAddressWithoutSlash(workers, registration.scope).catch(() => {}); // it fails offline

  const update = () => registration.update().catch(() => {}); // it fails offline
  // Chromium puts off its own check until the worker is quiet, which a short visit may never be.
  if (workers.controller) void update();
  // An installed app may stay open for weeks.
  let checked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < MS_BETWEEN_UPDATES) return;
    checked = Date.now();
    void update();
  });
}

/** `/cards` lies outside the scope `/cards/`. docs/offline.md says what each host allows. */
async function coverAddressWithoutSlash(
  workers: ServiceWorkerContainer,
  folder: string,
): Promise<void> {
  if (new URL(folder).pathname === "/") return;
  const scope = folder.slice(0, -1);
  // This leaves the host's redirect in the browser's cache.
  await fetch(scope, { redirect: "manual" });
  const script = `${folder}sw.js`;
  const { headers } = await fetch(script, { method: "HEAD" });
  if (headers.has("Service-Worker-Allowed")) await workers.register(script, { scope });
}
