//! Errors and warnings, grouped by code.

use std::collections::BTreeMap;

use super::Note;
use super::html::{Html, html, list};
use crate::figures::count;

/// A group of more notes than this starts folded away.
const MOST_UNFOLDED: usize = 8;

pub(super) fn section(notes: &[Note]) -> Html {
    if notes.is_empty() {
        return html!("<p class='banner handled'>No warnings and no errors.</p>");
    }
    let mut groups = BTreeMap::<_, Vec<&Note>>::new();
    for note in notes {
        groups.entry((!note.is_error, note.code)).or_default().push(note);
    }
    groups.values().map(|alike| group(alike)).collect()
}

fn group(alike: &[&Note]) -> Html {
    let first = alike[0];
    let severity = if first.is_error { "error" } else { "warning" };
    html!(
        "<details class='card notes {}' {}><summary><b>{}</b> <code>{}</code>\
         <span class='help'>{}</span></summary>{}</details>\n",
        severity,
        if alike.len() <= MOST_UNFOLDED { "open" } else { "" },
        count(alike.len(), severity),
        first.code,
        prose(&first.help),
        list("messages", alike.iter().map(|note| item(note, &first.help))),
    )
}

fn item(Note { place, message, help, maps, .. }: &Note, group_help: &str) -> Html {
    // Some messages begin with their file, which is shown once.
    let rest = place.as_ref().and_then(|place| message.strip_prefix(place)?.strip_prefix(' '));
    let place = place.as_ref().map(|place| html!("<code class='place'>{}</code> ", place));
    let maps =
        (!maps.is_empty()).then(|| html!(" <span class='faint'>({})</span>", maps.join(", ")));
    let help = (help != group_help).then(|| html!("<p class='faint'>{}</p>", prose(help)));
    [place, Some(prose(rest.unwrap_or(message))), maps, help].into_iter().flatten().collect()
}

/// Text whose parts between backticks are set as code.
fn prose(text: &str) -> Html {
    if text.matches('`').count() % 2 == 1 {
        return html!("{}", text);
    }
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => html!("{}", part),
        _ => html!("<code>{}</code>", part),
    };
    text.split('`').enumerate().map(part).collect()
}
