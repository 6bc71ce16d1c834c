import processing.core.*;
import processing.event.KeyEvent;

/** A real Processing sketch that draws into memory, a frame at a time, and so needs no display. */
class Offscreen extends PApplet {
  /** Calls `settings()` and `setup()`, as Processing does before the first frame. */
  void begin() throws ReflectiveOperationException {
    var insideSettings = PApplet.class.getDeclaredField("insideSettings");
    insideSettings.setAccessible(true);
    insideSettings.set(this, true);
    settings();
    insideSettings.set(this, false);
    g = createPrimaryGraphics();
    surface = new PSurfaceNone(g);
    surface.initOffscreen(this);
    handleDraw();
  }

  /** What a test does with the sketch once it has begun. */
  void play() throws Exception {}

  void sendKey(char key, int code, String isDown) {
    handleKeyEvent(new KeyEvent(null, 0, isDown.equals("1") ? KeyEvent.PRESS : KeyEvent.RELEASE, 0, key, code));
  }

  /** Prints a value, or an array's items, on one line. */
  static void printItems(Object value) {
    if (value instanceof float[] numbers) println(join(str(numbers), ' '));
    else if (value instanceof Object[] items) println(items);
    else println(value);
  }
}
