// Saves the app's files, and passes it the files that are picked or dropped.

/** The largest file that the app reads. The app is given one byte more, so that it can tell a file is too large. */
const MAX_FILE_BYTES = 100_000_000;
/** The most hand-ins that a class has. A project has fewer files. */
const MAX_FILES = 5000;
// As in src/studio/project.
const IGNORED_FOLDERS = ["__MACOSX", "__pycache__", "venv", "site-packages", "node_modules"];

/** Nothing tells when a download has begun, and a browser may first ask whether to allow it. */
const DOWNLOAD_MS = 600_000;

/**
 * An HTML sheet that Ugoki made opens in a new tab, ready to print. Any other file is downloaded.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function saveFile(name, bytes) {
  const isPage = name.startsWith("ugoki-") && name.endsWith(".html") && !name.endsWith(".ugoki.html");
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: isPage ? "text/html" : "application/octet-stream" }));
  // A tab needs its address for as long as it may be reloaded.
  if (isPage && open(href)) return;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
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

/** @typedef {[path: string, file: File]} FoundFile */

/** @param {string} path */
function isIgnored(path) {
  return path.split("/").some((name) => name.startsWith(".") || IGNORED_FOLDERS.includes(name));
}

/** @typedef {FileSystemEntry | FileSystemDirectoryHandle | FileSystemFileHandle} Dropped */

/**
 * @param {Dropped} folder
 * @returns {AsyncGenerator<Dropped>}
 */
async function* childrenOf(folder) {
  if ("values" in folder) return yield* folder.values();
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  // Each call gives only some of the entries.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return;
    yield* some;
  }
}

/**
 * @param {Dropped} dropped
 * @returns {Promise<File> | undefined} Nothing for a folder.
 */
function fileOf(dropped) {
  if ("kind" in dropped) return dropped.kind === "file" ? dropped.getFile() : undefined;
  if (dropped.isFile) return new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (dropped).file(resolve, reject));
}

/**
 * Lists the files in and below dropped folders. It stops once there are too many.
 * @param {DataTransferItem[]} items
 */
async function filesOf(items) {
  // Only Chromium has handles, and its entries cannot be read from a page that was opened as a file.
  const tops = await Promise.all(items.map((item) => item.getAsFileSystemHandle?.() ?? item.webkitGetAsEntry()));
  const pending = tops.flatMap((dropped) => (dropped ? [{ path: dropped.name, dropped }] : []));
  /** @type {FoundFile[]} */
  const found = [];
  for (let next; (next = pending.shift()) && found.length <= MAX_FILES; ) {
    const file = await fileOf(next.dropped);
    if (file) {
      found.push([next.path, file]);
      continue;
    }
    for await (const dropped of childrenOf(next.dropped)) {
      if (!isIgnored(dropped.name)) pending.push({ path: `${next.path}/${dropped.name}`, dropped });
    }
  }
  return found;
}

/** @param {FileList | null | undefined} files */
function chosenFiles(files) {
  const found = [...(files ?? [])].map((file) => /** @type {FoundFile} */ ([file.webkitRelativePath || file.name, file]));
  return found.filter(([path]) => !isIgnored(path.split("/").slice(1).join("/")));
}

/**
 * Several files are read only until they pass the limits, which the app then reports.
 * @param {FoundFile[]} files
 * @param {boolean} isDropped
 * @param {Ugoki | undefined} app
 */
async function handOver(files, isDropped, app) {
  let room = MAX_FILE_BYTES;
  /** @type {[string, Uint8Array][]} */
  const read = [];
  for (const [path, file] of files.slice(0, MAX_FILES + 1)) {
    if (room < 0) break;
    const bytes = await file.slice(0, room + 1).arrayBuffer().catch(() => undefined);
    if (!bytes) return app?.unreadable(path);
    read.push([path, new Uint8Array(bytes)]);
    room -= bytes.byteLength;
  }
  for (const [path, bytes] of read) app?.receive(path, bytes);
  if (read.length > 0) app?.openReceived(isDropped);
}

/**
 * @param {boolean} multiple
 * @param {boolean} webkitdirectory
 */
function pickFiles(multiple, webkitdirectory) {
  Object.assign(byId("picker"), { multiple, webkitdirectory }).click();
}

/**
 * @param {DataTransfer} transfer
 * @param {() => Ugoki | undefined} app
 */
async function takeDrop(transfer, app) {
  // What was dropped can be asked for only during the event.
  const items = [...transfer.items];
  const folder = items.map((item) => item.webkitGetAsEntry()).find((entry) => entry?.isDirectory);
  const files = folder ? await filesOf(items).catch(() => undefined) : chosenFiles(transfer.files);
  if (folder && !files?.length) return app()?.unreadable(folder.name);
  await handOver(files ?? [], true, app());
}

/** @param {() => Ugoki | undefined} app */
function takeFiles(app) {
  const picker = /** @type {HTMLInputElement} */ (byId("picker"));
  picker.onchange = () => handOver(chosenFiles(picker.files), false, app()).then(() => (picker.value = ""));
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    const take = (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      event.stopPropagation();
      if (type !== "drop" || !event.dataTransfer) return;
      // The keys then go to a game that starts.
      currentCanvas()?.focus();
      takeDrop(event.dataTransfer, app);
    };
    addEventListener(type, take, { capture: true });
  }
}
