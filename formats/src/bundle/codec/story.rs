//! What must hold within `story.json` and `surface_properties.json`.

use super::OptionalTable;
use super::json::{all_finite, json_table};
use super::sounds::check_nesting;
use super::wire::ensure;
use crate::Result;
use crate::bundle::{Scene, SceneEvent, Story, SurfaceProperties, SurfaceProperty, Title};

impl OptionalTable for Story {
    const FILE: &'static str = "story.json";
}

impl OptionalTable for SurfaceProperties {
    const FILE: &'static str = "surface_properties.json";
}

json_table!(Story, check_story);
json_table!(SurfaceProperties, check_surfaces);

fn check_story(story: &Story) -> Result<()> {
    story.scenes.values().try_for_each(check_scene)?;
    let headings = story.chapter.iter().flat_map(|chapter| &chapter.lines);
    story.titles.values().chain(headings).try_for_each(check_title)?;
    all_finite(story.chapter.iter().map(|chapter| &chapter.delay))?;
    all_finite(story.landmarks.values().flatten())?;
    check_nesting("scene", &story.scenes, Scene::MOST_LEVELS, |scene| {
        let subscenes = scene.events.iter().filter(|event| event.kind == SceneEvent::SUBSCENE);
        subscenes.filter_map(|event| event.plays.as_ref()).collect()
    })
}

fn check_scene(scene: &Scene) -> Result<()> {
    for event in &scene.events {
        all_finite([&scene.duration, &event.start, &event.distance].into_iter().chain(&event.end))?;
        let is_cast = event.actor.is_none_or(|actor| (actor as usize) < scene.actors.len());
        ensure(is_cast, "an event's actor is not listed")?;
    }
    ensure(scene.events.is_sorted_by_key(|event| event.start), "a scene's events are out of order")
}

fn check_title(title: &Title) -> Result<()> {
    let times = [&title.fade_in, &title.highlight_time, &title.hold, &title.fade_out];
    all_finite(title.position.iter().chain(times))
}

fn check_surfaces(SurfaceProperties { surfaces }: &SurfaceProperties) -> Result<()> {
    ensure(surfaces.contains_key(SurfaceProperty::DEFAULT), "there is no default surface")?;
    all_finite(surfaces.values().flat_map(|one| {
        [&one.friction, &one.elasticity, &one.density, &one.jump_factor, &one.speed_factor]
    }))
}
