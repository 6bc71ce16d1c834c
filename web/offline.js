// Installing the site for use offline, and taking up a new version of it.

/**
 * Call before the first await: a new worker may take over at any moment.
 * @param {() => void} reload
 */
function watchForUpdates(reload) {
  if (!BUILD.app || !navigator.serviceWorker) return;
  let isInUse = false;
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, () => (isInUse = true), { capture: true, once: true });
  }
  let isInstalled = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (!isInstalled) isInstalled = true;
    else if (isInUse) byId("update").hidden = false;
    else reload();
  });
  byId("reload").onclick = reload;
  byId("later").onclick = () => {
    byId("update").hidden = true;
    currentCanvas()?.focus();
  };
}

/** Call once the app is running, so that the book's download does not hold it up. */
async function installOffline() {
  if (!BUILD.app) return;
  try {
    const registration = await navigator.serviceWorker.register("worker.js");
    // An installed app can stay open for weeks without a visit.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  } catch {
    // Over plain HTTP, or with storage blocked, the site still works while it is online.
  }
}
