/** Has the service worker keep the page on the device, where the browser offers one. */
export function goOffline(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  // Refused in some private windows. The game then simply needs the network to start.
  navigator.serviceWorker.register("./sw.js").catch(() => {});
}
