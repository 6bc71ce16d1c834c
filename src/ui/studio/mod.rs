//! The studio's screens: the list of programs, and one program with its code and its run.

mod adding;
mod cards;
mod editor;
mod frame;
mod game;
mod inspect;
mod layout;
mod lesson;
mod list;
mod origin;
mod panels;
mod play;
mod presenting;
mod program;
mod recognise;
mod replay;
mod update;
mod watch;

pub use adding::{project_of, project_of_text};
pub use game::credits;
pub use list::program_list;
pub use origin::Origin;
pub use panels::{end_of, size_in_words, some_of};
pub use program::{Guest, Program, slot};
pub use recognise::{ADDRESS, looks_like_a_program, looks_like_python, parse_address};

use super::action::Naming;
use crate::{base::text::Lang, studio::sound::Channel};
use editor::Editor;
use play::{Controls, Player, SoundStream};
use replay::Change;
use std::collections::HashMap;

/// The height of a control, which a finger can hit.
const CONTROL_SIDE: f32 = 44.0;

/// What shows under the tabs.
#[derive(Clone, Debug, PartialEq)]
enum Tab {
    File(String),
    /// "Pictures and sounds".
    Assets,
    /// Only in a window too narrow to have them at the side.
    Sliders,
    /// A lesson's page, likewise.
    Page,
}

/// Where a lesson's page goes.
#[derive(Clone, Copy, PartialEq)]
enum PagePlace {
    /// In a column at the left.
    Column,
    Tab,
}

/// A file's name as it is being typed.
struct NameField {
    purpose: Naming,
    text: String,
    needs_focus: bool,
}

/// What takes the keyboard when it is next drawn.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Stage,
    Editor,
}

/// A sound of the list that is being tried.
struct Listening {
    path: String,
    channel: Channel,
    stream: SoundStream,
}

/// One open program.
pub struct StudioScreen {
    pub program: Program,
    /// The file or folder on this computer that the program was opened from.
    origin: Option<Origin>,
    /// The files that the sources name and the project lacks, as of the last run or added file.
    missing: Vec<String>,

    /// `Some` if the program has a page among its files.
    lesson: Option<lesson::Lesson>,
    page_source: lesson::PageSource,
    page_was_at: Option<PagePlace>,

    tab: Tab,
    editor: Editor,
    name_field: Option<NameField>,
    previews: HashMap<String, panels::Preview>,
    listening: Option<Listening>,

    /// `None` before the first run, and after Stop.
    player: Option<Player>,
    /// The edit that the run has yet to be replayed with.
    change: Option<Change>,
    /// An error from code that is still being typed does not open under its line.
    is_error_folded: bool,
    sliders: panels::Sliders,
    watch: watch::Watch,
    inspector: inspect::Inspector,
    speed: f64,
    controls: Controls,
    /// What has been typed for `input()`.
    answer: String,

    wanted_focus: Option<Focus>,
    is_full_window: bool,
    /// With this, the full window shows a game with its title, and not the bare picture.
    game: Option<game::Phase>,
    /// `Some` while presenter mode is on.
    presenting: Option<presenting::Presenting>,
    /// On a phone, the code has the whole screen while it is typed.
    is_code_expanded: bool,
    /// What the user is to be told, in each language. The app takes them.
    pub notices: Vec<[String; 2]>,
    /// A file to be saved, with its name. The app takes it.
    pub download: Option<(&'static str, Vec<u8>)>,
}

impl StudioScreen {
    pub fn new(program: Program, origin: Option<Origin>) -> Self {
        let project = program.project();
        let mut screen = Self {
            tab: Tab::File(project.main().to_owned()),
            missing: project.missing_files(),
            program,
            origin,
            lesson: None,
            page_source: lesson::PageSource::default(),
            page_was_at: None,
            editor: Editor::default(),
            name_field: None,
            previews: HashMap::new(),
            listening: None,
            player: None,
            change: None,
            is_error_folded: false,
            sliders: panels::Sliders::default(),
            watch: watch::Watch::default(),
            inspector: inspect::Inspector::default(),
            speed: 1.0,
            controls: Controls::default(),
            answer: String::new(),
            wanted_focus: None,
            is_full_window: false,
            game: None,
            presenting: None,
            is_code_expanded: false,
            notices: Vec::new(),
            download: None,
        };
        screen.wanted_focus = screen.is_blank().then_some(Focus::Editor);
        let mut lost = screen.program.lost.clone();
        if let Some(origin) = screen.origin.as_mut().filter(|origin| origin.path().exists()) {
            lost.retain(|path| !origin.read_again(path));
        }
        if !lost.is_empty() {
            let files = some_of(&lost);
            screen.tell(|lang| lang.format("studio-files-lost", &[("files", &files)]));
        }
        screen
    }

    fn tell(&mut self, words: impl FnMut(Lang) -> String) {
        self.notices.push(Lang::ALL.map(words));
    }

    /// Whether the main file has nothing in it yet.
    pub fn is_blank(&self) -> bool {
        let project = self.program.project();
        project.source(project.main()).is_none_or(str::is_empty)
    }

    /// Where the program's picture was last drawn.
    pub fn picture_rect(&self) -> Option<egui::Rect> {
        self.controls.picture.map(|picture| picture.rect)
    }

    /// Takes the version that another window has saved. Any run goes on with the files that it had.
    pub fn replace_program(&mut self, mut program: Program) {
        let (old, new) = (self.program.project(), program.project());
        let is_changed = old.files() != new.files() || old.main() != new.main();
        program.revision = self.program.revision + u64::from(is_changed);
        self.program = program;
    }

    /// Call this when there is a new egui context, which has none of the old one's textures.
    pub fn forget_textures(&mut self) {
        self.previews.clear();
        if let Some(player) = &mut self.player {
            player.shown.forget_texture();
        }
    }

    pub fn is_full_window(&self) -> bool {
        self.is_full_window
    }

    /// Whether the window is wide enough for the sliders to stand beside the stage.
    fn has_side_panel(&self, window: egui::Rect) -> bool {
        self.presenting.is_none() && !self.has_page() && window.width() >= 1240.0
    }

    fn page_place(&self, window: egui::Rect) -> Option<PagePlace> {
        let place = if window.width() >= 900.0 { PagePlace::Column } else { PagePlace::Tab };
        (self.has_page() && self.presenting.is_none()).then_some(place)
    }

    /// Whether the files have changed since the run began, and are not about to be replayed.
    fn is_run_stale(&self) -> bool {
        self.change != Some(Change::Finished)
            && self.player.as_ref().is_some_and(|player| player.revision != self.program.revision)
    }
}
