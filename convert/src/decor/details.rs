//! Detail props: their models, and their sprites of every shape as flat cards.

use formats::bsp::entities::Entity;
use formats::bsp::{DetailProp, DetailProps, DetailShape, DetailSprite};
use formats::bundle::{DetailLight, DetailPicture, Details, PlacedDetail, UNITS_PER_BLOCK};
use glam::DVec3;

use super::keys::{axes, material_name, number};
use super::material_use;
use crate::geometry::sky_room::SkyRoom;
use crate::geometry::space::{FURTHEST_UNITS, is_sane, to_local, widen};
use crate::geometry::surfaces::{MaterialUse, widest_span};

const STOCK_MATERIAL: &str = "detail/detailsprites";
/// Source's own settings, in units: how long the fade is, and where it ends.
const STOCK_FADE: [f64; 2] = [400.0, 1200.0];
const MOST_SCALE: f32 = 1024.0;
/// Far more light styles than meet at one point of a real map.
const MOST_STYLES: usize = 8;

/// What a map's entities say about all its detail props.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct DetailSettings {
    /// The name of the sprites' material.
    pub material: String,
    /// The distances in units at which they start to fade and are gone.
    pub fade: [f32; 2],
}

impl DetailSettings {
    /// Reads `worldspawn` and `env_detail_controller`.
    pub fn of(entities: &[Entity]) -> Self {
        let material = entities.first().and_then(|world| world.get("detailmaterial"));
        let controller = entities.iter().rfind(|one| one.class() == "env_detail_controller");
        // Despite its name, the first key is the length of the fade. Both can only lower a setting.
        let lowered = |key, stock: f64| {
            controller.map_or(stock, |controller| number(controller, key, 0.0).clamp(0.0, stock))
        };
        let (length, end) =
            (lowered("fademindist", STOCK_FADE[0]), lowered("fademaxdist", STOCK_FADE[1]));
        Self {
            material: material.and_then(material_name).unwrap_or(STOCK_MATERIAL.into()),
            fade: [(end - length).max(0.0) as f32, end as f32],
        }
    }
}

/// A map's detail props, placed.
#[derive(Debug, Default)]
pub struct Scattered {
    /// The table.
    pub table: Details,
    /// How many props are sprites. Some shapes take several cards.
    pub sprites: u32,
    /// How many props show each of the table's models.
    pub model_counts: Vec<u32>,
    /// A sentence for each that is left out as malformed.
    pub skipped: Vec<String>,
}

/// Places the detail props that are in the world. `texels` is the size of their texture.
pub fn scatter(
    lump: &DetailProps,
    settings: &DetailSettings,
    texels: Option<[u32; 2]>,
    sky_room: &SkyRoom,
) -> Scattered {
    // The map counts v in widths of the texture.
    let stretch = texels.map_or(1.0, |[width, height]| (width / height.max(1)).max(1) as f32);
    let table = Details {
        material: settings.material.clone(),
        fade: settings.fade.map(|units| units / UNITS_PER_BLOCK as f32),
        pictures: lump.sprites.iter().map(|sprite| picture(sprite, stretch)).collect(),
        models: lump.models.clone(),
        ..Details::default()
    };
    let mut all =
        Scattered { table, model_counts: vec![0; lump.models.len()], ..Default::default() };
    for (number, prop) in lump.props.iter().enumerate() {
        let position = to_local(widen(prop.origin));
        if sky_room.holds_entity([position]) {
            continue;
        }
        if !is_sound(prop, position) {
            all.skipped.push(format!("detail prop {number} has an absurd place, turn or scale"));
            continue;
        }
        match prop.shape {
            DetailShape::Model => all.model_counts[usize::from(prop.index)] += 1,
            _ => all.sprites += 1,
        }
        // Source mirrors every other sprite, for variety.
        add(&mut all.table, prop, number % 2 == 0, &lump.styled_light[prop.styles.clone()]);
    }
    all
}

fn is_sound(prop: &DetailProp, position: DVec3) -> bool {
    // The map compiler leaves a model's scale unset.
    let is_scaled_soundly = prop.shape == DetailShape::Model || prop.scale.abs() <= MOST_SCALE;
    is_sane(position) && widen(prop.angles).is_finite() && is_scaled_soundly
}

fn picture(sprite: &DetailSprite, stretch: f32) -> DetailPicture {
    let flat = |[[left, top], [right, bottom]]: [[f32; 2]; 2]| {
        let sane = |part: f32| if part.abs() <= FURTHEST_UNITS as f32 { part } else { 0.0 };
        [left, top, right, bottom].map(sane)
    };
    let edges = flat(sprite.corners).map(|units| units / UNITS_PER_BLOCK as f32);
    DetailPicture { edges, texture: flat(sprite.texture.map(|[u, v]| [u, v * stretch])) }
}

fn luxel([red, green, blue, exponent]: [u8; 4]) -> [u8; 4] {
    [red, green, blue, exponent.wrapping_add(128)]
}

fn add(table: &mut Details, prop: &DetailProp, mirrored: bool, styles: &[([u8; 4], u8)]) {
    let is_model = prop.shape == DetailShape::Model;
    let can_turn = is_model || prop.shape == DetailShape::Sprite;
    for (offset, axes) in parts(prop, &table.pictures) {
        let detail = table.details.len() as u32;
        let styled = |&(light, style)| DetailLight { detail, style, light: luxel(light) };
        table.styled_light.extend(styles.iter().take(MOST_STYLES).map(styled));
        table.details.push(PlacedDetail {
            position: (to_local(widen(prop.origin)) + offset).as_vec3().into(),
            scale: if is_model { 1.0 } else { prop.scale },
            axes: axes.map(|axis| (axis * 127.0).round().to_array().map(|part| part as i8)),
            shows: prop.index,
            is_model,
            facing: if can_turn { prop.orientation.min(2) } else { 0 },
            mirrored: mirrored && !is_model,
            sway: prop.sway,
            light: luxel(prop.light),
        });
    }
}

/// Where each part of a prop stands from its origin, and that part's right and up directions.
fn parts(prop: &DetailProp, pictures: &[DetailPicture]) -> Vec<(DVec3, [DVec3; 2])> {
    let [forward, right, up] = axes(prop.angles.map(f64::from));
    let edge = |side: usize| f64::from(pictures[usize::from(prop.index)].edges[side] * prop.scale);
    match prop.shape {
        DetailShape::Model | DetailShape::Sprite => vec![(DVec3::ZERO, [right, up])],
        DetailShape::Cross => {
            let centred = |across: DVec3| (-across * edge(0).midpoint(edge(2)), [across, up]);
            vec![centred(right), centred(-forward)]
        }
        DetailShape::Tri { lean, spread } => {
            // Map-local x, y and z are an unturned prop's forward, up and right.
            let turned = |own: DVec3| forward * own.x + up * own.y + right * own.z;
            let distance = (edge(2) - edge(0)) * f64::from(spread) / 255.0;
            let side = |yaw| {
                let [outwards, across, upwards] = axes([lean.into(), yaw, 0.0]).map(turned);
                (outwards * distance, [across, upwards])
            };
            [0.0, 120.0, 240.0].map(side).into()
        }
    }
}

/// Asks for the material, as sharp as the largest cards need, a few stretched ones aside.
pub fn detail_material(table: &Details) -> MaterialUse {
    let span = |card: &PlacedDetail| {
        let DetailPicture { edges, texture } = table.pictures[usize::from(card.shows)];
        (f64::from(((edges[2] - edges[0]) * card.scale / (texture[2] - texture[0])).abs()), 1.0)
    };
    let cards = table.details.iter().filter(|detail| !detail.is_model);
    // Texels are square on a card, so the texture's width alone decides.
    material_use(&table.material, [widest_span(cards.map(span).collect()), 0.0])
}
