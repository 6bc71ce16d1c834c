use super::*;
use crate::{
    lessons::{
        self,
        testing::{frames, number, seeded},
    },
    math::Dice,
    page::Scene,
    text::Lang,
};
use proptest::prelude::*;

fn on(map: &str, set: &str, borrowed: &[(Key, &str)]) -> (Game, Params) {
    let lesson = &lessons::ALL[lessons::find("game").unwrap()];
    let mut scene = Scene {
        borrowed: borrowed.iter().map(|(id, code)| (*id, (*code).to_owned())).collect(),
        ..Scene::default()
    };
    scene.obey("set", set, lesson.info, Lang::En).unwrap();
    let setup = scene.setup(lesson, &[], Some(Rc::new(TileMap::written(&map.replace(' ', "\n")))));
    (Game::start(&setup), setup.params)
}

fn random_input(dice: &mut Dice, count: usize) -> Vec<Input> {
    let mut way = 0;
    let mut next = || {
        way = if dice.below(12) == 0 { dice.below(4) } else { way };
        Input { left: way == 1, right: way > 1, jump: dice.below(6) == 0 }
    };
    (0..count).map(|_| next()).collect()
}

fn rubble(dice: &mut Dice) -> String {
    let row = |_| (0..30).map(|_| b"BBB.........CE"[dice.below(14)] as char).collect::<String>();
    (0..20).map(row).collect::<Vec<_>>().join(" ")
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn at_any_speed_nobody_is_ever_inside_a_block(seed: u64, speeds in prop::array::uniform4(prop_oneof![0.01..12.0_f64, 0.01..=100.0_f64]), height in 0.0..400.0_f64) {
        let (dice, [run, up, down, enemy]) = (&mut Dice(seed), speeds);
        let map = if dice.below(2) == 0 { rubble(dice) } else { LEVELS[dice.below(3)].1.to_owned() };
        let set = format!("run_speed={run} up_speed={up} down_speed={down} enemy_speed={enemy} max_height={height}");
        let (mut game, params) = on(&map, &set, &[]);
        for input in random_input(dice, 400) {
            game.play(&params, input);
            for body in game.enemies.roused.iter().map(Enemy::body).chain([game.player.body()]) {
                let is_in = |cell| Cells::one(cell).rect(TILE).overlaps(body.expanded(-1e-6));
                prop_assert!(!game.map.find(Tile::Block, &game.map.cells_in(body.expanded(TILE), TILE)).any(is_in), "{body:?}");
            }
        }
    }
}

#[test]
fn every_level_starts_where_the_defaults_say() {
    for (_, text) in LEVELS {
        assert_eq!(on(text, "", &[]).0.player.corner, vec2(PLAYER_X.default, PLAYER_Y.default));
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
    let (mut game, params) = on("PC.... BB....", "", &[]);
    (0..50).for_each(|_| game.play(&params, right));
    assert_eq!((game.hurts, game.taken.count()), (1, 1));

    // Its right edge starts at 28, and passes 64 in the 11th step of 3.5.
    let (mut game, params) = on("P.G. BBBB", "", &[]);
    (0..40).for_each(|_| game.play(&params, right));
    assert_eq!((game.frames, game.player.corner.x, game.won_for.is_some()), (11, 42.5, true));
}

#[test]
fn the_lessons_own_listings_play_the_same_game_and_their_mistakes_do_not() {
    let path = |borrowed: &[(Key, &str)]| {
        let (mut game, params) = on(LEVELS[0].1, "enemy_speed=2", borrowed);
        let mut play = |input| {
            game.play(&params, input);
            params.refuel();
            let enemies: Vec<_> = game.enemies.roused.iter().map(|enemy| enemy.centre).collect();
            format!(
                "{:.6?}",
                (game.player.corner, game.camera(&params), enemies, game.taken.count())
            )
        };
        random_input(&mut Dice(3), 900).into_iter().map(&mut play).collect::<Vec<_>>()
    };
    let listings: Vec<_> =
        Game::INFO.borrows.iter().map(|info| (info.id, info.rule.file("rule.py"))).collect();
    let right = path(&[]);
    assert!(path(&listings) == right);
    for (info, mistake) in Game::INFO.borrows.iter().zip([
        "reversed",
        "swapped",
        "unsquared",
        "touching",
        "no-ready",
        "no-clamp",
    ]) {
        assert!(
            path(&[(info.id, info.rule.file(&format!("mistakes/{mistake}.py")))]) != right,
            "{}",
            info.id
        );
    }
}
