// Saves the app's files, and passes it the files that are picked or dropped.

/** The largest file that the app reads. The app is given one byte more, so that it can tell a file is too large. */
const MAX_FILE_BYTES = 100_000_000;

/**
 * An HTML sheet that Ugoki made opens in a new tab, ready to print. Any other file is downloaded.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function saveFile(name, bytes) {
  const isPage = name.startsWith("ugoki-") && name.endsWith(".html");
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: isPage ? "text/html" : "application/octet-stream" }));
  if (!isPage || !open(href)) Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * @param {string} svg
 * @param {number} scale
 * @returns {Promise<Blob>}
 */
async function toPng(svg, scale) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * scale, height: image.height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}

/**
 * @param {File | undefined} file
 * @param {Ugoki | undefined} app
 */
async function handOver(file, app) {
  if (!file) return;
  const bytes = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer().catch(() => undefined);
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
