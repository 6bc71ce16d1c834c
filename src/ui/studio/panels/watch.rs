//! The watched expression: its field, its value, and its plot.

use crate::{
    base::{
        math::{self, Vec2},
        quantity::{Face, Quantity, Role, Unit},
        text::number,
    },
    model::lesson::{Axis, Plot, Series},
    studio::{
        history::{PLOTTED_FRAMES, Track},
        run::Reading,
    },
    ui::{
        action::{AppAction, StudioAction},
        kit::{
            code::with_code,
            context::UiContext,
            fonts::font,
            touch,
            widgets::{Button, Flow, Icon, Text, TextStyle, describe, label, region, tappable},
        },
        lesson::panels::draw_plot,
        studio::{CONTROL_SIDE, StudioScreen, play::Player},
    },
};
use egui::{Align2, TextEdit, Ui, vec2};

const MAX_CHARS: usize = 200;
const PLOT_HEIGHT: f32 = 132.0;
const WATCHED: Quantity = Quantity::new("watched", Role::X, Unit::None);

fn point(frame: u32, reading: Reading) -> Option<Vec2> {
    match reading {
        Reading::Number(number) => Some(math::vec2(frame.into(), number)),
        Reading::Flag(flag) => Some(math::vec2(frame.into(), u8::from(flag).into())),
        Reading::Pair(x, y) => Some(math::vec2(x, y)),
        Reading::Nothing => None,
    }
}

fn series(track: &Track, frame: u32) -> Series {
    let readings = track.readings.range(frame.saturating_sub(PLOTTED_FRAMES)..=frame);
    let points: Vec<_> = readings.map(|(frame, reading)| point(*frame, *reading)).collect();
    // Each step is a line of its own, as the plot thins a long line and would drop a path's way back.
    let steps = points.windows(2).filter_map(|pair| Some(vec![pair[0]?, pair[1]?]));
    let now = track.readings.get(&frame).and_then(|reading| point(frame, *reading));
    Series { lines: steps.collect(), now, ..Series::new(WATCHED, []) }
}

/// The range of the values, widened if they are all the same.
fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let (low, high) = values.fold((f64::MAX, f64::MIN), |(low, high), x| (low.min(x), high.max(x)));
    if high - low > 1e-6 { (low, high) } else { (low - 1.0, low + 1.0) }
}

fn plot(player: &Player, track: &Track, is_path: bool) -> Option<Plot> {
    let frame = player.frame();
    let ghost =
        player.ghost_track().map(|track| Series { now: None, ..series(track, frame).ghost() });
    let all: Vec<_> = ghost.into_iter().chain([series(track, frame)]).collect();
    let points = || all.iter().flat_map(|series| series.lines.iter().flatten().chain(&series.now));
    points().next()?;
    let axis = |range, unit| Axis { range, unit, name: "" };
    let end = f64::from(frame.max(60));
    let x = if is_path {
        axis(extent(points().map(|point| point.x)), Unit::None)
    } else {
        axis(((end - f64::from(PLOTTED_FRAMES)).max(0.0), end), Unit::Frames)
    };
    let y = axis(extent(points().map(|point| point.y)), Unit::None);
    Some(Plot::new(x, y, all))
}

fn note(ui: &mut Ui, cx: &mut UiContext, id: &str) {
    let (words, guide) = (with_code(&cx.lang.text(id)), cx.palette.guide);
    Text::new(ui, cx, &words, TextStyle::prose(14, 21), ui.available_width()).show(ui, cx, guide);
}

impl StudioScreen {
    pub(in crate::ui::studio) fn watch_panel(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, palette, name) = (cx.lang, cx.palette, cx.lang.text("studio-watch"));
        let height = if touch::is_in_use(ui) { CONTROL_SIDE } else { 30.0 };
        ui.spacing_mut().item_spacing.y = 4.0;
        label(ui, cx, &name, TextStyle::prose(15, 22).bold(), palette.guide);
        let field = TextEdit::singleline(&mut self.watch.text).id(ui.scope_id().with("watched"));
        let field = field.char_limit(MAX_CHARS).font(font(Face::Code, 14.0)).margin(vec2(8.0, 4.0));
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), height));
        let field =
            ui.place(place, tappable(field.align(Align2::LEFT_CENTER))).accessible_name(&*name);
        if field.lost_focus() {
            actions.push(StudioAction::WatchTyped.into());
        }

        let Some((player, track)) =
            self.player.as_ref().and_then(|player| Some((player, player.track()?)))
        else {
            return note(ui, cx, "studio-watch.how");
        };
        // A frame that is under way has no reading yet.
        let latest = track.readings.range(..=player.frame()).next_back();
        let Some((_, &reading)) = latest else { return };
        let show = |value| number::show(value, 3);
        let value = match reading {
            Reading::Number(number) => show(number),
            Reading::Pair(x, y) => format!("({}, {})", show(x), show(y)),
            Reading::Flag(flag) => if flag { "True" } else { "False" }.to_owned(),
            Reading::Nothing => return note(ui, cx, "studio-watch.nothing"),
        };
        label(
            ui,
            cx,
            &format!("= {value}"),
            TextStyle::prose(16, 22).bold(),
            palette.role(Role::X),
        );
        if !self.is_at_end_of_frame() {
            note(ui, cx, "studio-watch.at-end");
        }

        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), PLOT_HEIGHT));
        let is_path = matches!(reading, Reading::Pair(..));
        if ui.is_rect_visible(rect)
            && let Some(plot) = plot(player, track, is_path)
        {
            draw_plot(&mut region(ui, "chart", rect), &plot, is_path, cx);
        }
        describe(ui, id, rect, egui::Role::Figure, || track.expression.clone());
        let mut flow = Flow::new(height);
        let find = Button::new(lang.text("studio-watch.find")).icon(Icon::Find).small();
        if matches!(reading, Reading::Flag(_)) && flow.button(ui, "find", find, palette) {
            actions.push(StudioAction::FindWatched.into());
        }
        let save = Button::new("CSV").spoken(lang.text("studio-watch.save")).small();
        if flow.button(ui, "save", save, palette) {
            actions.push(StudioAction::SaveWatched.into());
        }
    }
}
