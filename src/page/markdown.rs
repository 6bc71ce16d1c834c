use super::{Block, BlockKind, Inline, Page, Scene, Step};
use crate::{
    lesson::Registered,
    quantity::{Face, Values},
    text::Lang,
};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd, TextMergeWithOffset};

impl Page {
    pub fn built_in(lesson: &Registered, lang: Lang) -> Self {
        let source = lesson.info.content.pages[lang as usize];
        Self::parse(source, lesson, lang).expect("built-in pages are valid")
    }

    /// An error names the line and the fix.
    pub fn parse(source: &str, lesson: &Registered, lang: Lang) -> Result<Self, String> {
        let mut reader = Reader {
            page: Self { cover: Scene::default(), steps: Vec::new() },
            lesson,
            vocabulary: lesson.vocabulary(),
            lang,
            container: None,
            in_title: false,
            bold: false,
            link: None,
        };
        for (event, range) in TextMergeWithOffset::new(Parser::new(source).into_offset_iter()) {
            reader.read(event).map_err(|problem| {
                let line = source[..range.start].matches('\n').count() + 1;
                lang.format("page-error", &[("line", &line.to_string()), ("problem", &problem)])
            })?;
        }
        Ok(reader.page)
    }
}

struct Reader<'a> {
    page: Page,
    lesson: &'a Registered,
    vocabulary: Values,
    lang: Lang,
    /// The list item or quotation that paragraphs belong to.
    container: Option<BlockKind>,
    in_title: bool,
    bold: bool,
    /// The target and the words so far of an open link.
    link: Option<(String, String)>,
}

impl Reader<'_> {
    fn read(&mut self, event: Event) -> Result<(), String> {
        match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }) => {
                let step =
                    Step { title: String::new(), scene: Scene::default(), blocks: Vec::new() };
                self.page.steps.push(step);
                self.in_title = true;
            }
            Event::End(TagEnd::Heading(_)) => self.in_title = false,
            Event::Html(html) => self.directions(&html)?,
            Event::Start(Tag::BlockQuote(_)) => self.container = Some(BlockKind::Task),
            Event::Start(Tag::Item) => {
                self.container = Some(BlockKind::Item);
                self.open(BlockKind::Item);
            }
            Event::End(TagEnd::BlockQuote(_) | TagEnd::Item) => self.container = None,
            Event::Start(Tag::Paragraph) if self.container != Some(BlockKind::Item) => {
                self.open(self.container.unwrap_or(BlockKind::Paragraph));
            }
            Event::Start(Tag::CodeBlock(_)) => self.open(BlockKind::Code),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => self.bold = !self.bold,
            Event::Start(Tag::Link { dest_url, .. }) => {
                self.link = Some((dest_url.into_string(), String::new()))
            }
            Event::End(TagEnd::Link) => self.close_link()?,
            Event::Code(code) => self.words(&code, Face::Code),
            Event::Text(text) => self.text(&text),
            Event::SoftBreak if self.lang == Lang::En => self.text(" "),
            _ => {}
        }
        Ok(())
    }

    fn directions(&mut self, html: &str) -> Result<(), String> {
        let scene = self.page.steps.last_mut().map_or(&mut self.page.cover, |step| &mut step.scene);
        let lines =
            html.lines().map(|line| line.trim().trim_start_matches("<!--").trim_end_matches("-->"));
        let mut lines = lines.filter(|line| !line.trim().is_empty());
        lines.try_for_each(|line| scene.direct(line, self.lesson.info, self.lang))
    }

    fn open(&mut self, kind: BlockKind) {
        if let Some(step) = self.page.steps.last_mut() {
            step.blocks.push(Block { kind, inlines: Vec::new() });
        }
    }

    /// Text above the first step is only for those who read the file itself.
    fn block(&mut self) -> Option<&mut Block> {
        self.page.steps.last_mut()?.blocks.last_mut()
    }

    fn text(&mut self, text: &str) {
        if self.block().is_some_and(|block| block.kind == BlockKind::Code) && !self.in_title {
            return self.words(text.trim_end(), Face::Code);
        }
        // CommonMark leaves `**「…」**` as it is when it stands next to Japanese text.
        for (index, piece) in text.split("**").enumerate() {
            self.bold ^= index > 0;
            self.words(piece, if self.bold { Face::Bold } else { Face::Regular });
        }
    }

    fn words(&mut self, words: &str, face: Face) {
        if let Some((_, so_far)) = &mut self.link {
            so_far.push_str(words);
        } else if let Some(step) = self.page.steps.last_mut().filter(|_| self.in_title) {
            step.title.push_str(words);
        } else if let Some(block) = self.block().filter(|_| !words.is_empty()) {
            match block.inlines.last_mut() {
                Some(Inline::Text(text, last)) if *last == face => text.push_str(words),
                _ => block.inlines.push(Inline::Text(words.to_owned(), face)),
            }
        }
    }

    fn close_link(&mut self) -> Result<(), String> {
        let Some((target, words)) = self.link.take() else { return Ok(()) };
        let name = target.trim_start_matches(['#', '=']);
        let Some((quantity, _)) = self.vocabulary.get(name) else {
            return Err(self.lang.format("unknown-name", &[("name", name)]));
        };
        let key = quantity.key;
        let is_live = target.starts_with("#=");
        let inline = if is_live {
            Inline::Live { written: words, key }
        } else {
            Inline::Name { words, key }
        };
        if let Some(block) = self.block() {
            block.inlines.push(inline);
        }
        Ok(())
    }
}
