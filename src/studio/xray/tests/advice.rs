//! Each mistake is planted in two spellings, and a right program gets no advice.

use super::{Seen, game, see};
use crate::studio::{run::Status, starters::Starter, xray::Mistake};

/// Each of `wrong` has the mistake at its marked line, and none of `right` has any.
fn check<const N: usize>(
    mistake: Mistake,
    setup: &str,
    input: &[&str],
    wrong: [&str; N],
    right: &[&str],
) {
    for body in wrong.iter().chain(right) {
        let seen = see(&game(setup, body), 60, input);
        assert!(matches!(seen.run.status(), Status::FrameEnded), "{body}: {:?}", seen.run.status());
        let given: Vec<_> =
            seen.advice.iter().map(|advice| (advice.mistake, advice.line)).collect();
        let expected: Vec<_> =
            wrong.contains(body).then(|| (mistake, seen.marked_line())).into_iter().collect();
        assert_eq!(given, expected, "{body}");
    }
}

const CHASE: &str =
    "x, y, tx, ty, a = 100.0, 100.0, 500.0, 200.0, 30\np, q = Vector2(x, y), Vector2(tx, ty)";

#[test]
fn degrees() {
    let wrong = [
        "x += 2 * math.cos(a) # here\ny += 2 * math.sin(a)\ndisc(x, y, 9)",
        "x += 2 * math.cos(math.radians(a))\ny += 2 * math.sin(a) # here\ndisc(x, y, 9)",
        "x += 2 * math.cos(a) # here\ny += 2 * math.sin(a * math.pi / 180)\ndisc(x, y, 9)",
        "t = math.degrees(math.atan2(ty - y, tx - x))\nx += math.cos(t) # here\ny += math.sin(t)\ndisc(x, y, 9)",
    ];
    let right = [
        "x += 2 * math.cos(math.radians(a))\ny += 2 * math.sin(a * math.pi / 180)\ndisc(x, y, 9)",
        "a += 1\ndisc(x, y + 9 * math.sin(a), 9)",
        "a += 1\ndisc(x + 9 * math.cos(a / 2), y + 9 * math.sin(a / 2), 9)",
        "t = math.atan2(ty - y, tx - x)\nd = math.degrees(t)\nx += math.cos(d * math.pi / 180)\ny += math.sin(t)\ndisc(x, y, 9)",
    ];
    check(Mistake::Degrees, CHASE, &[], wrong, &right);
}

#[test]
fn swapped() {
    let draw = "\ndisc(x, y, 9)\ndisc(tx, ty, 9)";
    let wrong = [
        format!(
            "t = math.atan2(tx - x, ty - y) # here\nx += 2 * math.cos(t)\ny += 2 * math.sin(t){draw}"
        ),
        format!(
            "if a:\n    dx, dy = tx - x, ty - y\n    t, a = math.atan2(dx, dy), 0 # here\n    v = math.cos(t), math.sin(t)\nelse:\n    x += v[0]\n    y += v[1]{draw}"
        ),
    ];
    let right = [
        format!("t = math.atan2(ty - y, tx - x)\nx += 2 * math.cos(t)\ny += 2 * math.sin(t){draw}"),
        format!("t = math.atan2(tx - x, ty - y)\nx += 2 * math.sin(t)\ny += 2 * math.cos(t){draw}"),
    ];
    check(Mistake::Swapped, CHASE, &[], [&wrong[0], &wrong[1]], &[&right[0], &right[1]]);
}

#[test]
fn truncated() {
    let wrong = ["r.x += 0.7 # here\nbox(r)", "r.move_ip(2.5, 0) # here\nbox(r)"];
    let right = ["x += 0.7\nr.x = x\nbox(r)", "r.x += 2.0\nbox(r)", "f.x += 0.7\nbox(f)"];
    check(
        Mistake::Truncated,
        "x, r, f = 9, Rect(9, 9, 9, 9), pygame.FRect(9, 9, 9, 9)",
        &[],
        wrong,
        &right,
    );
}

#[test]
fn diagonal() {
    let keys = "dx = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]\ndy = keys[pygame.K_DOWN] - keys[pygame.K_UP]\n";
    let by_sum = format!("{keys}p += Vector2(dx, dy) * 2.5 # here\ndisc(p.x, p.y, 9)");
    let wrong = [
        "if keys[pygame.K_RIGHT]: x += 3 # here\nif keys[pygame.K_DOWN]: y += 3\ndisc(x, y, 9)",
        &by_sum,
    ];
    let shortened = format!(
        "{keys}s = 3 / math.sqrt(2) if dx and dy else 3\nx += s * dx\ny += s * dy\ndisc(x, y, 9)"
    );
    let right = [&shortened, "x += 3\ny += 3\ndisc(x, y, 9)"];
    check(Mistake::Diagonal, CHASE, &["5-40:right", "20-40:down"], wrong, &right);
    check(Mistake::Diagonal, CHASE, &["5-40:right", "5-40:down"], [wrong[0]; 2], &right);
}

#[test]
fn shakes() {
    let draw = "\ndisc(x, y, 9)\ndisc(tx, ty, 9)";
    let aim = "t = math.atan2(ty - y, tx - x)\n";
    let wrong = [
        format!("{aim}x += 15 * math.cos(t) # here\ny += 15 * math.sin(t){draw}"),
        format!("x += 15 if x < tx else -15 # here{draw}"),
    ];
    let right = [
        format!(
            "{aim}s = min(15, math.hypot(tx - x, ty - y))\nx += s * math.cos(t)\ny += s * math.sin(t){draw}"
        ),
        format!("a = -a\nx += a / 10{draw}"),
    ];
    check(Mistake::Shakes, CHASE, &[], [&wrong[0], &wrong[1]], &[&right[0], &right[1]]);
}

#[test]
fn tunnels() {
    let setup = "shot, wall, x = Rect(5, 100, 4, 4), Rect(300, 50, 6, 200), 5";
    let wrong = [
        "shot.x += 40\nshot.colliderect(wall) # here\nbox(shot)\nbox(wall)",
        "disc(x, 100, 3)\ndisc(300, 102, 6)\nif math.hypot(x - 300, 100 - 102) < 9: x = 5 # here\nx += 40",
    ];
    let right = [
        "shot.x += 6\nshot.colliderect(wall)\nbox(shot)\nbox(wall)",
        "shot.x = 250 if shot.x != 250 and random.random() < 0.1 else 350\nshot.colliderect(wall)\nbox(shot)\nbox(wall)",
        "shot.x += 40\nshot.y = 20\nshot.colliderect(wall)\nbox(shot)\nbox(wall)",
    ];
    check(Mistake::Tunnels, setup, &[], wrong, &right);
}

#[test]
fn hit_box() {
    let setup = "x, y, own, wall = 100, 100, Rect(100, 100, 40, 40), Rect(500, 50, 20, 200)";
    let wrong = [
        "x += 2\ndisc(x, y, 20)\nbox(wall)\nRect(x, y, 40, 40).colliderect(wall) # here",
        "x += 3\nbox(x, y, 40, 40)\nbox(wall)\nown.colliderect(wall) # here",
        "box(x, y, 8, 8)\nbox(wall.x, wall.y, 90, 90)\nt = abs(x - wall.x) < 40 and abs(y - wall.y) < 40 # here",
    ];
    let right = [
        "x += 2\ndisc(x, y, 20)\nbox(wall)\nRect(x - 20, y - 20, 40, 40).colliderect(wall)",
        "own.x += 3\nbox(own)\nbox(wall)\nown.inflate(-14, -14).colliderect(wall)\nown.move(40, 0).colliderect(wall)",
        "own.x += 3\nbox(own)\nbox(wall)\nRect(own.x, own.bottom, 40, 2).colliderect(wall)",
    ];
    check(Mistake::HitBox, setup, &[], wrong, &right);
}

#[test]
fn skips() {
    let wrong = [
        "for n in items:\n    if n == 2: items.remove(n) # here",
        "for i, n in enumerate(items):\n    if n == 3: del items[i] # here",
    ];
    let right = [
        "for n in items[:]:\n    if n == 2: items.remove(n)",
        "for n in items:\n    if n == 2:\n        items.remove(n)\n        break",
        "for n in items:\n    if n == 4: items.remove(n)",
    ];
    check(Mistake::Skips, "items = [1, 2, 3, 4]", &[], wrong, &right);
}

/// A whole program has the mistake at its marked line if it has one, and otherwise gets no advice.
fn check_program(mistake: Mistake, source: &str) -> Seen {
    let seen = see(source, 5, &[]);
    assert!(!matches!(seen.run.status(), Status::Failed(_)), "{source}{:?}", seen.run.status());
    let given: Vec<_> = seen.advice.iter().map(|advice| (advice.mistake, advice.line)).collect();
    let expected = source.contains("# here").then(|| (mistake, seen.marked_line()));
    assert_eq!(given, expected.as_slice(), "{source}");
    seen
}

/// The printed lines are those of Pygame Zero itself.
#[test]
fn misspelt() {
    for (lines, printed) in [
        (
            "def on_key_dwon(key): pass # here",
            "function named on_key_dwon: did you mean on_key_down?",
        ),
        ("WIDTH, HIEGHT = 300, 200 # here", "constant named HIEGHT: did you mean HEIGHT?"),
    ] {
        let source = format!("import pgzrun\n# on_key_dwon(HIEGHT)\n{lines}\npgzrun.go()\n");
        let seen = check_program(Mistake::Misspelt, &source);
        assert_eq!(seen.run.output().text(), format!("Warning: found {printed}\n"));
    }
    check_program(Mistake::Misspelt, "import pgzrun\ndef on_key_down(key): pass\npgzrun.go()\n");
}

/// Tk maps a widget only once it and each of its masters has a geometry manager.
#[test]
fn unplaced() {
    for lines in [
        "c = tk.Canvas(root) # here\nc.create_oval(9, 9, 30, 30)",
        "tk.Label(root).pack()\nc = tk.Canvas(root) # here\nc.pack\n# c.pack()",
        "tk.Label(root).pack()\nf = tk.Frame(root) # here\nc = tk.Canvas(f)\nc.pack()",
        "c = tk.Canvas(root) # here\ndef never(): c.pack()",
        "b = tk.Button(root) # here",
        "c = tk.Canvas(root)\nc.grid()\nspare, menu = tk.Label(root), tk.Menu(root)",
        "c = tk.Canvas(root)\nroot.update()\nc.place(x=0, y=0)",
        "c = tk.Canvas(root)\nc.pack()\nc.pack_forget()",
        "c = tk.Canvas(root)\ntk.Button(root, command=lambda: c.pack()).pack()",
        "c = tk.Canvas(root)\nc.pack()\nc.create_window(9, 9, window=tk.Canvas(c))",
    ] {
        for end in ["root.mainloop()", ""] {
            let source = format!("import tkinter as tk\nroot = tk.Tk()\n{lines}\n{end}\n");
            check_program(Mistake::Unplaced, &source);
        }
    }
}

#[test]
fn no_starter_gets_advice() {
    use crate::{base::text::Lang, studio::run::Run};
    let input = [
        "5-90:right",
        "60-120:up",
        "30:space",
        "70:space",
        "110:space",
        "130-200:left",
        "20:pointer=300,200",
        "40:click",
    ];
    for starter in Starter::GAMES {
        let seen = super::watch(Run::new(&starter.project(Lang::En), 0, None), 240, &input);
        assert_eq!(seen.advice, [], "{starter:?}");
    }
}
