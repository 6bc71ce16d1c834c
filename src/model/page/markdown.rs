//! Reads a page from Markdown.

use super::{
    Block, BlockKind, Inline, LineError, Link, LinkTo, Page, PageError, Scene, Step,
    repair::{after_wide_space, repair},
};
use crate::{
    base::{
        quantity::{Face, Values},
        text::Lang,
    },
    model::lesson::LessonEntry,
};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd, TextMergeWithOffset};

pub const MAX_BYTES: usize = 1_000_000;
/// A link to this makes its paragraph an answer.
const ANSWER: &str = "answer";
const MAX_STEPS: usize = 200;
/// A step's text is laid out in every frame, so a longer one would slow the window down.
const MAX_STEP_BYTES: usize = 30_000;

/// Whether some line of `text` is a `##` heading, which starts a step.
pub fn has_steps(text: &str) -> bool {
    let is_heading = |line: &str| {
        line.starts_with("## ") || line.starts_with("##") && after_wide_space(line).is_some()
    };
    text.lines().any(is_heading)
}

impl Page {
    /// A lesson's own page. Its scenes are written once, in the English file, and the other
    /// language's steps take them in order.
    pub fn built_in(lesson: &'static LessonEntry, lang: Lang) -> Self {
        let read = |lang: Lang| Self::of_lesson(lesson.info.content.pages[lang as usize], lesson);
        let english = read(Lang::En);
        if lang == Lang::En {
            return english;
        }
        let page = read(lang).with_scenes_of(&english);
        Self { cover: english.cover, ..page }
    }

    /// One of Ugoki's own texts, whose quantities are those of `lesson`.
    pub fn of_lesson(source: &str, lesson: &'static LessonEntry) -> Self {
        let reader = Reader::new(std::slice::from_ref(lesson), Some(lesson));
        reader.read_all(source).expect("built-in pages are valid")
    }

    /// A page whose steps may use any of `lessons`. An error names the line and the fix.
    pub fn parse(source: &str, lessons: &'static [LessonEntry]) -> Result<Self, PageError> {
        Reader::new(lessons, None).read_all(&repair(source))
    }

    /// The page of a lesson in the studio. Its steps have no scenes, so `stand_in` is never shown.
    /// Each runs one of the `sources`. A translation leaves that to the other language's page.
    pub fn parse_for_program(
        source: &str,
        stand_in: &'static LessonEntry,
        sources: &[&str],
        is_translation: bool,
    ) -> Result<Self, PageError> {
        let reader = Reader::new(std::slice::from_ref(stand_in), Some(stand_in));
        Reader { program: Some(ForProgram { sources, is_translation }), ..reader }
            .read_all(&repair(source))
    }
}

#[derive(Clone, Copy)]
struct ForProgram<'a> {
    sources: &'a [&'a str],
    is_translation: bool,
}

/// The page so far, and where in the Markdown the next event belongs.
struct Reader<'a> {
    program: Option<ForProgram<'a>>,
    page: Page,
    lessons: &'static [LessonEntry],
    /// The lesson that a comment named last.
    lesson: Option<&'static LessonEntry>,
    vocabulary: Option<(&'static LessonEntry, Values)>,
    line: usize,
    /// The line of the open step's heading.
    step_line: usize,
    /// How much text the open step has, to hold it to [`MAX_STEP_BYTES`].
    step_bytes: usize,
    /// What stands above the first step, and will open it.
    preface: Vec<Block>,
    /// The list item or quotation that paragraphs belong to.
    container: Option<BlockKind>,
    /// For each open list, its next number if it has numbers.
    lists: Vec<Option<u64>>,
    heading: Option<HeadingLevel>,
    bold: bool,
    /// The target and the words so far of an open link.
    link: Option<(String, String)>,
}

impl Reader<'_> {
    fn new(lessons: &'static [LessonEntry], lesson: Option<&'static LessonEntry>) -> Self {
        Self {
            page: Page { title: String::new(), cover: Scene::default(), steps: Vec::new() },
            program: None,
            lessons,
            lesson,
            vocabulary: None,
            line: 1,
            step_line: 1,
            step_bytes: 0,
            preface: Vec::new(),
            container: None,
            lists: Vec::new(),
            heading: None,
            bold: false,
            link: None,
        }
    }

    fn read_all(mut self, source: &str) -> Result<Page, PageError> {
        let mut counted = 0;
        for (event, range) in TextMergeWithOffset::new(Parser::new(source).into_offset_iter()) {
            if let Some(passed) = source.get(counted..range.start) {
                self.line += passed.matches('\n').count();
                counted = range.start;
            }
            self.read(event, &source[range])?;
            if self.step_bytes > MAX_STEP_BYTES {
                return Err(LineError::StepTooLong.at(self.step_line));
            }
        }
        if self.page.steps.is_empty() {
            return Err(PageError::NoSteps);
        }
        self.close_step().map(|()| self.page)
    }

    fn read(&mut self, event: Event, written: &str) -> Result<(), PageError> {
        match event {
            Event::Start(Tag::Heading { level, .. }) => self.open_heading(level)?,
            Event::End(TagEnd::Heading(_)) => (self.heading, self.bold) = (None, false),
            Event::Start(Tag::HtmlBlock) => {
                self.open(BlockKind::Paragraph);
                self.html(written)?;
            }
            Event::InlineHtml(html) => self.html(&html)?,
            Event::Start(Tag::BlockQuote(_)) => self.container = Some(BlockKind::Task),
            Event::Start(Tag::List(first)) => self.lists.push(first),
            Event::End(TagEnd::List(_)) => drop(self.lists.pop()),
            Event::Start(Tag::Item) => {
                let next = self.lists.last_mut().and_then(Option::as_mut);
                let item = BlockKind::Item(next.map(|next| std::mem::replace(next, *next + 1)));
                self.container = Some(item);
                self.open(item);
            }
            Event::End(TagEnd::BlockQuote(_) | TagEnd::Item) => self.container = None,
            Event::Start(Tag::Paragraph) if matches!(self.container, Some(BlockKind::Item(_))) => {
                let has_text = self.block().is_some_and(|item| !item.inlines.is_empty());
                self.text(if has_text { "\n" } else { "" });
            }
            Event::Start(Tag::Paragraph) => {
                self.open(self.container.unwrap_or(BlockKind::Paragraph));
            }
            Event::Start(Tag::CodeBlock(_)) => self.open(BlockKind::Code),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => self.bold = !self.bold,
            Event::Start(Tag::Link { dest_url, .. }) => {
                self.link = Some((dest_url.into_string(), String::new()));
            }
            Event::End(TagEnd::Link) => self.close_link()?,
            Event::Code(code) => self.words(&code, Face::Code),
            Event::Text(text) => self.text(&text),
            Event::HardBreak => self.text("\n"),
            Event::SoftBreak if !self.ends_in_japanese() => self.text(" "),
            _ => {}
        }
        Ok(())
    }

    fn open_heading(&mut self, level: HeadingLevel) -> Result<(), PageError> {
        let is_title = self.page.title.is_empty() && self.page.steps.is_empty();
        if level == HeadingLevel::H2 {
            self.close_step()?;
            if self.page.steps.len() == MAX_STEPS {
                return Err(LineError::TooManySteps { max: MAX_STEPS }.at(self.line));
            }
            // This lesson stands in until the step's comment names one. A step left with none is refused.
            let lesson = self.lesson.unwrap_or(&self.lessons[0]);
            self.step_line = self.line;
            if self.preface.is_empty() {
                self.step_bytes = 0;
            }
            let mut step = Step::new(String::new(), lesson, std::mem::take(&mut self.preface));
            if let Some(before) = self.page.steps.last() {
                step.settings.program.clone_from(&before.settings.program);
            }
            self.page.steps.push(step);
        } else if level != HeadingLevel::H1 || !is_title {
            self.open(BlockKind::Paragraph);
            self.bold = true;
            return Ok(());
        }
        self.heading = Some(level);
        Ok(())
    }

    fn close_step(&mut self) -> Result<(), PageError> {
        let Some(step) = self.page.steps.last_mut() else { return Ok(()) };
        step.blocks.retain(|block| !block.inlines.is_empty() || block.link.is_some());
        if self.program.is_some_and(|program| !program.is_translation)
            && step.settings.program.is_empty()
        {
            return Err(LineError::NoProgram.at(self.step_line));
        }
        let unnamed = || LineError::NoLesson.at(self.step_line);
        self.lesson.map(drop).ok_or_else(unnamed)
    }

    /// Comments are read. Any other HTML is shown as it was typed.
    fn html(&mut self, html: &str) -> Result<(), PageError> {
        let (mut rest, mut line) = (html, self.line);
        while let Some((before, after)) = rest.split_once("<!--") {
            self.words(before.trim(), Face::Regular);
            line += before.matches('\n').count();
            let unclosed = || LineError::UnclosedComment.at(line);
            let (inside, after) = after.split_once("-->").ok_or_else(unclosed)?;
            match self.program {
                Some(program) => self.page.read_program_comment(inside, line, program.sources)?,
                None => self.page.read_comment(inside, line, &mut self.lesson, self.lessons)?,
            }
            (rest, line) = (after, line + inside.matches('\n').count());
        }
        self.words(rest.trim(), Face::Regular);
        Ok(())
    }

    fn blocks(&mut self) -> &mut Vec<Block> {
        self.page.steps.last_mut().map_or(&mut self.preface, |step| &mut step.blocks)
    }

    fn open(&mut self, kind: BlockKind) {
        // A block costs about as much to lay out as a line of text.
        self.step_bytes += 50;
        self.bold = false;
        self.blocks().push(Block::new(kind, Vec::new()));
    }

    fn block(&mut self) -> Option<&mut Block> {
        self.blocks().last_mut()
    }

    /// Japanese has no spaces between words, so none is put where its lines are joined.
    fn ends_in_japanese(&mut self) -> bool {
        let last = self.block().and_then(|block| block.inlines.last());
        last.is_some_and(|inline| inline.written().ends_with(is_japanese))
    }

    fn text(&mut self, text: &str) {
        if self.heading.is_none() && self.block().is_some_and(|block| block.kind == BlockKind::Code)
        {
            return self.words(text.trim_end(), Face::Code);
        }
        // CommonMark leaves `**「…」**` as it is when it stands next to Japanese text.
        let mut before: Option<&str> = None;
        for piece in text.split("**") {
            match before.replace(piece) {
                Some(before) if before.ends_with(is_japanese) || piece.starts_with(is_japanese) => {
                    self.bold = !self.bold;
                }
                Some(_) => self.words("**", self.face()),
                None => {}
            }
            self.words(piece, self.face());
        }
    }

    fn face(&self) -> Face {
        if self.bold { Face::Bold } else { Face::Regular }
    }

    fn words(&mut self, words: &str, face: Face) {
        self.step_bytes += words.len();
        if let Some((_, so_far)) = &mut self.link {
            so_far.push_str(words);
        } else if self.heading.is_some() {
            let title =
                self.page.steps.last_mut().map_or(&mut self.page.title, |step| &mut step.title);
            title.push_str(words);
        } else if let Some(block) = self.block().filter(|_| !words.is_empty()) {
            let follows_its_mark = matches!(block.kind, BlockKind::Answer | BlockKind::Link)
                && block.inlines.is_empty();
            let words = if follows_its_mark { words.trim_start() } else { words };
            match block.inlines.last_mut() {
                Some(Inline::Text(text, last)) if *last == face => text.push_str(words),
                _ => block.inlines.push(Inline::Text(words.to_owned(), face)),
            }
        }
    }

    fn close_link(&mut self) -> Result<(), PageError> {
        let Some((target, words)) = self.link.take() else { return Ok(()) };
        let Some(name) = target.strip_prefix('#').filter(|_| self.heading.is_none()) else {
            // Nothing in a page leads out of Ugoki, so an address is there to be read.
            let is_said = target == words || target.starts_with('#');
            self.words(&if is_said { words } else { format!("{words} ({target})") }, self.face());
            return Ok(());
        };
        let link = LinkTo::parse(name).map(|target| Link { words: words.clone(), target });
        if let Some(block) = self.block().filter(|_| link.is_some() || name == ANSWER) {
            block.kind = if link.is_some() { BlockKind::Link } else { BlockKind::Answer };
            block.link = link;
            return Ok(());
        }
        if self.program.is_some() {
            return Err(LineError::unknown_name(name, &[ANSWER]).at(self.line));
        }
        let lesson = self.lesson.ok_or(LineError::NoLesson.at(self.line))?;
        self.vocabulary.take_if(|(of, _)| *of != lesson);
        let (_, vocabulary) = self.vocabulary.get_or_insert_with(|| (lesson, lesson.vocabulary()));
        let bare = name.trim_start_matches('=');
        let Some((quantity, _)) = vocabulary.get(bare) else {
            return Err(LineError::unknown_name(bare, &vocabulary.keys()).at(self.line));
        };
        let key = quantity.key;
        let inline = if name.starts_with('=') {
            Inline::Live { written: words, key }
        } else {
            Inline::Name { words, key }
        };
        self.step_bytes += 10;
        if let Some(block) = self.block() {
            block.inlines.push(inline);
        }
        Ok(())
    }
}

fn is_japanese(c: char) -> bool {
    c >= '\u{3000}'
}
