//! How templates tell text, which they escape, from markup, which they insert as it is.

use askama::{Template, filters};
use std::fmt::{self, Write};

/// HTML, SVG or CSS that a template inserts without escaping it.
///
/// It is `Safe` rather than a type marked `HtmlSafe`, because askama honours that mark only with
/// its own escaper.
pub type Markup = filters::Safe<String>;

/// Renders a template as a part of another.
pub fn fragment(template: &impl Template) -> Markup {
    filters::Safe(render(template))
}

/// Renders a template as finished output.
pub fn render(template: &impl Template) -> String {
    template.render().expect("no template calls anything that can fail")
}

/// Escapes `&`, `<`, `>` and `"` by name, which is enough between tags and in a double-quoted
/// attribute. `askama.toml` applies it to every template.
#[derive(Clone, Copy)]
pub struct Escaper;

impl filters::Escaper for Escaper {
    fn write_escaped_str<W: Write>(&self, mut output: W, text: &str) -> fmt::Result {
        output.write_str(&html_escape::encode_double_quoted_attribute(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_escaped_once_however_deeply_it_is_nested() {
        #[derive(Template)]
        #[template(source = "<p>{{ text }}</p>", ext = "html")]
        struct Inner {
            text: &'static str,
        }
        #[derive(Template)]
        #[template(source = "<g>{{ inner }}</g>", ext = "svg")]
        struct Outer {
            inner: Markup,
        }
        let inner = fragment(&Inner { text: "<b>\"&'" });
        assert_eq!(render(&Outer { inner }), "<g><p>&lt;b&gt;&quot;&amp;'</p></g>");
    }
}
