// Keeps the app's files in IndexedDB. The app reads and writes a copy of them, as it cannot wait.

/** The key among the stamps of the latest commit's own. */
const LATEST = "";
/** The settings, for the splash screen. Other tabs also learn of a commit when this changes. */
const SETTINGS_KEY = "ugoki/settings";
/** What closing tabs had not committed yet is under keys that start with this. */
const UNSAVED_KEYS = "ugoki/unsaved/";
const OWN_UNSAVED_KEY = UNSAVED_KEYS + newStamp();
/** Progress 1 was kept in localStorage, where an older tab may still be saving it. */
const VERSION_1_FILES = ["progress.json", "progress.backup.json"];

/** @type {Map<string, string>} */
const storedTexts = new Map();
/** @type {Map<string, string>} */
let storedStamps = new Map();
/** @type {Map<string, string | undefined>} The writes of the save that is under way. */
const pendingWrites = new Map();
/** @type {Map<string, string>} The keys and texts of unsaved progress that this tab answers for. */
const unsavedCopies = new Map();
/** @type {Promise<unknown>} */
let lastTransaction = Promise.resolve();
let isStoragePersistent = false;
let hasAskedToPersist = false;

function newStamp() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * Returns undefined if localStorage is blocked or full.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withLocalStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * Runs one transaction after the last. Each opens the database anew, as Safari drops idle connections.
 * @param {IDBTransactionMode} mode
 * @param {(texts: IDBObjectStore, stamps: IDBObjectStore) => () => void} start Returns what to do on success.
 * @returns {Promise<void>}
 */
function transact(mode, start) {
  const run = () =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open("ugoki", 1);
      opening.onupgradeneeded = () => ["texts", "stamps"].forEach((name) => opening.result.createObjectStore(name));
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    }).then(
      (/** @type {IDBDatabase} */ database) =>
        new Promise((resolve, reject) => {
          const transaction = database.transaction(["texts", "stamps"], mode, { durability: "strict" });
          const finish = start(transaction.objectStore("texts"), transaction.objectStore("stamps"));
          transaction.oncomplete = () => resolve(finish());
          transaction.onabort = () => reject(transaction.error);
          database.close();
        }),
    );
  return (lastTransaction = lastTransaction.then(run, run));
}

/** Brings the copy up to date, reading only the files that have changed. */
function refreshStored() {
  return transact("readonly", (texts, stamps) => {
    const [names, values] = [stamps.getAllKeys(), stamps.getAll()];
    const [latest, changed] = [new Map(), new Map()];
    values.onsuccess = () => {
      names.result.forEach((name, index) => latest.set(String(name), values.result[index]));
      for (const [name, stamp] of latest) {
        if (name === LATEST || stamp === storedStamps.get(name)) continue;
        // A text that cannot be read stays empty, which the app takes for damage.
        changed.set(name, "");
        const reading = texts.get(name);
        reading.onsuccess = () => changed.set(name, String(reading.result));
        reading.onerror = (event) => event.preventDefault();
      }
    };
    return () => {
      for (const name of storedTexts.keys()) if (!latest.has(name)) storedTexts.delete(name);
      for (const [name, text] of changed) storedTexts.set(name, text);
      storedStamps = latest;
    };
  }).catch(() => {});
}

/** @param {string} name */
function readStored(name) {
  if (VERSION_1_FILES.includes(name)) return withLocalStorage((storage) => storage.getItem(`ugoki/${name}`)) ?? undefined;
  return pendingWrites.has(name) ? pendingWrites.get(name) : storedTexts.get(name);
}

/**
 * @param {string} name
 * @param {string | undefined} text With none, the file is removed.
 */
function writeStored(name, text) {
  if (VERSION_1_FILES.includes(name)) withLocalStorage((storage) => storage.setItem(`ugoki/${name}`, text ?? ""));
  else pendingWrites.set(name, text);
}

/** @param {string} folder */
function listStored(folder) {
  return [...storedTexts.keys()].filter((name) => name.startsWith(`${folder}/`));
}

/**
 * Writes nothing if another tab has committed since the copy was read: the app must merge first.
 * @returns {Promise<CommitOutcome>}
 */
async function commitStored() {
  const [basis, stamp, writes] = [storedStamps.get(LATEST), newStamp(), new Map(pendingWrites)];
  pendingWrites.clear();
  let isStale = false;
  try {
    await transact("readwrite", (texts, stamps) => {
      const latest = stamps.get(LATEST);
      latest.onsuccess = () => {
        isStale = latest.result !== basis;
        if (isStale || writes.size === 0) return;
        stamps.put(stamp, LATEST);
        for (const [name, text] of writes) {
          if (text === undefined) {
            texts.delete(name);
            stamps.delete(name);
          } else {
            texts.put(text, name);
            stamps.put(stamp, name);
          }
        }
      };
      return () => isStale || writes.size === 0 || afterCommit(writes, stamp);
    });
  } catch (error) {
    return /** @type {DOMException | null} */ (error)?.name === "QuotaExceededError" ? "full" : "blocked";
  }
  if (isStale) await refreshStored();
  return isStale ? "stale" : "saved";
}

/**
 * @param {Map<string, string | undefined>} writes
 * @param {string} stamp
 */
function afterCommit(writes, stamp) {
  storedStamps.set(LATEST, stamp);
  for (const [name, text] of writes) {
    if (text === undefined) {
      storedTexts.delete(name);
      storedStamps.delete(name);
    } else {
      storedTexts.set(name, text);
      storedStamps.set(name, stamp);
    }
  }
  withLocalStorage((storage) => {
    const settings = JSON.parse(storedTexts.get("progress-2.json") ?? "{}").data?.settings;
    storage.setItem(SETTINGS_KEY, JSON.stringify({ settings, stamp }));
  });
  // Firefox asks the user, so this waits until they have made something.
  if (!hasAskedToPersist && listStored("works").length > 0) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().then((isGranted) => (isStoragePersistent = isGranted), () => {});
  }
}

/** Reads the files, and returns the progress that closed tabs had not committed. */
async function openStored() {
  const persisted = navigator.storage?.persisted?.().catch(() => false);
  await refreshStored();
  isStoragePersistent = Boolean(await persisted);
  withLocalStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(UNSAVED_KEYS)) unsavedCopies.set(key, storage[key]);
  });
  return [...unsavedCopies.values()];
}

/**
 * A tab that is closing cannot wait for a commit, and localStorage needs no waiting.
 * @param {string} progress
 */
function keepUnsaved(progress) {
  unsavedCopies.set(OWN_UNSAVED_KEY, progress);
  withLocalStorage((storage) => storage.setItem(OWN_UNSAVED_KEY, progress));
}

/** Call when all is saved. A copy that its tab has since rewritten is left to that tab. */
function dropUnsaved() {
  for (const [key, progress] of unsavedCopies) withLocalStorage((storage) => storage[key] === progress && storage.removeItem(key));
  unsavedCopies.clear();
}
