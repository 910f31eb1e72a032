//! What became of everything that each map refers to.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use formats::bundle::{Class, Reference};

use super::Build;
use super::charts::{Segment, bar};
use super::html::{Html, html, list};
use crate::figures::grouped;
use crate::{Bundle, BundleError};

pub(super) fn section(
    bundle: &mut Bundle<impl Read + Seek>,
    build: &Build,
) -> Result<Html, BundleError> {
    let mut cards = Vec::new();
    for map in &build.maps {
        cards.extend(bundle.descriptor(&map.name)?.map(|found| card(&map.name, &found.coverage)));
    }
    Ok(html!(
        "<p class='lead'>Each name that a map refers to is \
         <span class='key handled'>handled</span> (in the bundle), \
         <span class='key inert'>inert</span> (Source does nothing for it, or it is left out), \
         <span class='key unsupported'>unsupported</span> (not converted) or \
         <span class='key missing'>missing</span> (absent or unreadable).</p>\
         <div class='columns'>{}</div>",
        cards.into_iter().collect::<Html>()
    ))
}

fn card(map: &str, references: &[Reference]) -> Html {
    let mut kinds = BTreeMap::<&str, Vec<&Reference>>::new();
    for reference in references {
        kinds.entry(&reference.kind).or_default().push(reference);
    }
    let heading = |class: Class| html!("<th class='number'>{}</th>", class.name());
    html!(
        "<article class='card'><h3>{}</h3><table class='coverage'>\
         <thead><tr><td></td><td class='wide'></td>{}</tr></thead>\
         <tbody>{}</tbody><tfoot>{}</tfoot></table>{}{}</article>\n",
        map,
        Class::ALL.into_iter().map(heading).collect::<Html>(),
        kinds.into_iter().map(|(kind, all)| row(kind, Class::tally(all))).collect::<Html>(),
        row("all", Class::tally(references)),
        names(references, Class::Missing),
        names(references, Class::Unsupported),
    )
}

fn row(label: &str, tally: [usize; 4]) -> Html {
    let classes = Class::ALL.map(Class::name).into_iter().zip(tally);
    let segment = |(class, amount): (&'static str, usize)| Segment {
        class,
        amount: amount as u64,
        tooltip: format!("{} {class}", grouped(amount)),
    };
    let cell = |(class, amount)| match amount {
        0 => html!("<td class='number faint'>–</td>"),
        _ => html!("<td class='number {}'>{}</td>", class, grouped(amount)),
    };
    html!(
        "<tr><th>{}</th><td class='wide'>{}</td>{}</tr>",
        label,
        bar(classes.clone().map(segment), tally.iter().sum::<usize>() as u64),
        classes.map(cell).collect::<Html>(),
    )
}

fn names(references: &[Reference], class: Class) -> Html {
    let listed: Vec<_> = references.iter().filter(|one| one.class == class).collect();
    if listed.is_empty() {
        return Html::default();
    }
    let item = |Reference { kind, name, count, .. }: &Reference| {
        let times = if *count > 1 { format!(" × {}", grouped(*count)) } else { String::new() };
        html!("<code>{}</code><span class='faint'>{}{}</span>", name, kind, times)
    };
    html!(
        "<details><summary><span class='key {}'>{} {}</span></summary>{}</details>",
        class.name(),
        grouped(listed.len()),
        class.name(),
        list("names", listed.into_iter().map(item)),
    )
}
