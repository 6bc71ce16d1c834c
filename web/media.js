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

/** A sound may wait this long for the speaker to start. Sounds that waited longer would all be heard at once. */
const WAKING_MILLISECONDS = 300;

/** @type {AudioContext | undefined} */
let speaker;
let wokenAt = 0;

/** iOS starts sound only from inside a gesture, which a frame of the game is not. */
function wakeSpeakerOnGestures() {
  for (const type of ["touchend", "mousedown", "click", "keydown"]) addEventListener(type, wakeSpeaker, { capture: true });
}

function wakeSpeaker() {
  if (speaker?.state === "running" || navigator.userActivation?.isActive === false) return;
  // After a call or a locked screen, iOS leaves a context "interrupted", and it may never resume.
  if (speaker && speaker.state !== "suspended") {
    speaker.close().catch(() => {});
    speaker = undefined;
  }
  try {
    speaker ??= new AudioContext();
    speaker.resume().catch(() => {});
    wokenAt = performance.now();
  } catch {
    // A machine with no audio is no error.
  }
}

function isSpeakerAwake() {
  return speaker?.state === "running" || performance.now() - wokenAt <= WAKING_MILLISECONDS;
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @param {number} [start] A time on the speaker's clock. With none, it starts at once.
 */
function playSound(samples, sampleRate, start) {
  if (!speaker || !isSpeakerAwake()) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start(start);
}

/** A stream that starts, or that has run dry, begins this many seconds ahead. */
const STREAM_DELAY = 0.02;
/** A stream that is further ahead than this loses a part, or it would lag from then on. */
const MAX_STREAM_LEAD = 0.35;
/** @type {WeakMap<AudioContext, number>} The count of samples after which the stream runs out. */
const streamEnds = new WeakMap();

/** @param {Float32Array} samples */
function streamSound(samples) {
  if (!speaker || !isSpeakerAwake()) return;
  const { currentTime, sampleRate } = speaker;
  const end = streamEnds.get(speaker) ?? 0;
  if (end / sampleRate > currentTime + MAX_STREAM_LEAD) return;
  // A part that began between two samples would click.
  const start = end / sampleRate > currentTime ? end : Math.ceil((currentTime + STREAM_DELAY) * sampleRate);
  playSound(samples, sampleRate, start / sampleRate);
  streamEnds.set(speaker, start + samples.length);
}
