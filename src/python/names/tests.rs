use super::Index;

const HELPERS: &str = "SPEED = 3\nclass Ship:\n    def fire(self, power=1): pass\n";

fn index(source: &str) -> Index {
    let mut index = Index::default();
    index.read(source, &|path| (path == "helpers.py").then(|| HELPERS.to_owned()));
    index
}

/// The names that are offered where `marked` has a `|`.
fn offered(marked: &str) -> Vec<String> {
    let before = marked.split('|').next().unwrap();
    let found = index(&marked.replace('|', "")).complete(before, before.matches('\n').count());
    found.into_iter().map(|suggestion| suggestion.name).collect()
}

#[test]
fn own_names_are_offered_from_the_nearest_scope_out() {
    let source =
        "zoom = 1\ndef other(zed): pass\ndef f(zone):\n    for zombie in []:\n        zo|\nZOO = 2";
    assert_eq!(offered(source), ["zone", "zombie", "zoom", "ZOO"]);
    assert_eq!(offered("whi|"), ["while"]);
    assert_eq!(offered("速さ = 1\nprint(速|"), ["速さ"]);
    for silent in [
        "zoom = 1 # zo|",
        "zoom = 1\na = 'zo|",
        "zoom = 1\ndef zo|",
        "a = 1.|",
        "a = b\nb = a\na.|",
    ] {
        assert_eq!(offered(silent), [""; 0], "{silent}");
    }
}

#[test]
fn members_are_found_through_classes_lists_and_other_files() {
    let source = "from helpers import *\nclass Boss(Ship):\n    def __init__(self):\n        self.fury = 1\n\
                  def make():\n    return Boss()\nall = []\nall.append(make())\n";
    for end in ["for boss in all:\n    boss.f|", "all[0].f|", "a = (1,\ndef g():\n    make().f|"] {
        assert_eq!(offered(&format!("{source}{end}")), ["fire", "fury"], "{end}");
    }
    assert_eq!(offered("import helpers as h\nh.|"), ["SPEED", "Ship"]);
    assert_eq!(offered("from helpers import Ship\nShip().fire(powe|")[0], "power=");
}

#[test]
fn help_gives_the_parameters_without_self_or_annotations() {
    let source = "class A:\n    def __init__(self, x: int, *, at: tuple[int, int] = (0, 0)) -> None: pass\nA((1, ";
    assert_eq!(index(source).help_on_call(source, 2).unwrap().signature, "A(x, *, at=(0, 0))");
}
