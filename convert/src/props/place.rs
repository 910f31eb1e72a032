//! Where static props and entity props stand when the map starts.

use std::collections::BTreeMap;

use formats::Digest;
use formats::bsp::StaticProp;
use formats::bsp::entities::Entity;
use formats::bundle::{Class, Prop, Reference, UNITS_PER_BLOCK};
use formats::text::{self, content_path};
use glam::DVec3;

use crate::geometry::placement::{is_enabled, is_rendered_invisible};
use crate::geometry::sky_room::SkyRoom;
use crate::geometry::space::{Transform, is_sane, to_local, widen};
use crate::references::References;

/// What the classes of props start with. The first two are solid only if a key says so.
const CLASSES: [&str; 5] =
    ["prop_dynamic", "dynamic_prop", "prop_physics", "physics_prop", "prop_door_rotating"];
const SOLID_BY_HULL: u8 = 6;
const MOST_SCALE: f32 = 1024.0;

/// A model in one skin and body, as a map asks for it.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Wanted {
    /// The model's content path.
    pub model: String,
    /// Source's skin number.
    pub skin: u32,
    /// Source's body number.
    pub body: u32,
    /// How many props show it.
    pub count: u32,
    /// How many of those are solid.
    pub solid: u32,
    /// The largest scale among them.
    pub scale: f32,
}

/// A map's props, before any model is read.
#[derive(Debug, Default)]
pub struct Placed {
    /// What they show, by rising model, skin and body.
    pub wanted: Vec<Wanted>,
    /// The props. Each one's variant is an index into `wanted`.
    pub props: Vec<Prop>,
    /// The models of the props that are left out on purpose.
    pub left_out: Vec<Reference>,
    /// The props whose numbers are absurd.
    pub skipped: Vec<String>,
}

/// A prop of either kind, in the form of a static one.
struct Candidate {
    record: StaticProp,
    body: u32,
    visible: bool,
    entity: Option<u32>,
    hammer_id: Option<i32>,
}

/// Whether entities of this class are placed as props.
pub fn is_prop(class: &str) -> bool {
    CLASSES.iter().any(|start| class.starts_with(start))
}

/// Places the props that are in the world.
pub fn place(statics: Vec<StaticProp>, entities: &[Entity], sky_room: &SkyRoom) -> Placed {
    let fixed =
        |record| Candidate { record, body: 0, visible: true, entity: None, hammer_id: None };
    let spawned = (0..).zip(entities).filter_map(|(index, entity)| candidate(index, entity));
    let (mut placed, mut left_out, mut kept) = (Placed::default(), References::default(), vec![]);
    for one in statics.into_iter().map(fixed).chain(spawned) {
        let (model, position) = (&one.record.model, to_local(widen(one.record.origin)));
        if sky_room.holds_entity([position]) {
            continue;
        }
        if model.rsplit('/').next().is_some_and(|file| file.starts_with("vol_light")) {
            left_out.add("model", model.clone(), Class::Inert, 1);
        } else if !is_sound(&one.record) {
            placed.skipped.push(format!("a prop of {model} has an absurd place, turn or scale"));
        } else {
            kept.push(one);
        }
    }
    let mut variants: Vec<_> = kept.iter().map(Candidate::variant).collect();
    variants.sort_unstable();
    variants.dedup();
    placed.wanted.extend(variants.iter().map(|&(model, skin, body)| Wanted {
        model: model.to_owned(),
        skin,
        body,
        count: 0,
        solid: 0,
        scale: 0.0,
    }));
    let mut names = BTreeMap::new();
    for one in &kept {
        let variant = variants.partition_point(|&other| other < one.variant());
        let wanted = &mut placed.wanted[variant];
        wanted.count += 1;
        wanted.solid += u32::from(one.record.solid != 0);
        wanted.scale = one.record.scale.into_iter().fold(wanted.scale, f32::max);
        placed.props.push(one.to_prop(unique(one.name(), &mut names), variant as u32));
    }
    Placed { left_out: left_out.into_list(), ..placed }
}

fn is_sound(record: &StaticProp) -> bool {
    is_sane(to_local(widen(record.origin)))
        && widen(record.angles).is_finite()
        && record.scale.iter().all(|&scale| scale > 0.0 && scale <= MOST_SCALE)
}

/// Gives each repeat of a name its ordinal.
fn unique(name: String, seen: &mut BTreeMap<String, u32>) -> String {
    match *seen.entry(name.clone()).and_modify(|repeats| *repeats += 1).or_default() {
        0 => name,
        ordinal => format!("{name}.{ordinal}"),
    }
}

fn candidate(index: u32, entity: &Entity) -> Option<Candidate> {
    let class = Some(entity.class()).filter(|class| is_prop(class))?;
    let model = entity.get("model").map(content_path).filter(|path| path.ends_with(".mdl"))?;
    let number = |key| entity.get(key).map_or(0.0, text::leading_float) as f32;
    let is_dynamic = CLASSES[..2].iter().any(|start| class.starts_with(start));
    let [red, green, blue] = entity.get("rendercolor").map_or([255.0; 3], text::floats);
    let opacity = entity.get("renderamt").filter(|_| entity.int("rendermode") != 0);
    let record = StaticProp {
        model,
        origin: entity.vector("origin").map(|part| part as f32),
        angles: entity.angles().map(|part| part as f32),
        scale: [if number("modelscale") > 0.0 { number("modelscale") } else { 1.0 }; 3],
        solid: if is_dynamic { entity.int("solid") as u8 } else { SOLID_BY_HULL },
        skin: entity.int("skin"),
        fade: Some([number("fademindist"), number("fademaxdist")]),
        tint: [red, green, blue, opacity.map_or(255.0, text::leading_float)].map(|part| part as u8),
    };
    Some(Candidate {
        record,
        body: entity.int("body").max(entity.int("SetBodyGroup")).max(0) as u32,
        visible: (!is_dynamic || is_enabled(entity)) && !is_rendered_invisible(entity),
        entity: Some(index),
        hammer_id: entity.get("hammerid").map(text::leading_int),
    })
}

impl Candidate {
    fn variant(&self) -> (&str, u32, u32) {
        (&self.record.model, self.record.skin.max(0) as u32, self.body)
    }

    /// Recompiling a map renumbers its props, so the name comes from what the prop is.
    fn name(&self) -> String {
        let StaticProp { model, origin, angles, scale, .. } = &self.record;
        let by_content = || {
            let numbers = [origin, angles, scale].into_iter().flatten();
            let numbers = numbers.flat_map(|number| (number + 0.0).to_le_bytes());
            format!("{:.16}", Digest::of(&Vec::from_iter(model.bytes().chain(numbers))))
        };
        self.hammer_id.map_or_else(by_content, |id| format!("h{id}"))
    }

    fn to_prop(&self, id: String, variant: u32) -> Prop {
        let StaticProp { origin, angles, scale, solid, fade, tint, .. } = self.record;
        let turn = Transform::new([0.0; 3], angles.map(f64::from));
        let axis = |source: DVec3| turn.point(source * UNITS_PER_BLOCK).as_vec3().into();
        let [red, green, blue, opacity] = tint.map(|part| f32::from(part) / 255.0);
        let linear = |gamma| libm::powf(gamma, 2.2);
        let fade = fade.filter(|&[_, end]| end > 0.0 && end.is_finite()).map(|[start, end]| {
            let start = if (0.0..end).contains(&start) { start } else { end };
            [start, end].map(|units| units / UNITS_PER_BLOCK as f32)
        });
        Prop {
            id,
            variant,
            entity: self.entity,
            position: to_local(widen(origin)).as_vec3().into(),
            axes: [DVec3::X, DVec3::Z, DVec3::NEG_Y].map(axis),
            scale: [scale[0], scale[2], scale[1]],
            tint: [linear(red), linear(green), linear(blue), opacity],
            fade,
            solid,
            visible: self.visible,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: f32) -> StaticProp {
        StaticProp {
            model: "models/a.mdl".into(),
            origin: [x, 0.0, 0.0],
            angles: [0.0; 3],
            scale: [1.0; 3],
            solid: 6,
            skin: 0,
            fade: None,
            tint: [255; 4],
        }
    }

    #[test]
    fn an_id_outlasts_its_neighbours_and_an_absurd_prop_costs_only_itself() {
        let placed = |places: &[f32]| {
            place(places.iter().copied().map(at).collect(), &[], &SkyRoom::default())
        };
        let (alone, crowd) = (placed(&[5.0]), placed(&[1.0, f32::NAN, 5.0, 5.0]));
        assert_eq!((crowd.props.len(), crowd.skipped.len()), (3, 1));
        assert_eq!(crowd.props[1].id, alone.props[0].id);
        assert_eq!(crowd.props[2].id, format!("{}.1", alone.props[0].id));
    }
}
