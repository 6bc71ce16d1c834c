//! What the Python programs' windows do with real keys and real pixels.

use super::{lesson, programs::run_python, runs::Playthrough};
use crate::{base::text::Lang, learn::lab::Program, python::tests::languages};
use std::process::Command;

fn source(id: &str, program: Program) -> String {
    Playthrough::all(lesson(id))[0].source(program, Lang::En)
}

#[test]
fn a_python_program_names_the_package_that_it_needs() {
    for lang in Lang::ALL {
        for (program, package) in
            [(Program::Tkinter, "python3-tk"), (Program::Pygame, "pip install pygame-ce")]
        {
            let source = Playthrough::all(lesson("jump"))[0].source(program, lang);
            let first_line = source.lines().next().unwrap();
            assert!(first_line.starts_with('#') && first_line.contains(package), "{first_line}");
        }
    }
}

#[test]
#[ignore = "needs python3 with pygame-ce, and a display"]
fn pygame_paints_a_box_of_75_by_40_with_3000_pixels() {
    let measure = "
print(pygame.IS_CE)
for x, y in (10, 20), (10.5, 21.5), (-25, 0), (1e12, 0):
    window.fill('white')
    draw_box(x, y, 75, 40, 'red')
    print(pygame.mask.from_threshold(window, 'red', (1, 1, 1)).count())
";
    let source = source("boxes", Program::Pygame);
    let definitions = source.split_once("while not any(").unwrap().0;
    assert_eq!(run_python(&format!("{definitions}{measure}")), ["1", "3000", "3000", "2000", "0"]);
}

#[test]
#[ignore = "needs python3 with tkinter, xvfb-run and xdotool"]
fn in_tkinter_a_held_space_bar_is_one_press_however_often_it_repeats() {
    // The key is held for ten of the X server's repeats, let go, and held for ten more.
    let hold = "
import subprocess
repeats, jumps = [], []
def play_frame():
    jumps.append(jump_pressed())
    if len(repeats) >= 20:
        print(sum(jumps))
        window.quit()
def count(event):
    repeats.append(event)
    if len(repeats) == 10:
        subprocess.run('xdotool keyup space sleep 0.1 keydown space'.split(), check=True)
window.bind('<KeyPress>', count, add=True)
window.wait_visibility()
window.focus_force()
window.update()
subprocess.run('xdotool keydown space'.split(), check=True)
window.mainloop()
";
    let source = source("jump", Program::Tkinter).replace("window.mainloop()", hold);
    // The display is its own, so that the key reaches no other test's window.
    let mut python = Command::new("xvfb-run");
    python.args(["-a", "timeout", "60", "python3"]);
    assert_eq!(languages::run(&mut python, "game.py", &source), ["2"]);
}
