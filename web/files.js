// Files on their way out of the app, and into it.

/** The largest file that the app reads. One byte more is enough for it to refuse. */
const MOST_FILE_BYTES = 32_000_000;

/**
 * A page opens in a new tab, ready to print. Anything else is a download.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function saveFile(name, bytes) {
  const isPage = name.endsWith(".html");
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: isPage ? "text/html" : "application/octet-stream" }));
  if (!isPage || !open(href)) Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * @param {File | undefined} file
 * @param {Ugoki | undefined} app
 */
async function handOver(file, app) {
  if (!file) return;
  const bytes = await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer().catch(() => undefined);
  app?.receive(file.name, bytes && new Uint8Array(bytes));
}

/** @param {() => Ugoki | undefined} app */
function takeFiles(app) {
  const picker = /** @type {HTMLInputElement} */ (byId("picker"));
  picker.onchange = () => handOver(picker.files?.[0], app()).then(() => (picker.value = ""));
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    const take = (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      event.stopPropagation();
      if (type === "drop") handOver(event.dataTransfer?.files[0], app());
    };
    addEventListener(type, take, { capture: true });
  }
}
