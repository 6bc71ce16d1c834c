// Copies the app's text and pictures, and tells the truth when the browser will not.

/** Whether the latest text reached the clipboard. */
let hasCopied = false;
/** @type {ClipboardEvent | undefined} */
let latestCopyEvent;

function watchCopying() {
  for (const type of /** @type {const} */ (["copy", "cut"])) {
    addEventListener(type, (event) => (latestCopyEvent = event), { capture: true });
  }
}

/** @param {string} text */
async function copyText(text) {
  hasCopied = false;
  // Ctrl+C has reached the app in an event that is still under way, and that event takes the text.
  if (latestCopyEvent?.eventPhase && latestCopyEvent.clipboardData) {
    latestCopyEvent.clipboardData.setData("text/plain", text);
    latestCopyEvent.preventDefault();
    hasCopied = true;
    return;
  }
  // A page on plain HTTP has no `navigator.clipboard`. The wait also lets the app's frame end
  // before the focus moves.
  const isWritten = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  hasCopied = isWritten || copySelection(text);
}

/**
 * Selects `text` in a dialog and copies the selection. If that fails, the dialog stays open for the
 * user to copy from.
 * @param {string} text
 */
function copySelection(text) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("copying"));
  const field = /** @type {HTMLTextAreaElement} */ (byId("copy-text"));
  for (const id of ["copy-by-hand", "copy-close"]) byId(id).textContent = word(id);
  field.value = text;
  if (!dialog.open) dialog.showModal();
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  if (isCopied) dialog.close();
  return isCopied;
}

/**
 * Safari wants the write to begin inside the tap, so it is given the picture to wait for.
 * @param {Promise<Blob>} png
 * @returns The id of the message that reports success or failure.
 */
async function copyPicture(png) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    return "copied";
  } catch {
    return "cannot-copy";
  }
}
