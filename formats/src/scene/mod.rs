//! Choreographed scenes: `.vcd` text, and the compiled scenes of `scenes.image`.
//!
//! Ramps, tags and facial animation are stepped over.

mod binary;
mod image;
mod text;

pub use image::Image;
pub use text::parse;

use crate::bundle::{Scene, SceneEvent};
use crate::text::content_path;
use crate::{Error, Result};

/// The end time of an event that takes no time.
const NO_END: f32 = -1.0;
const MOST_EVENTS: usize = 16_384;

/// The content path of the scene with this name.
pub fn path(name: &str) -> String {
    let name = content_path(name);
    format!("{}.vcd", name.strip_suffix(".vcd").unwrap_or(&name))
}

/// An event as either form of file gives it.
#[derive(Default)]
struct Draft {
    event: SceneEvent,
    is_inactive: bool,
    caption_role: CaptionRole,
    caption_token: String,
}

/// Several lines may share one caption, which then belongs to the first.
#[derive(Clone, Copy, Default, PartialEq)]
enum CaptionRole {
    #[default]
    Leads,
    Follows,
    Disabled,
}

const COMBINED_FILE: &str = "cc_usingcombinedfile";

impl Draft {
    fn finish(self) -> SceneEvent {
        let mut event = self.event;
        let subject = Some(content_path(&event.parameters[0])).filter(|name| !name.is_empty());
        event.end = event.end.filter(|&end| end != NO_END);
        event.flags.sort();
        event.flags.dedup();
        if event.kind == SceneEvent::SUBSCENE {
            event.plays = subject.as_deref().map(path);
        } else if event.kind == SceneEvent::SPEAK {
            let has_caption = match self.caption_role {
                CaptionRole::Leads => true,
                CaptionRole::Follows => !event.flags.iter().any(|flag| flag == COMBINED_FILE),
                CaptionRole::Disabled => false,
            };
            let token = Some(self.caption_token.to_lowercase()).filter(|token| !token.is_empty());
            event.caption = token.or_else(|| subject.clone()).filter(|_| has_caption);
            event.plays = subject;
        }
        event
    }
}

/// Gives events to the channel that holds them.
fn join_channel(drafts: &mut [Draft], name: &str, is_active: bool) {
    for draft in drafts {
        draft.event.channel = Some(name.to_owned());
        draft.is_inactive |= !is_active;
    }
}

/// A scene that is being read.
#[derive(Default)]
struct Builder {
    actors: Vec<String>,
    drafts: Vec<Draft>,
}

impl Builder {
    fn add_actor(&mut self, name: &str, drafts: Vec<Draft>, is_active: bool) {
        for mut draft in drafts {
            draft.event.actor = Some(self.actors.len() as u32);
            draft.is_inactive |= !is_active;
            self.drafts.push(draft);
        }
        self.actors.push(name.to_owned());
    }

    fn finish(self) -> Result<Scene> {
        let mut scene = Scene { actors: self.actors, ..Scene::default() };
        for draft in self.drafts {
            let (is_active, event) = (!draft.is_inactive, draft.finish());
            let last_time = event.end.unwrap_or(event.start);
            if ![event.start, last_time, event.distance].iter().all(|number| number.is_finite()) {
                let name = event.name;
                return Err(Error::corrupt(format!(
                    "the event `{name}` has a number that is none"
                )));
            }
            scene.duration = scene.duration.max(last_time);
            scene.events.extend(is_active.then_some(event));
        }
        scene.events.sort_by(|a, b| a.start.total_cmp(&b.start));
        Ok(scene)
    }
}

/// Every name is copied into each event that bears it, so a long one could fill the memory.
fn checked_name(name: &str) -> Result<&str> {
    const MOST_BYTES: usize = 2048;
    let too_long = || Error::corrupt(format!("a name is longer than {MOST_BYTES} bytes"));
    Some(name).filter(|name| name.len() <= MOST_BYTES).ok_or_else(too_long)
}
