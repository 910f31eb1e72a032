//! The names by which materials and textures are referred to.

use crate::text;

/// The material that the map compiler's `maps/<map>/…` copy called `name` was made from.
///
/// Both names are relative to `materials/` and have no extension. `None` if `name` is no copy.
pub fn original_name(name: &str) -> Option<String> {
    let name = text::content_path(name);
    let (map, _) = name.strip_prefix("maps/")?.split_once('/')?;
    // A copy of a copy repeats the folder.
    let copy = name.trim_start_matches(&format!("maps/{map}/"));
    let mut original = copy;
    for strip in [strip_depth, strip_blend, strip_cubemap, strip_blend] {
        original = strip(original).unwrap_or(original);
    }
    (original != copy && !original.is_empty()).then(|| original.to_owned())
}

fn strip_depth(name: &str) -> Option<&str> {
    strip_integer(name)?.strip_suffix("_depth")
}

fn strip_blend(name: &str) -> Option<&str> {
    name.strip_suffix("_wvt_patch")
}

fn strip_cubemap(name: &str) -> Option<&str> {
    let position = || strip_integer(strip_integer(strip_integer(name)?)?);
    name.strip_suffix("_cubemapdefault").or_else(position)
}

fn strip_integer(name: &str) -> Option<&str> {
    let (rest, number) = name.rsplit_once('_')?;
    number.parse::<i32>().is_ok().then_some(rest)
}

/// The content path of `name`, which may already have the folder or the extension.
pub(super) fn file_path(name: &str, extension: &str) -> Option<String> {
    let name = text::content_path(name);
    let name = name.strip_prefix("materials/").unwrap_or(&name);
    // Authors leave the extension of the source image on, and the engine drops it.
    let stem = [extension, ".tga"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(name);
    (!stem.is_empty()).then(|| format!("materials/{stem}{extension}"))
}

/// A material's name as tables give it, without folder or extension. `None` if that is empty.
pub fn material_name(written: &str) -> Option<String> {
    let path = file_path(written, ".vmt")?;
    Some(path.strip_prefix("materials/")?.strip_suffix(".vmt")?.to_owned())
}
