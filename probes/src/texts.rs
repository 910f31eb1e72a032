//! Text files.

use formats::decal_script::DecalScript;
use formats::vmt::Outcome;
use formats::{
    Error, Result, gameinfo, keyvalues, mount_cfg, pcf, scene, sentences, sound_script, steam,
    surface_properties, titles, vmt, vscript,
};

use crate::{found, parts};

/// Any KeyValues file.
pub fn keyvalues(bytes: &[u8]) -> Result<()> {
    let (document, text) = (keyvalues::parse(bytes), keyvalues::source_text(bytes));
    assert!(document.entries.iter().all(|entry| text.get(entry.span.clone()).is_some()));
    first_fault(bytes, document.faults)
}

/// Checks that each fault can be shown in the text.
fn first_fault(bytes: &[u8], faults: Vec<Error>) -> Result<()> {
    let text = keyvalues::source_text(bytes);
    for span in faults.iter().filter_map(|fault| fault.span.clone()) {
        assert!(text.get(span).is_some());
    }
    faults.into_iter().next().map_or(Ok(()), Err)
}

/// A material, as parts of which each includes the next.
pub fn vmt(bytes: &[u8]) -> Result<()> {
    let Outcome::Material(material) = vmt::resolve(&parts::split(bytes)).outcome else {
        return found(false);
    };
    for (key, value) in &material.params {
        let _ = (material.flag(key), material.texture(key));
        let _ = (vmt::material_name(value), vmt::original_name(value));
        let mut numbers = material.color(key).into_iter().flatten().chain(material.number(key));
        assert!(numbers.all(f32::is_finite));
    }
    Ok(())
}

/// A manifest, or a script of sounds, soundscapes, surface properties or decals.
pub fn scripts(bytes: &[u8]) -> Result<()> {
    let document = keyvalues::parse(bytes);
    let _ = (sound_script::manifest(&document), pcf::manifest(&document));
    let _ = (sound_script::soundscripts(&document), sound_script::soundscapes(&document));
    let _ = DecalScript::new(&document).group(Some('M'));
    let surfaces = surface_properties::inherit(&surface_properties::definitions(&document));
    found(!surfaces.is_empty() && document.faults.is_empty())
}

/// A `gameinfo.txt`.
pub fn gameinfo(bytes: &[u8]) -> Result<()> {
    first_fault(bytes, gameinfo::parse(bytes)?.faults)
}

/// Steam's list of libraries, an app's manifest, or a list of Garry's Mod's mounts.
pub fn steam(bytes: &[u8]) -> Result<()> {
    let lists = [steam::library_folders, mount_cfg::folders, mount_cfg::depots];
    let lengths = lists.map(|list| list(bytes).len());
    found(steam::app_manifest(bytes).is_some() || lengths != [0; 3])
}

/// A scene as text.
pub fn vcd(bytes: &[u8]) -> Result<()> {
    match scene::parse(bytes) {
        Ok(scene) => found(!scene.events.is_empty()),
        Err(fault) => first_fault(bytes, vec![fault]),
    }
}

/// A `sentences.txt`.
pub fn sentences(bytes: &[u8]) -> Result<()> {
    found(!sentences::parse(bytes).is_empty())
}

/// A `titles.txt`.
pub fn titles(bytes: &[u8]) -> Result<()> {
    found(!titles::parse(bytes).is_empty())
}

/// A Squirrel script.
pub fn vscript(bytes: &[u8]) -> Result<()> {
    let text = keyvalues::source_text(bytes);
    found(vscript::includes(&text).len() + vscript::chapters(&text).len() > 0)
}
