// Reads the device's tilt, and asks for permission where the browser requires it.

/** Safari has `requestPermission`, and sends nothing until it is granted. */
const orientationEvents = /** @type {{ requestPermission?: () => Promise<string> } | undefined} */ (
  window.DeviceOrientationEvent
);
let hasTilted = false;

/**
 * How much of gravity pulls towards the right of the screen, from −1 to 1.
 * @param {number} beta The device's top edge is raised by this many degrees…
 * @param {number} gamma …and its left edge by this many.
 */
function sidewaysGravity(beta, gamma) {
  // On an iPad only the older `orientation` counts from the same edge as the sensor does.
  const turned = window.orientation ?? screen.orientation?.angle ?? 0;
  const [pitch, roll, turn] = [beta, gamma, turned].map((degrees) => (degrees * Math.PI) / 180);
  return Math.cos(pitch) * Math.sin(roll) * Math.cos(turn) + Math.sin(pitch) * Math.sin(turn);
}

/** @param {() => Ugoki | undefined} app */
function followTilt(app) {
  addEventListener("deviceorientation", ({ beta, gamma }) => {
    if (beta === null || gamma === null || !app()) return;
    if (!hasTilted) app()?.offerTilt(true);
    hasTilted = true;
    app()?.tilt(Math.round(sidewaysGravity(beta, gamma) * 100) / 100);
  });
}

/** @param {Ugoki} app An app that has just started. */
function offerTilt(app) {
  hasTilted = false;
  if (orientationEvents?.requestPermission && navigator.maxTouchPoints > 0) app.offerTilt(false);
}

/** @param {Ugoki} app */
async function askTilt(app) {
  if (hasTilted) return;
  if ((await orientationEvents?.requestPermission?.().catch(() => "denied")) !== "granted") {
    app.offerTilt(false);
    app.notify("tilt-refused");
  }
}
