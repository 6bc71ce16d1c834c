use super::{StepKind, stepper::MAX_STEPS};
use crate::{
    base::text::Lang,
    studio::{
        run::{Run, Status, tests as runs},
        starters::Starter,
        xray::{
            Report,
            tests::{game, see, watch},
        },
    },
};

fn report(source: &str) -> Report {
    see(source, 1, &[]).reports.remove(0)
}

/// Each step as `line:value`.
fn steps(report: &Report) -> String {
    let step = |step: &super::Step| {
        format!(
            "{}:{}",
            step.line.number,
            step.value.as_ref().map_or(String::new(), ToString::to_string)
        )
    };
    report.steps.iter().map(step).collect::<Vec<_>>().join(" ")
}

const SUM: &str = "a = [3, 8]\ntotal = 0\nfor n in a:\n    if n > 5:\n        total += n\n    else:\n        print(n)\n";

#[test]
fn steps_follow_the_lines_with_their_values() {
    assert_eq!(steps(&report(SUM)), "1:[3, 8] 2:0 3:3 4:False 7: 3:8 4:True 5:8 3:");
    let calls = "def half(n):\n    return n / 2\ni = 2\nwhile i > 0:\n    i, x = i - 1, half(i)\n";
    assert_eq!(
        steps(&report(calls)),
        "1: 3:2 4:True 1:(2,) 2:1.0 5:(1, 1.0) 4:True 1:(1,) 2:0.5 5:(0, 0.5) 4:False"
    );
    let caught =
        "try:\n    x = 1 / 0\nexcept Exception:\n    x = [k for k in range(2)]\ny = x[5]\n";
    assert_eq!(steps(&report(caught)), "2: 4:[0, 1] 5:");
}

/// The lists are those that CPython prints after each line.
#[test]
fn a_step_has_the_collections_that_it_changed_in_place() {
    let setup = "import heapq, random\nfrom bisect import insort\n\
                 a, b, grid, d = [5, 3, 8], [7], [[1, 2], [3]], {'x': 1, 'y': 2}";
    for (line, expected) in [
        ("del a[1]", "a=[5, 8]"),
        ("del a[:2], b[0]", "a=[8] b=[]"),
        ("del grid[0][a[1] - 3]", "grid[0]=[2]"),
        ("del d['x']", "d={'y': 2}"),
        ("a.remove(5)", "a=[3, 8]"),
        ("a.insert(len(b), 4)", "a=[5, 4, 3, 8]"),
        ("a.sort(key=lambda n: -n)", "a=[8, 5, 3]"),
        ("(a\n.reverse())", "a=[8, 3, 5]"),
        ("last = a.pop()", "a=[5, 3]"),
        ("b.append(a.pop(0))", "a=[3, 8] b=[7, 5]"),
        ("a[0], a[2] = a[2], a[0]", "a=[8, 3, 5]"),
        ("a[1:] = []", "a=[5]"),
        ("heapq.heapify(a)", "a=[3, 5, 8]"),
        ("insort(b, 2)", "b=[2, 7]"),
        ("random.shuffle(b)", "b=[7]"),
        ("c = {a[0]: a.index(3), 1: sorted(a)}", ""),
        ("list.append(a, 1)", ""),
    ] {
        let report = report(&format!("{setup}\n{line}\n"));
        let changes = report.steps.iter().flat_map(|step| report.changes_in(step));
        let found: Vec<_> = changes.map(|(name, value)| format!("{name}={value}")).collect();
        assert_eq!(found.join(" "), expected, "{line}");
    }
}

#[test]
fn a_step_has_the_variables_the_output_and_the_items_that_it_touched() {
    let report = report(SUM);
    let variables = |index: usize| {
        report.steps[index]
            .variables
            .iter()
            .map(|each| format!("{}={}", each.name, each.value))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!((variables(0), variables(5)), ("a=[3, 8]".into(), "a=[3, 8] total=0 n=8".into()));
    assert_eq!(
        report.steps.iter().map(|step| step.printed).collect::<Vec<_>>(),
        [0, 0, 0, 0, 2, 2, 2, 2, 2]
    );
    assert_eq!(
        report.steps[5].touched[..],
        [(report.steps[5].variables[0].lists[0].unwrap(), 1, false)]
    );
    assert_eq!(
        (report.steps.turn(2), report.steps.turn(5), report.steps[5].kind),
        ((1, 2), (2, 2), StepKind::For)
    );
}

#[test]
fn the_values_around_a_step_are_those_of_its_own_turn() {
    let report = report(SUM);
    let around = |index, looks_ahead| {
        let mut found: Vec<_> = report
            .steps
            .around(index, looks_ahead)
            .into_iter()
            .map(|(line, at)| (line.number, at))
            .collect();
        found.sort_unstable();
        found
    };
    assert_eq!(around(6, false), [(1, 0), (2, 1), (3, 5), (4, 6)]);
    assert_eq!(around(3, true), [(1, 0), (2, 1), (3, 2), (4, 3), (7, 4)]);
}

#[test]
fn trying_what_a_condition_skips_changes_nothing() {
    let source = "calls, items, it = [], [1, 2], iter([5, 6])\n\
                  def loud():\n    calls.append(1)\n    print('called')\n    return 1\n\
                  class Lazy:\n    @property\n    def x(self):\n        self.seen = True\n        return 1\n\
                  lazy, n = Lazy(), 0\n\
                  if n > 1 and loud() > 0: pass\n\
                  if n > 1 and lazy.x > 0: pass\n\
                  if n > 1 and items.pop() > 0: pass\n\
                  if n > 1 and max(it) > 0: pass\n\
                  if n > 1 and 5 in it: pass\n\
                  if n > 1 and items[7] > 1 / n: pass\n\
                  if n > 1: items += [3]\n\
                  if n > 1: n += 5\n\
                  print(calls, items, list(it), vars(lazy), n)\n";
    assert_eq!(see(source, 1, &[]).run.output().text(), "[] [1, 2] [5, 6] {} 0\n");
}

#[test]
fn a_recorded_starter_draws_what_it_does_unrecorded() {
    for starter in Starter::GAMES {
        let start = || Run::new(&starter.project(Lang::En), 0, None);
        let (recorded, mut plain) = (watch(start(), 100, &[]).run, start());
        runs::play(&mut plain, 100);
        assert!(
            recorded.picture().unwrap().rgba() == plain.picture().unwrap().rgba(),
            "{starter:?}"
        );
    }
}

#[test]
fn a_long_frame_is_recorded_in_part_and_still_runs_to_its_end() {
    let seen = see("n = 0\nfor i in range(400000): n += i\nprint(n)\n", 1, &[]);
    assert!(seen.reports[0].is_cut && seen.reports[0].steps.len() == MAX_STEPS);
    assert_eq!(seen.run.output().text(), format!("{}\n", 400_000_u64 * 399_999 / 2));
    let seen = see(&game("", "for i in range(200000): x = i * 2 + 1"), 2, &[]);
    assert!(seen.reports[1].is_cut && matches!(seen.run.status(), Status::FrameEnded));
}
