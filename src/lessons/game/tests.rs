//! Checks whole plays of the game, with the lessons' rules and with students' code.

use super::*;
use crate::{
    base::math::Rng,
    lessons::{
        self,
        testing::{frames, number, seeded},
    },
    model::page::Scene,
};
use proptest::prelude::*;

/// Starts a game on `map`, whose rows are separated by spaces.
fn start_game(map: &str, set: &str, borrowed: &[(Key, &str)]) -> (Game, Params) {
    let lesson = &lessons::ALL[lessons::find("game").unwrap()];
    let mut scene = Scene {
        borrowed: borrowed.iter().map(|(id, code)| (*id, (*code).to_owned())).collect(),
        ..Scene::default()
    };
    scene.apply("set", set, lesson.info).unwrap();
    let setup = scene.setup(lesson, &[], Some(Rc::new(TileMap::built_in(&map.replace(' ', "\n")))));
    (Game::start(&setup), setup.params)
}

fn random_input(rng: &mut Rng, count: usize) -> Vec<Input> {
    let mut direction = 0;
    let mut next = || {
        direction = if rng.below(12) == 0 { rng.below(4) } else { direction };
        Input { left: direction == 1, right: direction > 1, jump: rng.below(6) == 0 }
    };
    (0..count).map(|_| next()).collect()
}

fn random_map(rng: &mut Rng) -> String {
    let row = |_| (0..30).map(|_| b"BBB.........CE"[rng.below(14)] as char).collect::<String>();
    (0..20).map(row).collect::<Vec<_>>().join(" ")
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn at_any_speed_nobody_is_ever_inside_a_block(seed: u64, speeds in prop::array::uniform4(prop_oneof![0.01..12.0_f64, 0.01..=100.0_f64]), height in 0.0..400.0_f64) {
        let (rng, [run, up, down, enemy]) = (&mut Rng(seed), speeds);
        let map = if rng.below(2) == 0 { random_map(rng) } else { LEVELS[rng.below(3)].1.to_owned() };
        let set = format!("run_speed={run} up_speed={up} down_speed={down} enemy_speed={enemy} max_height={height}");
let set = ["coyote", "buffer", "homing"].iter().fold(set, |set, switch| format!("{set} {switch}={}", ["off", "on"][rng.below(2)]));
        let (mut game, params) = start_game(&map, &set, &[]);
        for input in random_input(rng, 400) {
            game.play(&params, input);
            for body in game.enemies.active.iter().map(Enemy::body).chain([game.player.body()]) {
                let is_in = |cell| Cells::one(cell).rect(TILE).overlaps(body.expanded(-1e-6));
                prop_assert!(!game.map.find(Tile::Block, &game.map.cells_in(body.expanded(TILE), TILE)).any(is_in), "{body:?}");
            }
        }
    }
}

#[test]
fn every_level_starts_where_the_defaults_say() {
    for (_, text) in LEVELS {
        assert_eq!(
            start_game(text, "", &[]).0.player.corner,
            vec2(PLAYER_X.default, PLAYER_Y.default)
        );
    }
}

#[test]
fn on_flat_ground_a_jump_is_that_of_its_own_lesson() {
    let set = "max_height=104 up_speed=6 down_speed=7";
    for (game, lesson) in
        frames("game", set, "1:jump", 45).iter().zip(frames("jump", set, "1:jump", 45))
    {
        assert_eq!(number(game, "height"), number(&lesson, "height"));
    }
}

#[test]
fn a_fall_comes_back_with_its_coin_and_the_flag_ends_the_game() {
    let right = Input { right: true, ..Input::default() };
    let (mut game, params) = start_game("PC.... BB....", "", &[]);
    (0..50).for_each(|_| game.play(&params, right));
    assert_eq!((game.hurts, game.taken.count()), (1, 1));

    // The player's right edge starts at 28, and passes 64 in the 11th step of 3.5.
    let (mut game, params) = start_game("P.G. BBBB", "", &[]);
    (0..40).for_each(|_| game.play(&params, right));
    assert_eq!((game.frames, game.player.corner.x, game.won_for.is_some()), (11, 42.5, true));
}

#[test]
fn the_lessons_own_listings_play_the_same_game_and_their_mistakes_do_not() {
    let path = |set: &str, borrowed: &[(Key, &str)]| {
        let (mut game, params) = start_game(LEVELS[0].1, set, borrowed);
        let mut play = |input| {
            game.play(&params, input);
            params.refill_budget();
            let enemies: Vec<_> = game.enemies.active.iter().map(|enemy| enemy.centre).collect();
            format!(
                "{:.6?}",
                (game.player.corner, game.scrolling(&params), enemies, game.taken.count())
            )
        };
        random_input(&mut Rng(3), 900).into_iter().map(&mut play).collect::<Vec<_>>()
    };
    let listings: Vec<_> =
        Game::INFO.borrows.iter().map(|info| (info.id, info.rule.file("rule.py"))).collect();
    let set = "enemy_speed=2";
    let switched = "enemy_speed=2 homing=on smooth_camera=on";
    for set in [set, switched] {
        assert!(path(set, &listings) == path(set, &[]), "{set}");
    }
    let mistakes = [
        (set, "reversed"),
        (set, "swapped"),
        (set, "unsquared"),
        (set, "touching"),
        (set, "no-ready"),
        (set, "no-clamp"),
        (switched, "long-way"),
        (switched, "one-edge"),
    ];
    assert_eq!(mistakes.len(), Game::INFO.borrows.len());
    for (info, (set, mistake)) in Game::INFO.borrows.iter().zip(mistakes) {
        let source = info.rule.file(&format!("mistakes/{mistake}.py"));
        assert!(path(set, &[(info.id, source)]) != path(set, &[]), "{}", info.id);
    }
}

/// Holds → for 40 frames, with one press of Jump, and says whether it rose.
fn rises(map: &str, set: &str, press: u32) -> bool {
    let (mut game, params) = start_game(map, set, &[]);
    (1..=40).any(|frame| {
        game.play(&params, Input { left: false, right: true, jump: frame == press });
        game.player.phase == Phase::Up
    })
}

#[test]
fn coyote_time_forgives_a_press_up_to_six_frames_late() {
    // From x = 4 at 4 a frame, frame 6 is the last on a block that ends at 32.
    let ledge = "......... ......... P........ B........ ......... ......... .........";
    for (coyote, press, expected) in
        [("off", 6, true), ("off", 7, false), ("on", 12, true), ("on", 13, false)]
    {
        assert_eq!(
            rises(ledge, &format!("run_speed=4 coyote={coyote}"), press),
            expected,
            "{coyote} {press}"
        );
    }
}

#[test]
fn the_buffer_forgives_a_press_up_to_six_frames_early() {
    // A drop of 64 at 4 a frame lands in frame 16, so frame 17 is the first that can jump.
    let drop = "P........ ......... ......... BBBBBBBBB";
    for (buffer, press, expected) in
        [("off", 17, true), ("off", 16, false), ("on", 11, true), ("on", 10, false)]
    {
        assert_eq!(
            rises(drop, &format!("down_speed=4 buffer={buffer}"), press),
            expected,
            "{buffer} {press}"
        );
    }
}

#[test]
fn a_homing_enemy_has_to_turn_round_before_it_comes() {
    for (homing, comes) in [("off", true), ("on", false)] {
        let (mut game, params) =
            start_game("........ ........ ...E..P. BBBBBBBB", &format!("homing={homing}"), &[]);
        (0..10).for_each(|_| game.play(&params, Input::default()));
        assert_eq!(game.enemies.active[0].centre.x > 3.5 * TILE, comes);
    }
}

#[test]
fn the_smooth_camera_comes_to_rest_ahead_of_the_player() {
    let offset = |set: &str| {
        number(&frames("game", &format!("player_x=400 sight=0 {set}"), "", 200)[200], "offset_x")
    };
    // The camera looks 72 ahead, less the dead zone of 24.
    assert!((offset("smooth_camera=on") - offset("") - 48.0).abs() < 0.2);
}
