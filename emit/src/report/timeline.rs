//! When each job ran, and each stage's totals.

use std::collections::BTreeMap;
use std::time::Duration;

use super::charts::key;
use super::html::{Html, html};
use super::lanes::{self, Bar};
use super::{Job, Stage};
use crate::figures::{count, elapsed, grouped, percent};

/// The style sheet has the classes `c0` up to this.
const COLOURS: usize = 20;
const AXIS_HEIGHT: usize = 24;
const MOST_TICKS: u128 = 6;
/// The narrowest that a bar is drawn, as a share of the timeline.
const THINNEST: f64 = 0.002;

pub(super) fn section(jobs: &[Job], time: Duration) -> Html {
    let Some(last) = jobs.iter().map(Job::end).max() else {
        return html!("<p class='banner handled'>Every result was still in memory.</p>");
    };
    html!(
        "<article class='card'>{}<p class='legend'>{}{}\
         <span>Jobs that overlap take separate lanes. Point at a bar for its subject and cause.</span>\
         </p></article>\n<article class='card'>{}</article>\n",
        chart(jobs, last.max(time)),
        key("computed", "computed"),
        key("reused", "reused"),
        totals(jobs),
    )
}

fn colour(stage: Stage) -> String {
    format!("c{}", stage.order % COLOURS)
}

fn chart(jobs: &[Job], span: Duration) -> Html {
    let bars = lanes::pack(jobs, span);
    let lanes = bars.iter().map(|bar| bar.lane + 1).max().unwrap_or(1);
    let pitch = (320 / lanes).clamp(10, 36);
    html!(
        "<svg class='timeline' role='img' aria-label='Jobs over time' height='{}'>{}\n{}</svg>",
        AXIS_HEIGHT + lanes * pitch,
        axis(span),
        bars.iter().map(|bar| rectangle(bar, span, pitch)).collect::<Html>(),
    )
}

/// Ticks at a round step: 1, 2 or 5 times a power of ten.
fn axis(span: Duration) -> Html {
    let micros = span.as_micros();
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u128.pow(power)));
    let step = steps.find(|step| step * MOST_TICKS >= micros).unwrap_or(1);
    let tick = |at: u128| {
        let label = match step {
            _ if at == 0 => "0".to_owned(),
            ..1_000_000 => format!("{} ms", at as f64 / 1e3),
            _ => format!("{} s", at / 1_000_000),
        };
        // A label close to the right edge would run over it.
        let label = if at * 8 > micros * 7 { "" } else { &label };
        html!(
            "<line x1='{0}' x2='{0}' y2='100%'/><text x='{0}' dx='4' y='12'>{1}</text>",
            percent(at as f64, micros as f64),
            label
        )
    };
    (0..).map(|index| index * step).take_while(|&at| at < micros).map(tick).collect()
}

fn rectangle(Bar { lane, jobs }: &Bar<'_>, span: Duration, pitch: usize) -> Html {
    let (first, span) = (jobs[0], span.as_secs_f64());
    let longest = slowest(jobs.iter().copied()).unwrap_or(first);
    let end = jobs.iter().map(|job| job.end()).fold(first.start, Duration::max);
    let width = (end - first.start).as_secs_f64().max(span * THINNEST);
    let (state, inset) = if first.is_computed() { ("computed", 2) } else { ("reused", pitch / 3) };
    let crowd = match jobs.len() {
        1 => String::new(),
        many => format!("{} {state}; the longest:\n", count(many, "job")),
    };
    html!(
        "<rect class='{} {}' x='{}' y='{}' width='{}' height='{}'><title>{}{}</title></rect>\n",
        colour(longest.stage),
        state,
        percent(first.start.as_secs_f64(), span),
        AXIS_HEIGHT + lane * pitch + inset,
        percent(width, span),
        pitch - 2 * inset,
        crowd,
        tooltip(longest),
    )
}

fn tooltip(Job { stage, subject, duration, cause, .. }: &Job) -> String {
    let (stage, time) = (stage.name, elapsed(*duration));
    match cause {
        Some(cause) => format!("{stage} {subject}\ncomputed in {time}: {cause}"),
        None => format!("{stage} {subject}\nreused in {time}"),
    }
}

fn slowest<'a>(jobs: impl Iterator<Item = &'a Job>) -> Option<&'a Job> {
    jobs.max_by_key(|job| job.duration)
}

fn totals(jobs: &[Job]) -> Html {
    let mut stages = BTreeMap::<Stage, Vec<&Job>>::new();
    for job in jobs {
        stages.entry(job.stage).or_default().push(job);
    }
    html!(
        "<table class='stages'><thead><tr><th>stage</th><th class='number'>computed</th>\
         <th class='number'>reused</th><th class='number'>time</th>\
         <th class='wide'>slowest computed, and why</th></tr></thead><tbody>{}</tbody></table>",
        stages.iter().map(|(&stage, jobs)| stage_row(stage, jobs)).collect::<Html>()
    )
}

fn stage_row(stage: Stage, jobs: &[&Job]) -> Html {
    let computed = || jobs.iter().copied().filter(|job| job.is_computed());
    let number = |number: usize| match number {
        0 => html!("<td class='number faint'>–</td>"),
        _ => html!("<td class='number'>{}</td>", grouped(number)),
    };
    let why = |job: &Job| {
        let cause = job.cause.as_deref().unwrap_or_default();
        html!("<code>{}</code> <span class='faint'>{}</span>", &job.subject, cause)
    };
    html!(
        "<tr><th>{}</th>{}{}<td class='number'>{}</td><td class='wide'>{}</td></tr>\n",
        key(&colour(stage), stage.name),
        number(computed().count()),
        number(jobs.len() - computed().count()),
        elapsed(jobs.iter().map(|job| job.duration).fold(Duration::ZERO, Duration::saturating_add)),
        slowest(computed()).map(why).unwrap_or_default(),
    )
}
