//! Bars and rows of figures. Lengths are SVG attributes, as the page's policy forbids `style`.

use super::html::{Html, html};
use crate::figures::percent;

/// One stretch of a bar.
pub(super) struct Segment {
    /// The class that colours it.
    pub class: &'static str,
    pub amount: u64,
    pub tooltip: String,
}

/// Segments end to end, in a bar that `whole` would fill.
pub(super) fn bar(segments: impl IntoIterator<Item = Segment>, whole: u64) -> Html {
    let mut filled = 0.0;
    let rectangle = |Segment { class, amount, tooltip }| {
        let [x, width] = [filled, amount as f64].map(|length| percent(length, whole as f64));
        filled += amount as f64;
        html!(
            "<rect class='{}' x='{}' width='{}' height='100%'><title>{}</title></rect>",
            class,
            x,
            width,
            tooltip
        )
    };
    let drawn = segments.into_iter().filter(|segment| segment.amount > 0);
    html!("<svg class='bar' role='img'>{}</svg>", drawn.map(rectangle).collect::<Html>())
}

/// A label after a swatch of the colour of `class`.
pub(super) fn key(class: &str, label: &str) -> Html {
    html!("<span class='key {}'>{}</span>", class, label)
}

/// One labelled figure of a `<dl>`.
pub(super) fn fact(class: &str, label: &str, value: &str) -> Html {
    html!("<div class='{}'><dt>{}</dt><dd>{}</dd></div>", class, label, value)
}
