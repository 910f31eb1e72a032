//! What takes the bundle's bytes. Every size is of the bytes in the ZIP.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Seek};

use formats::bundle::{Region, Texture};

use super::charts::{Segment, bar, key};
use super::html::{Html, html};
use super::{Build, Map, atlas};
use crate::figures::{bytes, count, dimensions, grouped};
use crate::{Bundle, BundleError};

const LARGEST_TEXTURES: usize = 12;

/// An entry of the bundle, and how many maps need it.
struct Usage {
    size: u64,
    maps: usize,
}

type Entries<'a> = BTreeMap<&'a str, Usage>;

pub(super) fn section(
    bundle: &mut Bundle<impl Read + Seek>,
    build: &Build,
) -> Result<Html, BundleError> {
    let mut entries = Entries::new();
    for (path, size) in build.maps.iter().flat_map(sizes_of) {
        entries.entry(path).or_insert(Usage { size, maps: 0 }).maps += 1;
    }
    Ok(html!(
        "<div class='columns'>{}{}</div>{}",
        by_kind(&entries, build.bundle_size),
        by_map(&entries, &build.maps),
        largest_textures(bundle, &entries, &build.maps)?,
    ))
}

fn sizes_of(map: &Map) -> BTreeMap<&str, u64> {
    map.entries.iter().map(|entry| (entry.path.as_str(), entry.packed_size)).collect()
}

/// A map's table by its name, and a shared asset by its folder.
fn kind_of(path: &str) -> &str {
    let within_map = path.strip_prefix("maps/").and_then(|rest| rest.split_once('/'));
    let name = within_map.map_or(path, |(_, name)| name);
    name.split(['/', '.']).next().unwrap_or(name)
}

fn by_kind(entries: &Entries<'_>, bundle_size: u64) -> Html {
    let mut kinds = BTreeMap::<&str, u64>::new();
    for (path, usage) in entries {
        *kinds.entry(kind_of(path)).or_default() += usage.size;
    }
    let rest = bundle_size.saturating_sub(kinds.values().sum());
    let mut kinds: Vec<_> = kinds.into_iter().chain([("manifest and ZIP", rest)]).collect();
    kinds.sort_by_key(|&(_, size)| Reverse(size));
    let kind_row = |&(kind, size): &(&str, u64)| {
        let tooltip =
            format!("{:.1}% of the bundle", 100.0 * size as f64 / bundle_size.max(1) as f64);
        row(kind, bar([Segment { class: "own", amount: size, tooltip }], kinds[0].1), size)
    };
    html!(
        "<article class='card'><h3>By kind</h3><table class='sizes'>{}</table></article>\n",
        kinds.iter().map(kind_row).collect::<Html>()
    )
}

fn by_map(entries: &Entries<'_>, maps: &[Map]) -> Html {
    let split = |map| {
        let mut parts = [0, 0];
        for (path, size) in sizes_of(map) {
            parts[usize::from(entries[path].maps > 1)] += size;
        }
        parts
    };
    let mut maps: Vec<_> = maps.iter().map(|map| (&map.name, split(map))).collect();
    maps.sort_by_key(|(_, [own, shared])| Reverse(own + shared));
    let largest = maps.first().map_or(0, |(_, [own, shared])| own + shared);
    let segment =
        |class, amount| Segment { class, amount, tooltip: format!("{} {class}", bytes(amount)) };
    let map_row = |&(name, [own, shared]): &(&String, [u64; 2])| {
        row(name, bar([segment("own", own), segment("shared", shared)], largest), own + shared)
    };
    html!(
        "<article class='card'><h3>By map</h3><table class='sizes'>{}</table>\
         <p class='legend'>{}{}</p></article>\n",
        maps.iter().map(map_row).collect::<Html>(),
        key("own", "its own"),
        key("shared", "shared with other maps, and stored once"),
    )
}

fn row(label: &str, bar: Html, size: u64) -> Html {
    html!(
        "<tr><th>{}</th><td class='wide'>{}</td><td class='number'>{}</td></tr>",
        label,
        bar,
        bytes(size)
    )
}

fn largest_textures(
    bundle: &mut Bundle<impl Read + Seek>,
    entries: &Entries<'_>,
    maps: &[Map],
) -> Result<Html, BundleError> {
    let usage = |region: &Region| entries.get(region.image.as_str());
    let size = |texture: &Texture| -> u64 {
        texture.regions.iter().filter_map(usage).map(|usage| usage.size).sum()
    };
    let mut textures = distinct_textures(bundle, maps)?;
    textures.sort_by_cached_key(|texture| Reverse(size(texture)));
    let mut items = Vec::new();
    for texture in textures.iter().take(LARGEST_TEXTURES) {
        let Some(region) = texture.regions.first() else { continue };
        items.push(html!(
            "<li>{}<div><code>{}</code><p><b>{}</b> <span class='faint'>{}, in {}</span></p></div></li>",
            atlas::thumbnail(bundle, region)?.into_image(""),
            texture.source.strip_prefix("materials/").unwrap_or(&texture.source),
            bytes(size(texture)),
            dimensions(texture.size),
            count(usage(region).map_or(1, |usage| usage.maps), "map"),
        ));
    }
    if items.is_empty() {
        return Ok(Html::default());
    }
    Ok(html!(
        "<article class='card'><h3>Largest textures <small>of {}</small></h3>\
         <ol class='textures'>{}</ol></article>\n",
        grouped(textures.len()),
        items.into_iter().collect::<Html>(),
    ))
}

/// The textures of all maps, those with the same tiles once.
fn distinct_textures(
    bundle: &mut Bundle<impl Read + Seek>,
    maps: &[Map],
) -> Result<Vec<Texture>, BundleError> {
    let (mut textures, mut seen) = (Vec::new(), BTreeSet::<Vec<String>>::new());
    for map in maps {
        let is_new = |texture: &Texture| {
            seen.insert(texture.regions.iter().map(|region| region.image.clone()).collect())
        };
        textures.extend(bundle.materials(&map.name)?.textures.into_iter().filter(is_new));
    }
    Ok(textures)
}
