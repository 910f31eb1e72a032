//! Errors and warnings, grouped by code.

use std::collections::BTreeMap;

use super::Note;
use super::figures::count;
use super::html::{Html, html, list};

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
    let item = |note: &&Note| {
        let place = note.place.iter().map(|place| html!("<code>{}</code> ", place));
        let help = (note.help != first.help).then(|| html!("<p class='faint'>{}</p>", &note.help));
        html!(
            "{}{} <span class='faint'>{}</span>{}",
            place.collect::<Html>(),
            &note.message,
            note.maps.join(", "),
            help.unwrap_or_default(),
        )
    };
    html!(
        "<details class='card notes {}' {}><summary><b>{}</b> <code>{}</code>\
         <span class='help'>{}</span></summary>{}</details>\n",
        severity,
        if alike.len() <= MOST_UNFOLDED { "open" } else { "" },
        count(alike.len(), severity),
        first.code,
        &first.help,
        list("messages", alike.iter().map(item)),
    )
}
