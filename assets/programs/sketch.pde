// HOW_TO_RUN
// CONTROLS

// PROGRAM

// WINDOW
boolean holds_left, holds_right, holds_space, has_press;
java.util.HashMap<Float, Float> memory = new java.util.HashMap<Float, Float>();

float recall(float number) { return memory.getOrDefault(number, 0.0f); }
void remember(float number, float value) { memory.put(number, value); }
float pointer_x() { return mouseX; }
float pointer_y() { return mouseY; }
boolean is_dragging() { return mousePressed; }
boolean is_held(String arrow) { return arrow.equals("left") ? holds_left : holds_right; }
boolean jump_pressed() { return has_press; }

void use_colour(String colour) {
  noStroke();
  fill(unhex("FF" + colour.substring(1)));
}

void draw_circle(float x, float y, float radius, String colour) {
  use_colour(colour);
  ellipse(x, y, 2 * radius, 2 * radius);
}

void draw_box(float x, float y, float w, float h, String colour) {
  use_colour(colour);
  rect(floor(x), floor(y), ceil(w), ceil(h));
}

void draw_line(float x1, float y1, float x2, float y2) {
  stroke(0);
  strokeWeight(3);
  line(x1, y1, x2, y2);
}

void draw_text(String words) {
  fill(0);
  textSize(22);
  text(words, 12, 30);
}

void set_key(boolean is_down) {
  if (keyCode == LEFT) holds_left = is_down;
  if (keyCode == RIGHT) holds_right = is_down;
  if (key == ' ') {
    has_press |= is_down && !holds_space;
    holds_space = is_down;
  }
}

void keyPressed() {
  set_key(true);
  if (keyCode == 'R') {
    memory.clear();
    restart();
  }
}

void keyReleased() { set_key(false); }
void mousePressed() { has_press = true; }

void settings() {
  size(ceil(stage_w), ceil(stage_h));
}

void setup() {
  frameRate(60);
}

void draw() {
  background(255);
  play_frame();
  has_press = false;
}
