//! `map-tables`: the small tables that tie a map's others together.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use convert::material::{self, Filled, Slot};
use convert::texture;
use emit::tables;
use formats::bundle::{Bounds, Descriptor, MapInfo, Materials, Region, Role, Texture};

use super::entity_scan::player_start;
use super::map_cells::{map_cells, occupied};
use super::material_resolve::{TextureFile, materials, unreadable};
use super::parts::part_tables;
use super::texture_encode::{TextureUse, texture_uses};
use super::wardrobe::wardrobe;
use super::world_place::surfaces;
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{JobId, Joined, Memo, Product, inputs, inputs_by_json, job_id, memoize};
use crate::{Code, Diagnostic, Edge, Fallible, Job, Stage, StoredEntry};

/// The height of Minecraft's overworld.
const DEFAULT_WORLD_HEIGHT: u32 = 384;

inputs_by_json!(Materials, MapInfo);

/// A map's materials and textures, joined.
#[derive(Default, PartialEq)]
pub(crate) struct Look {
    pub table: Arc<Materials>,
    pub tiles: Vec<StoredEntry>,
    /// Shaders that the engine does not have, which are drawn as a plain lit texture.
    pub foreign_shaders: BTreeSet<String>,
    pub edges: Vec<Edge>,
    pub warnings: Vec<Diagnostic>,
}

impl Look {
    /// The jobs that it is made from.
    fn jobs(&self) -> Vec<JobId> {
        let materials = self.edges.iter().filter(|edge| edge.role == "material");
        let materials =
            materials.map(|edge| job_id(&Job::shared(Stage::MaterialResolve, &edge.path)));
        materials.chain(self.tiles.iter().map(|tile| job_id(tile.job()))).collect()
    }
}

#[salsa::tracked(returns(as_ref))]
pub(crate) fn look(db: &dyn Db, map: Map) -> Fallible<Look> {
    let (mut look, mut table, mut indices) =
        (Look::default(), Materials::default(), BTreeMap::new());
    for used in texture_uses(db, map)? {
        let encoded = used.encode(db)?;
        if let Some(cause) = &*encoded.summary {
            look.warnings.push(*unreadable(&used.file.path, cause));
            continue;
        }
        look.warnings.extend(cut_frames(&used.file).map(|warning| *warning));
        let (first, tiles) = (table.textures.len() as u32, encoded.entries().collect::<Vec<_>>());
        table.textures.extend(describe_frames(used, &tiles));
        indices.insert((&used.file.path, used.role), first..table.textures.len() as u32);
        look.tiles.extend(tiles);
    }
    let wardrobe = wardrobe(db, map)?;
    for (index, (used, found)) in wardrobe.materials.iter().zip(materials(db, map)?).enumerate() {
        let fill = |(slot, file): &(Slot, Option<Arc<TextureFile>>)| Filled {
            slot: slot.name,
            frames: indices.get(&(&slot.path, slot.role)).cloned().unwrap_or_default().collect(),
            has_alpha: file.as_ref().is_some_and(|file| file.header.has_alpha()),
        };
        let filled: Vec<_> = found.textures.iter().map(fill).collect();
        table.materials.push(material::describe(used, found.material.as_ref(), &filled));
        let source = found.material.iter().filter(|source| !material::has_known_shader(source));
        look.foreign_shaders.extend(source.map(|source| source.shader.clone()));
        // A material that only props wear is asked for by their models, and not by the map.
        let by_model = wardrobe.on_props.contains(&index);
        let edges = found.edges.iter().filter(|edge| !by_model || edge.from.is_some());
        look.edges.extend(edges.cloned());
        look.warnings.extend_from_slice(&found.warnings);
    }
    Ok(Look { table: Arc::new(table), ..look })
}

fn cut_frames(file: &TextureFile) -> Option<Box<Diagnostic>> {
    let (frames, most) = (file.header.frames, texture::MOST_FRAMES);
    let message = || format!("it has {frames} frames, and only the first {most} are kept");
    (frames > most).then(|| Diagnostic::warning(Code::LimitExceeded, message()).in_file(&file.path))
}

fn describe_frames(used: &TextureUse, tiles: &[StoredEntry]) -> Vec<Texture> {
    let header = &used.file.header;
    let size = texture::mip_size(header, used.mip);
    let rects = texture::split(size);
    let region =
        |(&rect, tile): (_, &StoredEntry)| Region { rect, image: tile.info().path.clone() };
    let frame = |tiles: &[StoredEntry]| Texture {
        source: used.file.path.clone(),
        size,
        clamp: [header.clamps_s(), header.clamps_t()],
        raw: matches!(used.role, Role::Raw { .. }),
        regions: rects.iter().zip(tiles).map(region).collect(),
    };
    tiles.chunks(rects.len()).map(frame).collect()
}

/// The summary is the map's bounds.
#[salsa::tracked(returns(clone))]
pub(crate) fn map_tables(db: &dyn Db, map: Map) -> Fallible<Memo<Option<Bounds>>> {
    let (name, blocks) = (map.name(db), map_cells(db, map)?);
    let drawn = surfaces(db, map)?.summary.bounds;
    let descriptor = (!map.is_room(db)).then(|| tables::optional_path::<Descriptor>(name));
    let with_cells: Vec<_> = blocks.entries().collect();
    let optional = part_tables(db, map)?.entries.iter().chain(&with_cells);
    let optional = optional.map(|entry| &*entry.info().path);
    let listed = tables::directory(name, optional.chain(descriptor.as_deref()));
    let bounds_and_start = MapInfo {
        name: name.clone(),
        bounds: drawn.into_iter().chain(occupied(db, map)?).reduce(Bounds::union),
        anchor: blocks.summary.anchor,
        start: player_start(db, map)?,
        tables: listed,
    };
    let look = look(db, map)?;
    let materials = Joined(look.jobs(), look.table.clone());
    let job = Job::for_map(Stage::MapTables, name);
    memoize(db, job, inputs!(bounds_and_start, materials), |(info, Joined(_, materials))| {
        let entries = [
            tables::map_info(info).map_err(unencodable)?,
            tables::materials(&info.name, materials).map_err(unencodable)?,
        ];
        let warning = info.bounds.filter(|_| !info.is_room()).and_then(height_warning);
        Ok(Product::of_summary(info.bounds).with_entries(entries).with_warning(warning))
    })
}

fn height_warning(bounds: Bounds) -> Option<Box<Diagnostic>> {
    let height = bounds.size()[1];
    let message = format!(
        "the map is {height} blocks tall, and a default Minecraft world is {DEFAULT_WORLD_HEIGHT}"
    );
    (height > DEFAULT_WORLD_HEIGHT).then(|| Diagnostic::warning(Code::MapTooTall, message))
}
