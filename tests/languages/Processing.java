/** Stand-ins, with Processing's own types, for the functions that Ugoki's sketches call. */
class Processing {
  static final float PI = (float) Math.PI;
  static final int LEFT = 37, RIGHT = 39;
  int mouseX, mouseY, keyCode, width, height, frameCount;
  char key;
  boolean mousePressed;

  void settings() {}
  void setup() {}
  void draw() {}

  void run() {
    settings();
    setup();
    for (frameCount = 1; frameCount <= 60; frameCount++) draw();
  }

  static float abs(float a) { return Math.abs(a); }
  static int abs(int a) { return Math.abs(a); }
  static float min(float a, float b) { return Math.min(a, b); }
  static int min(int a, int b) { return Math.min(a, b); }
  static float max(float a, float b) { return Math.max(a, b); }
  static int max(int a, int b) { return Math.max(a, b); }
  static int floor(float a) { return (int) Math.floor(a); }
  static int ceil(float a) { return (int) Math.ceil(a); }
  static float sqrt(float a) { return (float) Math.sqrt(a); }
  static float pow(float a, float b) { return (float) Math.pow(a, b); }
  static float sin(float a) { return (float) Math.sin(a); }
  static float cos(float a) { return (float) Math.cos(a); }
  static float atan(float a) { return (float) Math.atan(a); }
  static float atan2(float y, float x) { return (float) Math.atan2(y, x); }
  static float radians(float a) { return a * (PI / 180); }
  static float degrees(float a) { return a * (180 / PI); }
  static float mag(float a, float b) { return sqrt(a * a + b * b); }
  static float dist(float x1, float y1, float x2, float y2) { return mag(x2 - x1, y2 - y1); }
  static String str(char a) { return String.valueOf(a); }
  static int unhex(String a) { return (int) Long.parseLong(a, 16); }

  static void println(Object... all) {
    for (Object each : all) {
      if (each instanceof float[] numbers) for (float number : numbers) System.out.print(number + " ");
      else if (each instanceof Object[] items) for (Object item : items) System.out.print(item + " ");
      else System.out.print(each + " ");
    }
    System.out.println();
  }

  void size(int w, int h) { width = w; height = h; }
  void frameRate(float rate) {}
  void background(int colour) {}
  void fill(int colour) {}
  void stroke(int colour) {}
  void noStroke() {}
  void strokeWeight(float weight) {}
  void textSize(float size) {}
  void text(String words, float x, float y) {}
  void ellipse(float x, float y, float w, float h) {}
  void rect(float x, float y, float w, float h) {}
  void line(float x1, float y1, float x2, float y2) {}
}
