//! Seeded nonsense through the real interface.

use egui::{
    Context, Event, Key, Modifiers, PointerButton, RawInput, Rect, Shape, TouchDeviceId, TouchId,
    TouchPhase, pos2, vec2,
};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use ugoki::App;

const KEYS: &str = "1 2 3 4 5 6 H F M D S E O PageDown PageDown PageUp N N N N B P G R L Q Z Y Tab Tab Enter Escape Space Left Right Up Down Comma Period Home End";
const TYPED: [&str; 7] = ["0", "-100000", "10000", "1e-300", "100", "nan", "ー１"];
const SIZES: [[f32; 2]; 5] =
    [[1366.0, 768.0], [1024.0, 768.0], [390.0, 844.0], [320.0, 320.0], [844.0, 390.0]];

fn antic(size: [f32; 2]) -> impl Strategy<Value = Vec<Event>> {
    let place = move || (0.0..size[0], 0.0..size[1]).prop_map(|(x, y)| pos2(x, y));
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let key = |key, pressed, modifiers| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    };
    let names = select(KEYS.split(' ').collect::<Vec<_>>());
    let modifiers =
        select(&[Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND][..]);
    let phases = select(
        &[
            TouchPhase::Start,
            TouchPhase::Move,
            TouchPhase::Move,
            TouchPhase::End,
            TouchPhase::Cancel,
        ][..],
    );
    let finger = |(id, phase, pos)| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(id),
        phase,
        pos,
        force: None,
    };
    let lift_all = move || (0..3).map(move |id| finger((id, TouchPhase::Cancel, pos2(0.0, 0.0))));
    prop_oneof![
        1 => prop::collection::vec((0..3_u64, phases, place()), 8).prop_map(move |touches| touches.into_iter().map(finger).chain(lift_all()).collect()),
        2 => place().prop_map(move |at| vec![Event::PointerMoved(at), button(at, true), button(at, false)]),
        2 => (place(), place()).prop_map(move |(a, b)| vec![Event::PointerMoved(a), button(a, true), Event::PointerMoved(b), button(b, false)]),
        4 => (names, modifiers).prop_map(move |(name, held)| [true, false].map(|down| key(Key::from_name(name).unwrap(), down, held)).into()),
        1 => select(&TYPED[..]).prop_map(move |text| vec![Event::Text(text.into()), key(Key::Tab, true, Modifiers::NONE), key(Key::Tab, false, Modifiers::NONE)]),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 14, rng_seed: RngSeed::Fixed(60), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn nothing_panics_or_shows_a_broken_number(
        (size, antics) in select(&SIZES[..]).prop_flat_map(|size| (Just(size), prop::collection::vec(antic(size), 150))),
        has_code: bool,
    ) {
        let ctx = Context::default();
        let scene = crate::program::sample("scene-1-code.txt");
        let opening = if has_code { &[scene.as_str()][..] } else { &["step", "--step", "10"] };
        let mut app = App::from_args(&ctx, &[&["open", "--lang", "en"], opening].concat()).unwrap();
        for event in antics.into_iter().flatten() {
            let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(size[0], size[1]) / ctx.zoom_factor()));
            let mut output = ctx.run_ui(RawInput { screen_rect, events: vec![event], ..Default::default() }, |ui| app.show(ui));
            output.textures_delta.clear();
            for clipped in &output.shapes {
                if let Shape::Text(text) = &clipped.shape {
                    // The second is how egui complains of two widgets with one id.
                    let is_broken = ["NaN", " use of "].iter().any(|words| text.galley.text().contains(words));
                    assert!(text.pos.is_finite() && !is_broken, "{}", text.galley.text());
                }
            }
            ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        }
    }
}
