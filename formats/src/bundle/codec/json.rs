//! The JSON tables.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::ser::{CompactFormatter, Formatter};

use super::WholeTable;
use super::wire::{check_index, check_page, check_version, ensure, finite};
use crate::bundle::{
    Campaign, Descriptor, Entities, FORMAT_VERSION, Manifest, ManifestEntry, MapInfo, Materials,
    PageLayout, Rect, Texture,
};
use crate::{Digest, Error, Result};

const MOST_TEXTURE_SIDE: u32 = 1 << 16;
const MOST_REGIONS: usize = 1024;

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    table: T,
}

/// Read first, since a table of another version may not parse as this one.
#[derive(Deserialize)]
struct Version {
    version: u32,
}

/// Compact JSON without negative zero.
struct Canonical;

impl Formatter for Canonical {
    fn write_f32<W: io::Write + ?Sized>(&mut self, writer: &mut W, value: f32) -> io::Result<()> {
        CompactFormatter.write_f32(writer, value + 0.0)
    }
}

fn write(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, Canonical);
    value.serialize(&mut serializer).map_err(|error| Error::corrupt(error.to_string()))?;
    bytes.push(b'\n');
    Ok(bytes)
}

fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(|error| Error::corrupt(format!("bad JSON: {error}")))
}

pub(super) fn encode_json(table: &impl Serialize) -> Result<Vec<u8>> {
    write(&Versioned { version: FORMAT_VERSION, table })
}

pub(super) fn decode_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    check_version(read::<Version>(bytes)?.version, FORMAT_VERSION)?;
    read(bytes)
}

/// Makes a type a table in JSON, which `check` guards both ways.
macro_rules! json_table {
    ($type:ty, $check:expr) => {
        impl $crate::bundle::WholeTable for $type {
            fn encode(&self) -> $crate::Result<Vec<u8>> {
                $check(self)?;
                $crate::bundle::codec::json::encode_json(self)
            }

            fn decode(bytes: &[u8]) -> $crate::Result<Self> {
                let table = $crate::bundle::codec::json::decode_json(bytes)?;
                $check(&table).map(|()| table)
            }
        }
    };
}
pub(super) use json_table;

json_table!(Campaign, check_campaign);
json_table!(MapInfo, check_map);
json_table!(Materials, check_materials);
json_table!(PageLayout, check_layout);
json_table!(Entities, check_entities);
json_table!(Descriptor, check_nothing);

fn check_nothing(_: &Descriptor) -> Result<()> {
    Ok(())
}

impl Manifest {
    /// The manifest of these entries, given in any order.
    pub fn new(mut entries: Vec<ManifestEntry>) -> Self {
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Self { format_version: FORMAT_VERSION, fingerprint: fingerprint(&entries), entries }
    }
}

impl WholeTable for Manifest {
    fn encode(&self) -> Result<Vec<u8>> {
        check_manifest(self)?;
        write(self)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Format {
            format_version: u32,
        }
        check_version(read::<Format>(bytes)?.format_version, FORMAT_VERSION)?;
        let manifest = read(bytes)?;
        check_manifest(&manifest).map(|()| manifest)
    }
}

fn fingerprint(entries: &[ManifestEntry]) -> Digest {
    let line = |entry: &ManifestEntry| format!("{} {} {}\n", entry.sha256, entry.size, entry.path);
    Digest::of(entries.iter().map(line).collect::<String>().as_bytes())
}

fn check_manifest(Manifest { entries, fingerprint: claimed, .. }: &Manifest) -> Result<()> {
    if let Some(entry) = entries.iter().find(|entry| !entry.path.split('/').all(is_name)) {
        return Err(Error::corrupt(format!("{:?} is not a valid path", entry.path)));
    }
    if let Some(pair) = entries.windows(2).find(|pair| pair[0].path >= pair[1].path) {
        return Err(Error::corrupt(format!("`{}` is repeated or out of order", pair[1].path)));
    }
    ensure(fingerprint(entries) == *claimed, "the fingerprint does not match the entries")
}

/// Whether `name` can be one part of a path.
fn is_name(name: &str) -> bool {
    let forbidden = |letter: char| letter.is_ascii_control() || matches!(letter, '/' | '\\');
    !matches!(name, "" | "." | "..") && !name.contains(forbidden)
}

fn check_campaign(campaign: &Campaign) -> Result<()> {
    let mut names: Vec<&str> = campaign.maps.iter().map(String::as_str).collect();
    names.sort_unstable();
    ensure(names.iter().all(|name| is_name(name)), "a map's name is not valid for a folder")?;
    ensure(names.is_sorted_by(|a, b| a < b), "a map is listed twice")
}

fn check_map(MapInfo { bounds, start, .. }: &MapInfo) -> Result<()> {
    let ordered = bounds.is_none_or(|bounds| bounds.contains(bounds.min));
    ensure(ordered, "the bounds are inside out")?;
    all_finite(start.position.iter().chain([&start.yaw, &start.pitch]))
}

fn check_materials(Materials { materials, textures }: &Materials) -> Result<()> {
    for material in materials {
        all_finite(material.average_color.iter().chain(&material.color))?;
        ensure((0.0..=1.0).contains(&material.opacity), "an opacity is not from 0 to 1")?;
        all_finite(material.shading.numbers().iter())?;
        let frames = material.shading.animations.values().flat_map(|frames| &frames.textures);
        for &texture in material.textures.values().chain(frames) {
            check_index(texture, textures.len(), "texture")?;
        }
    }
    match textures.iter().find(|texture| !is_tiled(texture)) {
        Some(Texture { source, .. }) => {
            Err(Error::corrupt(format!("the regions of `{source}` do not tile it")))
        }
        None => Ok(()),
    }
}

fn is_tiled(Texture { size, regions, .. }: &Texture) -> bool {
    let rects = || regions.iter().map(|region| region.rect);
    let inside = |rect: Rect| {
        (1..=size[0].saturating_sub(rect.x)).contains(&rect.width)
            && (1..=size[1].saturating_sub(rect.y)).contains(&rect.height)
    };
    let apart = |a: Rect, b: Rect| {
        a.x + a.width <= b.x
            || b.x + b.width <= a.x
            || a.y + a.height <= b.y
            || b.y + b.height <= a.y
    };
    let area = |width: u32, height: u32| u64::from(width) * u64::from(height);
    size.iter().all(|side| (1..=MOST_TEXTURE_SIDE).contains(side))
        && regions.len() <= MOST_REGIONS
        && rects().all(inside)
        && rects().enumerate().all(|(index, a)| rects().take(index).all(|b| apart(a, b)))
        && rects().map(|rect| area(rect.width, rect.height)).sum::<u64>() == area(size[0], size[1])
}

fn check_layout(layout: &PageLayout) -> Result<()> {
    layout.pages.iter().copied().try_for_each(check_page)?;
    for placement in layout.placements.iter().flatten() {
        check_index(placement.page, layout.pages.len(), "page")?;
        ensure((placement.x | placement.y) % 16 == 0, "a tile is not at a multiple of 16")?;
    }
    Ok(())
}

fn check_entities(table: &Entities) -> Result<()> {
    table.entities.iter().try_for_each(|entity| {
        all_finite(entity.outputs.iter().map(|output| &output.delay))?;
        all_finite(entity.brushes.iter().flat_map(|brush| brush.planes.as_flattened()))
    })
}

pub(super) fn all_finite<'a>(mut values: impl Iterator<Item = &'a f32>) -> Result<()> {
    values.try_for_each(|&value| finite(value).map(drop))
}
