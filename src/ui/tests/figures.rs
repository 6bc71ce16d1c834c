use super::{every_step, name, with_context};
use crate::{
    base::{
        math::{Rect, Vec2},
        quantity::{Value, plain_text},
        text::Lang,
    },
    lessons,
    model::{
        figure::{Drawing, Primitive},
        lesson::Input,
        param::{Edit, Param, Params},
    },
    ui::{
        App,
        action::LessonAction,
        kit::{fonts, painter::FigurePainter},
        state::session::Session,
    },
};
use egui::{Context, RawInput, epaint::Fonts};

const DESKTOP: [f32; 2] = [1366.0, 768.0];
const PHONE: [f32; 2] = [390.0, 844.0];
const WINDOWS: [[f32; 2]; 5] = [DESKTOP, [1920.0, 1080.0], [1024.0, 768.0], PHONE, [768.0, 1024.0]];

/// The size that the real layout gives the canvas in a window of this size.
fn canvas_in(window: [f32; 2]) -> [f32; 2] {
    let ctx = Context::default();
    ctx.enable_accesskit();
    let mut app = App::from_args(&ctx, &["open", "direction"]).unwrap();
    // A large window zooms in, which takes effect a frame later.
    let frames = (0..3).map(|_| {
        let size = egui::Vec2::from(window) / ctx.zoom_factor();
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
        let mut output =
            ctx.run_ui(RawInput { screen_rect, ..Default::default() }, |ui| app.show(ui));
        output.textures_delta.clear();
        output.platform_output.accesskit_update.take().unwrap().nodes
    });
    let nodes = frames.collect::<Vec<_>>().pop().unwrap();
    let (_, canvas) = nodes.iter().find(|(_, node)| node.role() == egui::Role::Canvas).unwrap();
    let bounds = canvas.bounds().unwrap();
    [bounds.width() as f32, bounds.height() as f32]
}

fn bundled_fonts() -> Fonts {
    Fonts::new(Default::default(), fonts::definitions())
}

/// Makes all that the window would, and checks what must always hold.
fn checked(
    fonts: &mut Fonts,
    session: &Session,
    lang: Lang,
    size: [f32; 2],
    case: &str,
) -> Drawing {
    let figure_painter =
        FigurePainter::new(egui::Rect::from_min_size(egui::Pos2::ZERO, size.into()));
    let case = format!("{} {lang:?} {size:?} {case}", name(session));
    with_context(session, lang, |context| {
        for (quantity, value) in context.values.readouts() {
            assert!(
                !matches!(value, Value::Number(number) if !number.is_finite()),
                "{case}: {}",
                quantity.key
            );
        }
        for plot in session.lesson.info.plots.iter().map(|name| context.plot(name)) {
            let ends = [plot.x.range.0, plot.x.range.1, plot.y.range.0, plot.y.range.1];
            assert!(ends.iter().all(|end| end.is_finite()), "{case}: {ends:?}");
        }
        let drawing = figure_painter.lower(
            &mut fonts.with_pixels_per_point(1.0),
            Vec::new(),
            Vec::new(),
            |figure| context.draw(figure),
        );
        let mut sentences: Vec<String> =
            context.formula().iter().map(|line| plain_text(line)).collect();
        sentences.push(plain_text(&context.caption()));

        let canvas =
            Rect::at(Vec2::ZERO, figure_painter.to_canvas(figure_painter.rect.max)).expanded(0.01);
        let mut labels: Vec<(Rect, &str)> = Vec::new();
        for item in &drawing.items {
            if let Primitive::Text { rect, text, .. } = &item.primitive {
                assert_eq!(rect.within(canvas), *rect, "{case}: {text} leaves the canvas");
                let under = labels.iter().find(|(other, _)| other.expanded(-0.01).overlaps(*rect));
                assert!(under.is_none(), "{case}: {text} is on {under:?}");
                labels.push((*rect, text));
                sentences.push(text.clone());
            }
        }
        for sentence in sentences {
            let is_garbled = ["[", "NaN", "inf", "−0 ", "−0.00 "]
                .iter()
                .any(|bad| format!("{sentence} ").contains(bad));
            assert!(!is_garbled, "{case}: {sentence}");
        }
        for handle in &drawing.handles {
            assert!(handle.at.x.is_finite() && handle.at.y.is_finite(), "{case}: {}", handle.name);
            assert!(
                !session
                    .lesson
                    .text(lang, &format!("handle-{}", handle.name))
                    .starts_with("handle-")
            );
        }
        drawing
    })
}

#[test]
fn every_step_has_room_for_all_its_labels_at_every_size() {
    let fonts = &mut bundled_fonts();
    let (canvases, mut lost) = (WINDOWS.map(canvas_in), Vec::new());
    for session in every_step() {
        for (lang, size) in Lang::ALL.into_iter().flat_map(|lang| canvases.map(|size| (lang, size)))
        {
            let drawing = checked(fonts, &session, lang, size, "");
            assert!(!drawing.handles.is_empty(), "{}", name(&session));
            lost.extend(
                drawing
                    .unplaced
                    .iter()
                    .map(|label| format!("{} {size:?}: {label}", name(&session))),
            );
        }
    }
    assert_eq!(lost, [""; 0]);
}

/// Both ends of what a parameter accepts and of its slider, or each of its options.
fn extremes(params: &Params, param: &Param) -> Vec<Edit> {
    match param {
        Param::Number(number) => {
            let low = if number.above_low { f64::MIN_POSITIVE } else { number.accepted.0 };
            [low, number.accepted.1, number.slider.0, number.slider.1]
                .map(|end| params.nearest(number, end))
                .into()
        }
        Param::Choice { key, names } => {
            names.iter().map(|name| params.parse(key, name).unwrap()).collect()
        }
    }
}

fn free_play(lesson: usize, edits: &[Edit]) -> Session {
    let lesson = &lessons::ALL[lesson];
    let last = Session::new(lesson, 0, &[], None).steps(Lang::En).len() - 1;
    Session::new(lesson, last, edits, None)
}

#[test]
fn nothing_breaks_at_the_ends_of_every_range() {
    let canvases = [DESKTOP, PHONE].map(canvas_in);
    let fonts = &mut bundled_fonts();
    for (index, lesson) in lessons::ALL.iter().enumerate() {
        let params = Params::defaults(lesson.info.params);
        let ends: Vec<_> =
            lesson.info.params.iter().map(|param| extremes(&params, param)).collect();
        let one_at_a_time = ends.iter().flatten().map(|edit| vec![*edit]);
        // All together, in mixtures fixed by the bits of a multiplicative hash.
        let together = (0..40_u64).map(|round| {
            let bits = round.wrapping_mul(0x9E37_79B9_7F4A_7C15);
            ends.iter()
                .enumerate()
                .map(|(i, options)| options[(bits >> (4 * i)) as usize % options.len()])
                .collect()
        });
        for (round, edits) in one_at_a_time.chain(together).enumerate() {
            let mut session = free_play(index, &edits);
            let case = format!(
                "{:?}",
                edits.iter().map(|edit| (edit.key(), edit.value())).collect::<Vec<_>>()
            );
            let (lang, size) = (Lang::ALL[round % 2], canvases[round / 2 % 2]);
            checked(fonts, &session, lang, size, &case);
            session.apply(
                LessonAction::Press(Input { left: false, right: true, jump: true }),
                Input::default(),
            );
            session.apply(LessonAction::StepForward, Input::default());
            session.apply(LessonAction::ToggleGhost, Input::default());
            session.apply(LessonAction::Seek(30), Input::default());
            checked(fonts, &session, lang, size, &case);
        }
    }
}

#[test]
fn labels_keep_apart_wherever_the_main_handle_is_dragged() {
    let canvas = canvas_in(DESKTOP);
    let fonts = &mut bundled_fonts();
    for index in 0..lessons::ALL.len() {
        let mut session = free_play(index, &[]);
        let drawing = checked(fonts, &session, Lang::En, canvas, "");
        let main = drawing.handles[0].clone();
        // Onto each other handle, which collapses the triangles, and then all over the stage.
        let grid =
            (0..49).map(|i| main.camera.area.point(f64::from(i % 7) / 6.0, f64::from(i / 7) / 6.0));
        for to in drawing.handles.iter().map(|handle| handle.at).chain(grid) {
            session.apply(
                LessonAction::Edit(main.edits(to, session.timeline.frame().params())),
                Input::default(),
            );
            let drawing = checked(fonts, &session, Lang::En, canvas, &format!("{to:?}"));
            assert_eq!(drawing.unplaced, [""; 0], "{} {to:?}", name(&session));
        }
    }
}

#[test]
fn awkward_scenes_are_explained() {
    let canvas = canvas_in(PHONE);
    for (id, set, words) in [
        ("direction", "x=5 y=5 target_x=5 target_y=5", "there is no direction"),
        ("step", "speed=0", "no length"),
        ("circles", "r1=0 r2=0", "two points"),
        ("circles", "x1=9 y1=9 x2=9 y2=9", "The centres coincide"),
        (
            "circles",
            "x1=0 y1=0 r1=100 x2=149.999 y2=0 r2=50",
            "149.999 apart and the radii reach 150",
        ),
        ("boxes", "pw=0 ph=0 ew=0 eh=0", "two points"),
        ("boxes", "px=0 py=0 pw=10 ph=10 ex=0 ey=10 ew=10 eh=10", "just touching a miss"),
        ("scroll", "tile=12", "smaller than the screen"),
    ] {
        let index = lessons::find(id).unwrap();
        let params = Params::defaults(lessons::ALL[index].info.params);
        let edits: Vec<_> =
            set.split(' ').map(|word| params.parse_assignment(word).unwrap()).collect();
        let session = free_play(index, &edits);
        checked(&mut bundled_fonts(), &session, Lang::Ja, canvas, set);
        let caption = with_context(&session, Lang::En, |context| plain_text(&context.caption()));
        assert!(caption.contains(words), "{set}: {caption}");
    }
}

#[test]
fn a_step_opens_with_no_line_of_its_formula_broken() {
    /// What the instruments hold in a window 1366 wide, in the larger of their two sizes of type.
    const COLUMNS: usize = 34;
    let tenths = |c: char| if c >= '\u{3000}' { 17 } else { 10 };
    for session in every_step() {
        for lines in Lang::ALL.map(|lang| with_context(&session, lang, |context| context.formula()))
        {
            let most = if lines.len() > 7 { COLUMNS + 2 } else { COLUMNS };
            for line in lines.iter().map(|line| plain_text(line)) {
                let width: usize = line.trim_end().chars().map(tenths).sum();
                assert!(width <= 10 * most, "{}: {line}", name(&session));
            }
        }
    }
}
