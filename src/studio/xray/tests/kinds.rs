//! Each kind is found in the ways that people write it.

use super::{game, see};
use crate::studio::xray::{Kind, Shape};

const POINTS: &str = "ax, ay, bx, by = 100, 120, 340, 300\na, b = Vector2(ax, ay), Vector2(bx, by)";
const DRAW_POINTS: &str = "disc(ax, ay, 20)\ndisc(bx, by, 30)\n";

#[test]
fn a_direction_runs_from_the_thing_that_is_subtracted() {
    let radians = 180_f64.atan2(240.0);
    for (line, result) in [
        ("t = math.atan2(by - ay, bx - ax)", radians),
        ("dx = bx - ax; dy = by - ay; t = math.atan2(dy, dx)", radians),
        ("t = math.atan2(ay - by, bx - ax)", -radians),
        ("t = math.atan2(-(by - ay), bx - ax)", -radians),
        ("t = math.atan((by - ay) / (bx - ax))", radians),
        ("t = Vector2(1, 0).angle_to(b - a)", radians.to_degrees()),
        ("t = (b - a).angle_to((1, 0))", -radians.to_degrees()),
        ("_, t = (b - a).as_polar()", radians.to_degrees()),
    ] {
        let seen = see(&game(POINTS, &format!("{DRAW_POINTS}{line} # here")), 2, &[]);
        let found = seen.only(Kind::Direction, &[[100.0, 120.0], [340.0, 300.0]]);
        let Shape::Direction { result: given, .. } = found.shape else { panic!() };
        assert!((given - result).abs() < 1e-9, "{line}: {given}");
    }
}

#[test]
fn a_distance_that_is_compared_is_two_circles() {
    let helper =
        "def far(p, q): return math.sqrt(math.pow(q[0] - p[0], 2) + math.pow(q[1] - p[1], 2))";
    for (line, is_hit) in [
        ("if math.hypot(bx - ax, by - ay) < 20 + 30: pass", false),
        ("if ((bx - ax) ** 2 + (by - ay) ** 2) ** 0.5 <= 300: pass", true),
        ("dx = bx - ax; dy = by - ay; near = dx * dx + dy * dy < 301 * 301", true),
        ("near = 50 > math.dist((ax, ay), (bx, by))", false),
        ("if a.distance_to(b) > 50: pass", false),
        ("near = (b - a).length_squared() < 400 ** 2", true),
        ("if far([ax, ay], [bx, by]) < 50: pass", false),
    ] {
        let seen = see(
            &game(&format!("{POINTS}\n{helper}"), &format!("{DRAW_POINTS}{line} # here")),
            2,
            &[],
        );
        assert_eq!(
            seen.only(Kind::Circles, &[[100.0, 120.0], [340.0, 300.0]]).is_hit(),
            is_hit,
            "{line}"
        );
    }
    let sum = format!("{DRAW_POINTS}near = math.hypot(bx - ax, by - ay) < 30 + 20");
    let seen = see(&game(POINTS, &sum), 2, &[]);
    assert!(matches!(seen.all(Kind::Circles)[0].shape, Shape::Circles { radii: [20.0, 30.0], .. }));
    let guard = format!("{DRAW_POINTS}ok = math.hypot(bx - ax, by - ay) > 0");
    assert!(see(&game(POINTS, &guard), 2, &[]).all(Kind::Circles).is_empty());
}

#[test]
fn boxes_are_found_however_the_edges_are_compared_and_wherever_the_test_stops() {
    let helpers = "def hit(p, q):\n    if p.right <= q.left: return False # here\n    if p.left >= q.right: return False\n    \
                   if p.bottom <= q.top: return False\n    if p.top >= q.bottom: return False\n    return True";
    let spans = "def meet(a1, a2, b1, b2): return a1 < b2 and b1 < a2 # here";
    let tests = [
        ("", "t = a.colliderect(b) # here"),
        ("", "t = a.collidelist([b]) # here"),
        ("", "if ax < bx + 60 and ax + 40 > bx and ay < by + 20 and ay + 30 > by: pass # here"),
        ("", "t = ax < bx + 60 and ay < by + 20 and bx < ax + 40 and by < ay + 30 # here"),
        (
            "",
            "t = not (a.right < b.left or a.left > b.right or a.bottom < b.top or a.top > b.bottom) # here",
        ),
        (
            "",
            "if ax + 40 > bx and ax < bx + 60: # here\n    if ay + 30 > by:\n        if ay < by + 20: t = 1",
        ),
        (
            "",
            "u = ax + 40 > bx and ax < bx + 60 # here\nv = ay + 30 > by and ay < by + 20\nt = u and v",
        ),
        (helpers, "t = hit(a, b)"),
        (spans, "t = meet(ax, ax + 40, bx, bx + 60) and meet(ay, ay + 30, by, by + 20)"),
    ];
    for (bx, by, is_hit) in
        [(120.0, 110.0, true), (300.0, 110.0, false), (120.0, 300.0, false), (10.0, 40.0, false)]
    {
        for (helper, test) in tests {
            let setup = format!(
                "ax, ay, bx, by = 100, 100, {bx}, {by}\na, b = Rect(ax, ay, 40, 30), Rect(bx, by, 60, 20)\n{helper}"
            );
            let seen = see(
                &game(&setup, &format!("box(ax, ay, 40, 30)\nbox(bx, by, 60, 20)\n{test}")),
                2,
                &[],
            );
            let (a, b) = ([[100.0, 100.0], [140.0, 130.0]], [[bx, by], [bx + 60.0, by + 20.0]]);
            let is_a_first =
                seen.all(Kind::Boxes).first().is_none_or(|found| found.own_points()[0].x == 100.0);
            let points = if is_a_first { [a, b] } else { [b, a] };
            assert_eq!(
                seen.only(Kind::Boxes, points.as_flattened()).is_hit(),
                is_hit,
                "{test}: {bx}, {by}"
            );
        }
    }
}

#[test]
fn a_test_by_abs_is_a_point_and_the_reach_round_another() {
    for (x, y) in [(300.0, 200.0), (329.0, 171.0), (330.0, 200.0), (310.0, 90.0)] {
        let setup = format!("x, y, ex, ey = {x}, {y}, 300, 200");
        let is_near = |down: f64| f64::abs(x - 300.0) < 30.0 && f64::abs(y - 200.0) < down;
        for (test, down) in [
            ("t = abs(x - ex) < 30 and abs(y - ey) < 30", 30.0),
            ("t = 20 > abs(ey - y) and 30 > abs(ex - x)", 20.0),
            ("t = abs(ex - x) < 30 and ey - 10 < y < ey + 10", 10.0),
        ] {
            // Neither the pictures' sizes nor where they are drawn from changes what is tested.
            for draw in
                ["disc(x, y, 5)\ndisc(ex, ey, 15)", "box(x, y, 20, 20)\nbox(ex, ey, 22, 22)"]
            {
                let seen = see(&game(&setup, &format!("{draw}\n{test} # here")), 6, &[]);
                let mut boxes = [[[x, y]; 2], [[270.0, 200.0 - down], [330.0, 200.0 + down]]];
                if seen.all(Kind::Boxes)[0].points()[0].x == 270.0 {
                    boxes.reverse();
                }
                let found = seen.only(Kind::Boxes, boxes.as_flattened());
                assert_eq!(found.is_hit(), is_near(down), "{test}: {x}, {y}");
                assert_eq!(seen.advice, [], "{test}");
            }
        }
    }
}

#[test]
fn a_point_in_a_box_is_a_box_of_no_size_and_the_window_is_no_box() {
    let setup = "x, y, b = 90, 70, Rect(200, 100, 60, 20)";
    for test in ["t = b.collidepoint(x, y)", "t = b.left < x < b.right and b.top < y < b.bottom"] {
        let seen = see(&game(setup, &format!("disc(x, y, 5)\nbox(b)\n{test} # here")), 2, &[]);
        seen.only(Kind::Boxes, &[[200.0, 100.0], [260.0, 120.0], [90.0, 70.0], [90.0, 70.0]]);
    }
    for walls in [
        "if x < 0 or x > 640: x = 9\nif y < 0 or y > 480: y = 9",
        "t = 0 < x < 640 and 0 < y < 480",
    ] {
        assert!(
            see(&game(setup, &format!("disc(x, y, 5)\n{walls}")), 2, &[])
                .all(Kind::Boxes)
                .is_empty()
        );
    }
}

#[test]
fn each_part_of_a_paddle_is_a_test_and_so_is_a_range_between_two_lists() {
    let parts = "if by - 40 <= y <= by:\n    if bx - 80 <= x <= bx: t = 1\n    elif bx <= x <= bx + 80: t = 2";
    let seen = see(
        &game(
            "x, y, bx, by = 330, 390, 300, 400",
            &format!("disc(x, y, 5)\nbox(bx - 80, by, 160, 9)\n{parts}"),
        ),
        2,
        &[],
    );
    let found: Vec<_> =
        seen.all(Kind::Boxes).iter().map(|each| (each.points()[0].x, each.is_hit())).collect();
    assert_eq!(found, [(220.0, false), (300.0, true)]);
    let range = "disc(*p, 5)\nt = low[0] < p[0] and p[0] < high[0] and low[1] < p[1] and p[1] < high[1] # here";
    let seen = see(&game("p, low, high = [90, 70], [200, 100], [260, 120]", range), 2, &[]);
    seen.only(Kind::Boxes, &[[200.0, 100.0], [260.0, 120.0], [90.0, 70.0], [90.0, 70.0]]);
}

#[test]
fn a_step_is_found_from_an_angle_a_unit_vector_or_a_velocity() {
    let setup = "x, y, t = 100, 100, math.atan2(4, 3)\np, r, v = Vector2(x, y), Rect(x, y, 9, 9), Vector2(3, 4)";
    for (body, is_polar) in [
        ("x += 5 * math.cos(t) # here\ny += 5 * math.sin(t)\ndisc(x, y, 9)", true),
        ("disc(x, y, 9)\nx = x + 3 # here\ny = 4 + y", false),
        ("p += v.normalize() * 5 # here\ndisc(p.x, p.y, 9)", true),
        (
            "dx, dy = 400 - x, 500 - y\nd = math.hypot(dx, dy)\nx += dx / d * 5 # here\ny += dy / d * 5\ndisc(x, y, 9)",
            true,
        ),
        ("p += (Vector2(400, 500) - p).normalize() * 5 # here\ndisc(p.x, p.y, 9)", true),
        ("p = p + v # here\ndisc(*p, 9)", false),
        ("r.move_ip(3, 4) # here\nbox(r)", false),
        ("r = r.move(v) # here\nbox(r)", false),
        ("r.x += 3 # here\nr.y += 4\nbox(r)", false),
        ("disc(106, 108, 3)\ndisc(106 + 5 * math.cos(t), 108 + 5 * math.sin(t), 1) # here", true),
    ] {
        let seen = see(&game(setup, body), 3, &[]);
        let found = seen.only(Kind::Step, &[[106.0, 108.0], [109.0, 112.0]]);
        assert!(
            matches!(found.shape, Shape::Step { is_polar: found, .. } if found == is_polar),
            "{body}"
        );
    }
    let list = "y = 20\nfor _ in range(3):\n    y += 30\n    box(9, y, 99, 9)";
    assert!(see(&game("", list), 3, &[]).all(Kind::Step).is_empty());
    assert!(
        see(&game("score = 0", "score += 1\ndisc(9, 9, 9)"), 3, &[]).all(Kind::Step).is_empty()
    );
}

#[test]
fn a_jump_has_its_path_and_a_wave_is_no_jump() {
    let gravity = "if keys[pygame.K_SPACE] and y == 400: v = -9\nv += 1\ny = min(y + v, 400) # here\ndisc(50, y, 9)";
    let heights = [0.0, 8.0, 15.0, 21.0, 26.0, 30.0, 33.0, 35.0, 36.0, 36.0, 35.0, 33.0];
    let seen = see(&game("y, v = 400, 0", gravity), 15, &["5:space"]);
    seen.only(Kind::Jump, &heights.map(|height| [50.0, 400.0 - height]));

    let steady =
        "n += 1\ny += -10 if 5 <= n < 8 else 10 if 8 <= n < 11 else 0 # here\ndisc(50, y, 9)";
    let seen = see(&game("y, n = 400, 0", steady), 9, &[]);
    seen.only(Kind::Jump, &[400.0, 390.0, 380.0, 370.0, 380.0, 390.0].map(|y| [50.0, y]));

    let wave = see(&game("n = 0", "n += 1\ndisc(50, 200 + 60 * math.sin(n / 9), 9)"), 150, &[]);
    let has_jump = |report: &&crate::studio::xray::Report| {
        report.findings.iter().any(|each| each.kind() == Kind::Jump)
    };
    assert_eq!(wave.reports.iter().filter(has_jump).count(), 0);
}

#[test]
fn a_scroll_is_one_offset_in_many_positions_whatever_its_name() {
    for (setup, draw) in [
        ("camera_x = 0", "camera_x += 7\nfor x in xs: box(x - camera_x, 300, 30, 30) # here"),
        ("k = 0", "k += 7\nfor x in xs: box(x - k, 300, 30, 30) # here"),
        ("k = 0", "k -= 7\nfor x in xs: box(Rect(x, 300, 30, 30).move(k, 0)) # here"),
        (
            "world = pygame.Surface((900, 480)); k = 0",
            "k += 7\nfor x in xs: world.fill('red', (x, 300, 30, 30))\nscreen.blit(world, (-k, 0)) # here",
        ),
    ] {
        let seen = see(&game(&format!("xs = [100, 250, 400, 550]\n{setup}"), draw), 5, &[]);
        seen.only(Kind::Scroll, &[[35.0, 0.0]]);
    }
    let marching =
        "for i in range(4):\n    xs[i] -= speed\n    box(xs[i], 300, 30, 30)\nspeed += 1";
    assert!(
        see(&game("xs, speed = [100, 250, 400, 550], 1", marching), 5, &[])
            .all(Kind::Scroll)
            .is_empty()
    );
}

#[test]
fn pygame_zero_and_tkinter_have_the_same_findings() {
    let zero = "from pgzero.rect import ZRect\nimport pgzrun\na, b = ZRect(100, 100, 40, 30), ZRect(300, 110, 60, 20)\n\
                def update():\n    a.colliderect(b) # here\n\
                def draw():\n    screen.clear()\n    screen.draw.filled_rect(a, 'red')\n    screen.draw.rect(b, 'red')\n";
    see(zero, 3, &[])
        .only(Kind::Boxes, &[[100.0, 100.0], [140.0, 130.0], [300.0, 110.0], [360.0, 130.0]]);

    // The canvas stands 50 pixels down the window.
    let tk = "import tkinter as tk\nroot = tk.Tk()\nroot.geometry('500x400')\nc = tk.Canvas(root, highlightthickness=0)\n\
              c.place(x=0, y=50)\na, b = c.create_oval(10, 10, 30, 30, fill='red'), c.create_rectangle(200, 90, 260, 110)\n\
              while True:\n    c.move(a, 3, 4)\n    p, q = c.coords(a), c.coords(b)\n    \
              if p[2] >= q[0] and p[0] <= q[2]: # here\n        if p[3] >= q[1] and p[1] <= q[3]: break\n    root.update()\n";
    let seen = see(tk, 10, &[]);
    seen.only(Kind::Boxes, &[[200.0, 140.0], [260.0, 160.0], [40.0, 100.0], [60.0, 120.0]]);
    assert_eq!(seen.all(Kind::Step)[0].origin.line.number, 8);
    let ball = seen.reports[9].thing_at(crate::base::math::vec2(50.0, 110.0), 0.0).unwrap();
    assert_eq!(
        (ball.drawn_by.number, ball.sources[0].as_ref().unwrap().origin.line.number),
        (6, 8)
    );
}

#[test]
fn a_test_ends_with_the_function_that_acts_on_it() {
    let setup = "x, y, dy, bar_x = 200, 438, 5, 160\ndef bounce():\n    global dy\n    \
                 if bar_x <= x <= bar_x + 80 and y + dy > 440: # here\n        dy = -dy";
    let body = "dy = 5\ndisc(x, y, 10)\nbox(bar_x, 440, 80, 15)\nbounce()\nif y + dy > 440: break";
    let seen = see(&game(setup, body), 3, &[]);
    let points = [[160.0, 440.0], [240.0, 455.0], [200.0, 443.0], [200.0, 443.0]];
    assert!(seen.only(Kind::Boxes, &points).is_hit());
}
