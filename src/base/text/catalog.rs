//! Looks up and formats the translated messages, which are written in Fluent.

use super::Lang;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use fluent_syntax::{ast, parser};
use std::{borrow::Cow, sync::OnceLock};

/// The messages of the window and the command line. Each lesson has a catalog of its own.
pub static INTERFACE: Catalog = Catalog::new([
    include_str!("../../../assets/text/en.ftl"),
    include_str!("../../../assets/text/ja.ftl"),
]);

impl Lang {
    /// An interface message.
    pub fn text(self, id: &str) -> Cow<'static, str> {
        INTERFACE.text(self, id)
    }

    /// An interface message with its arguments filled in.
    pub fn format(self, id: &str, args: &[(&str, &str)]) -> String {
        INTERFACE.format(self, id, args)
    }
}

/// Fluent messages in every language, parsed on first use.
pub struct Catalog {
    pub sources: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

impl Catalog {
    /// `sources` is in the order of [`Lang::ALL`].
    pub const fn new(sources: [&'static str; 2]) -> Self {
        Self { sources, bundles: [OnceLock::new(), OnceLock::new()] }
    }

    /// The message `id`, or its attribute if `id` is `message.attribute`.
    pub fn text(&self, lang: Lang, id: &str) -> Cow<'_, str> {
        self.resolve(lang, id, None)
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle(Lang::En).has_message(id)
    }

    /// The id of every message, in the order of the English file.
    pub fn ids(&self) -> Vec<&'static str> {
        let resource = parser::parse(self.sources[0]).expect("built-in messages are valid Fluent");
        let id = |entry| match entry {
            ast::Entry::Message(message) => Some(message.id.name),
            _ => None,
        };
        resource.body.into_iter().filter_map(id).collect()
    }

    fn bundle(&self, lang: Lang) -> &FluentBundle<FluentResource> {
        self.bundles[lang as usize].get_or_init(|| self.parse(lang))
    }

    pub fn format(&self, lang: Lang, id: &str, args: &[(&str, &str)]) -> String {
        self.resolve(lang, id, Some(&args.iter().copied().collect())).into_owned()
    }

    fn resolve(&self, lang: Lang, id: &str, args: Option<&FluentArgs>) -> Cow<'_, str> {
        let bundle = self.bundle(lang);
        let pattern = match id.split_once('.') {
            Some((message, attribute)) => bundle
                .get_message(message)
                .and_then(|message| message.get_attribute(attribute))
                .map(|attribute| attribute.value()),
            None => bundle.get_message(id).and_then(|message| message.value()),
        };
        // A missing message fails the tests, but in a release its id is shown instead.
        debug_assert!(pattern.is_some(), "no message {id} in {}", lang.code());
        let Some(pattern) = pattern else { return Cow::Owned(id.to_owned()) };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, args, &mut errors);
        debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
        text
    }

    fn parse(&self, lang: Lang) -> FluentBundle<FluentResource> {
        let source = self.sources[lang as usize].to_owned();
        let resource = FluentResource::try_new(source).expect("built-in messages are valid Fluent");
        let mut bundle =
            FluentBundle::new_concurrent(vec![lang.code().parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("built-in messages have distinct names");
        bundle
    }
}
