//! A finding is where its things were drawn, or else nowhere.

use super::{game, see};
use crate::{base::math::vec2, studio::xray::Kind};

const WORLD: &str =
    "a, b, k = Rect(1100, 100, 40, 30), Rect(1300, 110, 60, 20), 990\nrocks = [1000, 1200, 1400]";
const TEST: &str = "k += 2\na.colliderect(b) # here\n";

#[test]
fn a_test_in_the_world_is_placed_under_each_kind_of_camera() {
    for draw in [
        "for r in a, b: box(r.x - k, r.y, r.w, r.h)\nfor x in rocks: disc(x - k, 400, 9)",
        "for r in a, b: box(r.move(-k, 0))",
        "for r in a, b: box(r.x - k - 300 + 300, r.y, r.w, r.h)",
        "world = pygame.Surface((1500, 480))\nfor r in a, b: world.fill('red', r)\nscreen.blit(world, (0, 0), (k, 0, 640, 480))",
    ] {
        let seen = see(&game(WORLD, &format!("{TEST}{draw}")), 5, &[]);
        seen.only(Kind::Boxes, &[[100.0, 100.0], [140.0, 130.0], [300.0, 110.0], [360.0, 130.0]]);
    }
}

#[test]
fn a_player_that_the_camera_follows_keeps_its_step_and_its_test() {
    let setup = format!("{WORLD}\nrocks += [1500, 1600]");
    let draw = "for r in a, b: box(r.x - k, r.y, r.w, r.h)\nfor x in rocks: disc(x - k, 400, 9)";
    let seen = see(&game(&setup, &format!("a.x += 4 # here\nk = a.x - 100\n{draw}")), 5, &[]);
    seen.only(Kind::Step, &[[96.0, 100.0], [100.0, 100.0]]);
    let seen = see(
        &game(&setup, &format!("a.x += 4\nk = a.x - 100\na.colliderect(b) # here\n{draw}")),
        5,
        &[],
    );
    seen.only(Kind::Boxes, &[[100.0, 100.0], [140.0, 130.0], [280.0, 110.0], [340.0, 130.0]]);
}

#[test]
fn a_small_screen_that_is_enlarged_takes_its_findings_along() {
    let setup =
        "a, b, small = Rect(50, 50, 20, 15), Rect(150, 55, 30, 10), pygame.Surface((320, 240))";
    let body = "a.colliderect(b) # here\nfor r in a, b: small.fill('red', r)\nscreen.blit(pygame.transform.scale(small, (640, 480)), (0, 0))";
    see(&game(setup, body), 3, &[])
        .only(Kind::Boxes, &[[100.0, 100.0], [140.0, 130.0], [300.0, 110.0], [360.0, 130.0]]);
}

#[test]
fn what_is_not_drawn_or_is_drawn_at_another_scale_has_no_points() {
    let test = "t = math.hypot(bx - ax, by - ay) < 2 # here\n";
    for draw in
        ["box(ax * 40, ay * 40, 40, 40)\nbox(bx * 40, by * 40, 40, 40)", "box(0, 0, 40, 40)"]
    {
        see(&game("ax, ay, bx, by = 0, 1, 3, 2", &format!("{test}{draw}")), 3, &[])
            .only(Kind::Circles, &[]);
    }
}

#[test]
fn a_hit_box_that_is_off_its_picture_is_shown_where_it_is() {
    let body = "disc(x, y, 20)\nbox(b)\nRect(x, y, 40, 40).colliderect(b) # here";
    let seen = see(&game("x, y, b = 100, 100, Rect(300, 110, 60, 20)", body), 3, &[]);
    seen.only(Kind::Boxes, &[[100.0, 100.0], [140.0, 140.0], [300.0, 110.0], [360.0, 130.0]]);
}

#[test]
fn a_health_bar_does_not_pull_a_box_toward_itself_but_a_margin_moves_both() {
    let setup = "a, b = Rect(100, 100, 40, 30), Rect(300, 110, 12, 12)";
    let body = "b.x += 8\nbox(a.x, a.y - 20, 50, 10)\nbox(b)\na.colliderect(b) # here";
    see(&game(setup, body), 3, &[])
        .only(Kind::Boxes, &[[100.0, 100.0], [140.0, 130.0], [324.0, 110.0], [336.0, 122.0]]);
    let body = "for r in a, b: box(r.x + 15, r.y + 60, r.w, r.h)\na.colliderect(b) # here";
    see(&game(setup, body), 3, &[])
        .only(Kind::Boxes, &[[115.0, 160.0], [155.0, 190.0], [315.0, 170.0], [327.0, 182.0]]);
}

#[test]
fn a_thing_knows_its_lines_and_its_trail() {
    let setup = "class Ufo:\n    def __init__(self, x): self.x, self.y = x, 50\nufos = [Ufo(100), Ufo(300)]";
    let body = "for u in ufos:\n    u.x += 2\n    if u.y < 53: u.y += 1\n    pygame.draw.circle(screen, 'red', (u.x, u.y), 9) # here";
    let seen = see(&game(setup, body), 6, &[]);
    let (thing, line) =
        (seen.reports[5].thing_at(vec2(312.0, 53.0), 0.0).unwrap(), seen.marked_line());
    assert_eq!(thing.drawn_by.number, line);
    let sources = thing.sources.clone().map(Option::unwrap);
    assert_eq!(
        sources.each_ref().map(|each| (each.origin.line.number, each.value)),
        [(line - 2, 312.0), (line - 1, 53.0)]
    );
    assert_eq!(sources[0].label.as_ref().unwrap().text, "u.x");
    assert!(thing.trail.ends_with(&[
        vec2(306.0, 53.0),
        vec2(308.0, 53.0),
        vec2(310.0, 53.0),
        vec2(312.0, 53.0)
    ]));
}

#[test]
fn the_middle_of_a_canvas_items_edges_is_placed_on_it() {
    let source = "import tkinter, math
c = tkinter.Canvas(width=640, height=480)
c.pack()
a, b = c.create_oval(100, 100, 140, 140), c.create_oval(300, 200, 320, 220)
def middle(item):
    left, top, right, bottom = c.coords(item)
    return (left + right) / 2, (top + bottom) / 2
while True:
    (ax, ay), (bx, by) = middle(a), middle(b)
    hit = math.sqrt((bx - ax) ** 2 + (by - ay) ** 2) < 30 # here
    c.update()
";
    see(source, 3, &[]).only(Kind::Circles, &[[120.0, 120.0], [310.0, 210.0]]);
}

#[test]
fn past_the_limit_each_line_keeps_its_hits_and_its_nearest_misses() {
    let setup = "a, walls = Rect(29980, 0, 5, 5), [Rect(10 * i, 0, 10, 10) for i in range(3000)]";
    let body = "for wall in walls: a.colliderect(wall)\na.colliderect(walls[0]) # here\nbox(a)";
    let seen = see(&game(setup, body), 2, &[]);
    let tests = seen.all(Kind::Boxes);
    assert_eq!(tests.len(), 2_000);
    assert_eq!(tests.iter().filter(|test| test.is_hit()).count(), 1);
    assert_eq!(tests[1_999].origin.line.number, seen.marked_line());
}

#[test]
fn a_point_that_was_turned_keeps_its_x_and_its_y_apart() {
    let setup = "a, cx, cy, dx, dy = Rect(100, 100, 40, 30), 300, 200, 50, 100";
    // The turn has a cosine of 0.8 and a sine of 0.6.
    let body = "px = cx + dx * 0.8 - dy * 0.6\npy = cy + dy * 0.8 + dx * 0.6\nbox(a)\n\
                hit = px > a.left and px < a.right and py > a.top and py < a.bottom # here";
    see(&game(setup, body), 3, &[])
        .only(Kind::Boxes, &[[100.0, 100.0], [140.0, 130.0], [280.0, 310.0], [280.0, 310.0]]);
}

#[test]
fn hit_boxes_that_only_their_health_bars_are_drawn_from_stay_on_their_pictures() {
    let setup = "pictures = [(100, 100), (300, 100)]\na, b = [(x + 15, y + 10, 30, 50) for x, y in pictures]";
    let body = "Rect(a).colliderect(b) # here\nfor x, y in pictures: box(x, y, 64, 64)\n\
                for hit in a, b: box(hit[0], hit[1] - 20, 12, 10)";
    let seen = see(&game(setup, body), 30, &[]);
    seen.only(Kind::Boxes, &[[115.0, 110.0], [145.0, 160.0], [315.0, 110.0], [345.0, 160.0]]);
    assert!(seen.advice.is_empty());
}
