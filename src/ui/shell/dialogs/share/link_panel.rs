//! One scene, page or program, offered as a link, a QR code and a file.

use super::address::app_address;
use crate::{
    base::quantity::{Face, Role},
    learn::progress::Progress,
    platform,
    share::{self, LinkWarning, Qr, SceneFile, Shared},
    studio::project::Project,
    ui::{
        action::{AppAction, Dialog, ProgramExport},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Button, Icon, describe, label, one_line},
        },
        shell::dialogs::form::NOTE,
    },
};
use egui::{
    Align2, Color32, Context, Frame, Id, Mesh, Modal, Rect, Sense, Ui, emath::GuiRounding, vec2,
};

const WARNING_ON_WHITE: Color32 = Color32::from_rgb(0xB3, 0x26, 0x1E);

/// What is being shared.
#[derive(Clone, Copy)]
pub enum Document<'a> {
    Scene(&'a SceneFile),
    /// A page or an assignment.
    Whole(&'a Shared),
    Program(&'a Project),
}

impl Document<'_> {
    fn is_program(self) -> bool {
        matches!(self, Self::Program(_))
    }

    /// The two parts of its file's name. A program has several kinds of file.
    fn name(self) -> Option<(String, &'static str)> {
        Some(match self {
            Self::Scene(file) => (format!("ugoki-{}", file.lesson.info.id), "scene.txt"),
            Self::Whole(shared @ Shared::Assignment(_)) => {
                (shared.title().unwrap_or("ugoki").to_owned(), "assignment.txt")
            }
            Self::Whole(shared) => (shared.title().unwrap_or("ugoki-page").to_owned(), "md"),
            Self::Program(_) => return None,
        })
    }
}

/// What a link was made from.
struct LinkSource {
    /// `None` for a program that is far too large for a link.
    text: Option<String>,
    app_address: Option<String>,
}

/// Caches a document's link and QR code. Reset it to its default when the document changes.
#[derive(Default)]
pub struct LinkPanel {
    /// This is `None` until [`Self::make`] is first called.
    made_from: Option<LinkSource>,
    link: Option<String>,
    qr: Option<Qr>,
    is_copied: bool,
    /// On the desktop, finding this out looks at the disk.
    can_make_html: Option<bool>,
}

impl LinkPanel {
    /// Makes the link and the QR code, unless they are already made for the same address. Returns
    /// whether there is a QR code.
    pub fn make(&mut self, document: Document, progress: &Progress) -> bool {
        let app = app_address(progress);
        if self.made_from.as_ref().is_none_or(|source| source.app_address != app) {
            let text = match document {
                Document::Scene(file) => Some(file.write()),
                Document::Whole(shared) => Some(shared.source()),
                Document::Program(project) => share::program::link_text(project),
            };
            let link = text.as_ref().and_then(|text| share::link(text, app.as_deref()));
            // A game is often passed to the person in the next seat.
            let qr_of = if document.is_program() { Qr::for_nearby } else { Qr::of };
            let qr = link.as_deref().filter(|_| app.is_some()).and_then(qr_of);
            *self = Self {
                made_from: Some(LinkSource { text, app_address: app }),
                link,
                qr,
                ..Self::default()
            };
        }
        self.qr.is_some()
    }

    /// `qr_dialog` is what the button for the QR code opens.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        document: Document,
        qr_dialog: Dialog,
        progress: &Progress,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, palette, app) = (cx.lang, cx.palette, app_address(progress));
        self.make(document, progress);
        if let Some(link) = &self.link {
            link_line(ui, cx, link);
        }
        ui.horizontal_wrapped(|ui| {
            let copy = match (self.is_copied && platform::has_copied(), &app) {
                (true, _) => Button::new(lang.text("link-copied")).icon(Icon::Tick),
                (false, Some(_)) => Button::new(lang.text("copy-link")),
                (false, None) => Button::new(lang.text("copy-code")),
            };
            if let Some(link) = &self.link
                && copy.filled(true).show(ui, palette).clicked()
            {
                ui.copy_text(link.clone());
                self.is_copied = true;
            }
            let qr = Button::new(lang.text("show-qr")).icon(Icon::Qr);
            if self.qr.is_some() && qr.show(ui, palette).clicked() {
                actions.push(AppAction::ShowDialog(qr_dialog));
            }
            let text = || {
                self.made_from.as_ref().and_then(|source| source.text.clone()).unwrap_or_default()
            };
            let save = Button::new(lang.text("save-file")).filled(self.link.is_none());
            if save.show(ui, palette).clicked() {
                actions.push(match document.name() {
                    Some((stem, ending)) => AppAction::SaveText { stem, ending, text: text() },
                    None => AppAction::ExportProgram(ProgramExport::File),
                });
            }
            // A program's dialog has this button in a section of its own.
            let html = Button::new(lang.text("game-html"))
                .enabled(*self.can_make_html.get_or_insert_with(platform::has_single_file));
            let html = if self.can_make_html == Some(true) {
                html
            } else {
                html.hint(lang.text("game-html.needs"))
            };
            if let Some((title, _)) = document.name()
                && html.show(ui, palette).clicked()
            {
                actions.push(AppAction::SaveInHtml { title, text: text() });
            }
        });
        let note = match (&self.link, &app, &self.qr) {
            (None, ..) => "too-large-for-link",
            (_, None, _) => "code-not-link",
            (.., None) => "too-large-for-qr",
            _ => "link-is-safe",
        };
        let note = if document.is_program() { format!("{note}.program") } else { note.to_owned() };
        label(ui, cx, &lang.text(&note), NOTE, palette.guide);
        if let Some(warning) = self.warning() {
            label(ui, cx, &warning.message(lang), NOTE, palette.role(Role::Hit));
        }
        ui.add_space(8.0);
    }

    fn warning(&self) -> Option<LinkWarning> {
        LinkWarning::of(self.link.as_ref()?)
    }

    /// Fills the window with the QR code, and returns whether the user closed it.
    pub fn show_qr(&self, ctx: &Context, cx: &UiContext) -> bool {
        let window = ctx.content_rect();
        let modal = Modal::new(Id::unique("qr"))
            .frame(Frame::NONE)
            .backdrop_color(Color32::WHITE)
            .show(ctx, |ui| {
                let (id, rect) = ui.allocate_space(window.size());
                // The code is dark on light in every theme, as some scanners read nothing else.
                ui.painter().rect_filled(window, 0.0, Color32::WHITE);
                if let Some(qr) = &self.qr {
                    let (caption, color) = if self.warning() == Some(LinkWarning::Local) {
                        ("qr-is-local", WARNING_ON_WHITE)
                    } else if !qr.scans_from_afar() {
                        ("scan-this.nearby", Color32::BLACK)
                    } else {
                        ("scan-this", Color32::BLACK)
                    };
                    paint_qr(ui, qr, rect, &cx.lang.text(caption), color);
                    describe(ui, id, rect, egui::Role::Figure, || cx.lang.text("show-qr").into());
                }
                let close = Button::new(cx.lang.text("close")).icon_only(Icon::Close);
                let corner =
                    Align2::RIGHT_TOP.align_size_within_rect(vec2(44.0, 44.0), rect.shrink(6.0));
                let is_tapped = ui.interact(rect, id.with("all"), Sense::CLICK).clicked();
                close.put(ui, "close", corner, cx.palette).clicked() || is_tapped
            });
        modal.should_close() || modal.inner
    }
}

/// Shows as much of the link as fits on one line.
pub fn link_line(ui: &mut Ui, cx: &UiContext, link: &str) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 36.0));
    ui.painter().rect_filled(rect, 8.0, cx.palette.hover);
    one_line(ui, id, rect.shrink2(vec2(10.0, 0.0)), link, font(Face::Code, 14.0), cx.palette.ink);
}

/// Draws the code with every square the same whole number of pixels, and `caption` below its white
/// border.
fn paint_qr(ui: &Ui, qr: &Qr, room: Rect, caption: &str, color: Color32) {
    let letters = font(Face::Bold, if room.width() < 700.0 { 16.0 } else { 30.0 });
    let caption = ui.painter().layout(caption.to_owned(), letters, color, room.width() - 32.0);
    let room = room.with_max_y(room.bottom() - caption.size().y - 16.0);
    let (density, side) = (ui.pixels_per_point(), qr.side() as f32);
    let square = (room.size().min_elem() * density / side).floor().max(1.0) / density;
    let corner = (room.center() - vec2(side, side) * square / 2.0).round_to_pixels(density);
    let below = room.center() + vec2(-caption.size().x, side * square) / 2.0;
    let words = Rect::from_min_size(below, caption.size());
    describe(ui, ui.scope_id().with("caption"), words, egui::Role::Label, || {
        caption.text().to_owned()
    });
    ui.painter().galley(below, caption, color);
    let mut mesh = Mesh::default();
    for (column, row) in qr.dark() {
        let at = corner + vec2(column as f32, row as f32) * square;
        mesh.add_colored_rect(Rect::from_min_size(at, vec2(square, square)), Color32::BLACK);
    }
    ui.painter().add(mesh);
}
