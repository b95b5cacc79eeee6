// Runs in the page before its own scripts, and times it from the outside.

/** The moment after the next frame has been styled, laid out and painted, ahead of other tasks. */
const afterPaint = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() =>
      scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" }),
    ),
  );

const appears = (selector) =>
  new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      watch.disconnect();
      resolve(afterPaint());
    });
    watch.observe(document, { subtree: true, childList: true });
  });

const tick = () => new Promise((resolve) => setTimeout(resolve));
const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
let frameTimes = null;

window.probes = {
  loaded: appears("[data-card]").then((shown) => ({ shown })),

  /** A later visit leaves the courts' figures and the backs' pattern to its second frame. */
  adorned: appears("#art-edge"),

  /** The counters are drawn once the engine has opened the game. */
  started: appears(".moves").then((running) => {
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return { running, bytes: files.reduce((sum, file) => sum + file.transferSize, 0) };
  }),

  appears: (selector) =>
    new Promise((resolve) => {
      const look = () =>
        document.querySelector(selector) ? resolve() : requestAnimationFrame(look);
      look();
    }),

  /** Counts frames from the first one of the new deal. */
  async dealAgain() {
    const old = document.querySelector(".card");
    document.querySelector("dialog .primary").click();
    while (old.isConnected) await tick();
    await afterPaint();
    probes.startFrames();
  },

  startFrames() {
    frameTimes = [];
    const note = (time) => frameTimes?.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  },

  stopFrames() {
    const times = frameTimes;
    frameTimes = null;
    return times.slice(1).map((time, index) => time - times[index]);
  },

  /** Each game asks for a hint, draws, and tries every pile, twelve times over. */
  async playGames(games) {
    for (let game = 0; game < games; game++) {
      for (let round = 0; round < 12; round++) {
        press("h");
        press("d");
        for (const top of document.querySelectorAll('#handles [id$="-0"]')) top.click();
        while (document.querySelector("[data-busy]")) await tick();
      }
      await afterPaint();
      press("n");
      await probes.appears("dialog .primary");
      document.querySelector("dialog .primary").click();
      await afterPaint();
      await tick();
    }
  },

  fileResults: (results) =>
    new Promise((resolve) => {
      indexedDB.open("upcard").onsuccess = ({ target: { result: database } }) => {
        const filing = database.transaction("results", "readwrite");
        for (const result of JSON.parse(results)) filing.objectStore("results").put(result);
        filing.oncomplete = () => resolve();
      };
    }),

  async openStatistics() {
    const [began, drawn] = [performance.now(), appears(".chart")];
    [...document.querySelectorAll("button")]
      .find((each) => each.textContent.includes("Statistics"))
      .click();
    return (await drawn) - began;
  },
};

// The stock answers to the press or its key, and a card to the release.
let onStock = false;
for (const type of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(type, (event) => {
    if (type === "pointerdown") onStock = !!event.target.closest('[data-pile="stock"]');
    const answers = event.key
      ? event.key === "d"
      : type === (onStock ? "pointerdown" : "pointerup");
    if (!event.isTrusted || !answers) return;
    performance.mark("tap", { startTime: event.timeStamp });
    requestAnimationFrame(() => performance.mark("frame"));
  });
}
