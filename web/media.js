// Decodes pictures and plays sounds for the app.

/**
 * An image element turns a photo upright by its EXIF orientation, in every browser.
 * @param {Uint8Array} bytes
 * @param {number} longestSide
 */
async function decodePicture(bytes, longestSide) {
  const file = new Blob([bytes.slice()]);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    // An image element shows what there is of a file that is cut short. This refuses it.
    await createImageBitmap(file, { resizeWidth: 1, resizeHeight: 1 });
    const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
    const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    if (!pen) return undefined;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    return pen.getImageData(0, 0, width, height);
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @type {AudioContext | undefined} */
let speaker;

/** Safari starts sound only from inside a gesture, which a frame of the game is not. */
function wakeSpeakerOnGestures() {
  for (const type of ["touchend", "pointerup", "keydown"]) {
    addEventListener(type, () => speaker?.resume().catch(() => {}), { capture: true });
  }
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
function playSound(samples, sampleRate) {
  try {
    const isFirst = !speaker;
    speaker ??= new AudioContext();
    // Sounds that were queued while the context is suspended would all be heard at once.
    if (!isFirst && speaker.state !== "running") return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(speaker, { buffer });
    source.connect(speaker.destination);
    source.start();
  } catch {
    // A machine with no audio is no error.
  }
}
