//! Which entities are movers, how each spawns, and what rides it.

use std::collections::BTreeMap;

use formats::bsp::entities::Entity;
use formats::bundle::{Bounds, Mover, Movers, UNITS_PER_BLOCK, Window};
use formats::{Digest, text};

use super::Shaped;
use crate::geometry::placement::{self, ModelPlacement};
use crate::geometry::sky_room::SkyRoom;
use crate::geometry::space::{FURTHEST_UNITS, is_sane, to_local};
use crate::props::is_prop;
use crate::wiring::Wiring;

/// Lists the movers that have one of the shapes, and the props outside the sky room that are doors.
pub fn list(entities: &[Entity], shaped: &[Shaped], sky_room: &SkyRoom) -> Movers {
    let wiring = Wiring::new(entities);
    let describe = |index: usize| {
        let entity = &entities[index];
        let mover = match entity.brush_model() {
            Some(_) => of_brushes(index, entity, shaped),
            None => of_prop(index, entity, sky_room),
        }?;
        let window = wiring.window(index).map(|window| fading(&entities[window]));
        Some(Mover { spawned: !wiring.is_held_back(index), window, ..mover })
    };
    let all = (0..entities.len()).filter(|&index| wiring.is_mover(index));
    let mut movers: Vec<_> = all.filter_map(describe).collect();
    number_repeats(&mut movers);
    link(&mut movers, entities, &wiring);
    Movers { movers }
}

fn of_brushes(index: usize, entity: &Entity, shaped: &[Shaped]) -> Option<Mover> {
    let placement = placement::of_mover(entity)?;
    let shape = shaped.binary_search_by(|other| other.placement.order(&placement)).ok()?;
    let (visible, solid) = placement::state_at_spawn(entity);
    let bounds = shaped[shape].bounds;
    let (model, shape) = (Some(placement.model), Some(shape as u32));
    Some(Mover { model, shape, visible, solid, ..posed(index, entity, &placement, bounds)? })
}

fn of_prop(index: usize, entity: &Entity, sky_room: &SkyRoom) -> Option<Mover> {
    let (origin, angles) = (entity.vector("origin"), entity.angles());
    let mover =
        posed(index, entity, &ModelPlacement { origin, angles, ..ModelPlacement::WORLD }, None);
    mover.filter(|_| !sky_room.holds_entity([to_local(origin.into())]))
}

/// None if it is absurdly far out, which the stage that places its faces or its model reports.
fn posed(
    index: usize,
    entity: &Entity,
    placement: &ModelPlacement,
    bounds: Option<Bounds>,
) -> Option<Mover> {
    let pivot = Some(to_local(placement.origin.into())).filter(|&pivot| is_sane(pivot))?;
    Some(Mover {
        id: name(entity, bounds),
        entity: index as u32,
        model: None,
        shape: None,
        bounds,
        parent: None,
        pivot: pivot.as_vec3().into(),
        angles: placement.angles.map(|angle| (angle % 360.0) as f32),
        spawned: true,
        visible: true,
        solid: true,
        tint: tint(entity),
        window: None,
        props: Vec::new(),
    })
}

/// Recompiling a map renumbers its entities and models, so the name comes from what and where.
fn name(entity: &Entity, bounds: Option<Bounds>) -> String {
    if let Some(id) = entity.get("hammerid") {
        return format!("h{}", text::leading_int(id));
    }
    let keys = ["classname", "targetname", "origin"].map(|key| entity.get(key).unwrap_or_default());
    let cells = bounds.iter().flat_map(|bounds| [bounds.min, bounds.max]).flatten();
    let mut bytes = keys.join("\n").into_bytes();
    bytes.extend(cells.flat_map(i32::to_le_bytes));
    format!("{:.16}", Digest::of(&bytes))
}

fn number_repeats(movers: &mut [Mover]) {
    let mut seen = BTreeMap::<_, u32>::new();
    for mover in movers {
        let ordinal = *seen.entry(mover.id.clone()).and_modify(|last| *last += 1).or_default();
        if ordinal > 0 {
            mover.id = format!("{}.{ordinal}", mover.id);
        }
    }
}

fn tint(entity: &Entity) -> [f32; 4] {
    let share = |byte: f64| f32::from(byte as u8) / 255.0;
    // Hammer's oldest definitions give brush entities black, which stands for no colour.
    let color = entity.get("rendercolor").map(text::floats::<3>).filter(|&rgb| rgb != [0.0; 3]);
    let [red, green, blue] = color.unwrap_or([255.0; 3]).map(|part| libm::powf(share(part), 2.2));
    let amount = entity.get("renderamt").filter(|_| entity.int("rendermode") != 0);
    [red, green, blue, share(amount.map_or(255.0, text::leading_float))]
}

fn fading(window: &Entity) -> Window {
    let number = |key| window.get(key).map_or(0.0, text::leading_float);
    let blocks = |key| (number(key).clamp(0.0, FURTHEST_UNITS) / UNITS_PER_BLOCK) as f32;
    Window {
        fade: ["FadeStartDist", "FadeDist"].map(blocks),
        opacity: number("TranslucencyLimit").clamp(0.0, 1.0) as f32,
    }
}

/// Gives each mover its parent, and each prop to the mover that carries it.
fn link(movers: &mut [Mover], entities: &[Entity], wiring: &Wiring<'_>) {
    let rows: BTreeMap<_, _> =
        movers.iter().map(|mover| mover.entity as usize).zip(0u32..).collect();
    let row_of = |entity: usize| rows.get(&wiring.carrier(entity)?).copied();
    for mover in &mut *movers {
        mover.parent = wiring.parent(mover.entity as usize).and_then(row_of);
    }
    for (index, entity) in entities.iter().enumerate() {
        if let Some(row) = row_of(index).filter(|_| is_prop(&entity.class())) {
            movers[row as usize].props.push(index as u32);
        }
    }
}
