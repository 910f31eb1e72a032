//! Markup in which only the program's own literals can be tags.

use std::fmt::Display;

/// A list in the page stops after this many items.
const MOST_LISTED: usize = 1000;

/// Well-formed markup. It is not `Display`, which is how [`Content`] tells it from text.
#[derive(Default)]
pub(super) struct Html(String);

/// Like `format!`, but every argument that is not [`Html`] is escaped.
///
/// `concat!` rules out `{name}` captures, which would go unescaped.
macro_rules! html {
    ($template:literal $(, $argument:expr)* $(,)?) => {
        $crate::report::html::Html::trusted(format!(
            concat!($template)
            $(, $crate::report::html::Content::into_markup($argument))*
        ))
    };
}
pub(super) use html;

impl Html {
    /// Takes markup as it is. Nothing from a map, a project or a path may come this way.
    pub(super) fn trusted(markup: String) -> Self {
        Self(markup)
    }
}

impl FromIterator<Html> for Html {
    fn from_iter<Parts: IntoIterator<Item = Html>>(parts: Parts) -> Self {
        Self(parts.into_iter().map(|part| part.0).collect())
    }
}

/// What can stand between tags, or in a quoted attribute.
pub(super) trait Content {
    /// Its form in the page's source.
    fn into_markup(self) -> String;
}

impl Content for Html {
    fn into_markup(self) -> String {
        self.0
    }
}

impl<Text: Display> Content for Text {
    fn into_markup(self) -> String {
        let mut markup = String::new();
        for character in self.to_string().chars() {
            match character {
                '&' => markup.push_str("&amp;"),
                '<' => markup.push_str("&lt;"),
                '>' => markup.push_str("&gt;"),
                '"' => markup.push_str("&quot;"),
                '\'' => markup.push_str("&#39;"),
                '\n' => markup.push('\n'),
                // These would turn the text after them around.
                '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => markup.push('\u{fffd}'),
                _ if character.is_control() => markup.push('\u{fffd}'),
                _ => markup.push(character),
            }
        }
        markup
    }
}

/// A list of these items, cut short if there are very many.
pub(super) fn list(class: &str, mut items: impl ExactSizeIterator<Item = Html>) -> Html {
    let shown: Html =
        items.by_ref().take(MOST_LISTED).map(|item| html!("<li>{}</li>", item)).collect();
    let rest = match items.len() {
        0 => Html::default(),
        more => html!("<li class='faint'>and {} more</li>", crate::figures::grouped(more)),
    };
    html!("<ul class='{}'>{}{}</ul>\n", class, shown, rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_escaped_once_and_markup_never() {
        let inner = html!("<b title='{}'>{}</b>", "'\"", "</style>&\0\u{202e}");
        assert_eq!(
            html!("<p>{}</p>", inner).0,
            "<p><b title='&#39;&quot;'>&lt;/style&gt;&amp;\u{fffd}\u{fffd}</b></p>"
        );
    }

    #[test]
    fn a_long_list_says_what_it_leaves_out() {
        let Html(markup) = list("names", (0..MOST_LISTED + 7).map(|item| html!("{}", item)));
        assert!(markup.contains("<li>999</li><li class='faint'>and 7 more</li></ul>"));
    }
}
