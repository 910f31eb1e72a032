//! Binary assets.

use formats::dictionary::Dictionary;
use formats::mdl::{self, Library, Links, Studio, Topology};
use formats::scene::Image;
use formats::vhv::VertexLight;
use formats::{Result, door_options, ogg, pcf, phy, vtf, wav};

use crate::parts;

/// How many sequences, frames or scenes of a file are read. The rest take the same paths.
const SAMPLED: usize = 16;

/// A texture: its first and last images, its light, its coverage and its sprite sheet.
pub fn vtf(bytes: &[u8]) -> Result<()> {
    let (header, sheet) = (vtf::Header::parse(bytes)?, vtf::sheet(bytes));
    let last_face = if header.is_cubemap() { 5 } else { 0 };
    for (mip, frame, face) in [(header.mip_count - 1, header.frames - 1, last_face), (0, 0, 0)] {
        let [width, height] = header.mip_size(mip).map(|side| side as usize);
        assert_eq!(vtf::decode(bytes, mip, frame, face)?.rgba.len(), width * height * 4);
        let light = vtf::decode_light(bytes, mip, face)?;
        assert_eq!(light.len(), width * height);
        assert!(light.as_flattened().iter().all(|part| (0.0..f32::INFINITY).contains(part)));
    }
    assert!((0.0..=1.0).contains(&vtf::coverage(bytes, 128)?));
    sheet.map(drop)
}

/// A model, as four parts: its MDL, VVD, VTX and ANI.
pub fn model(bytes: &[u8]) -> Result<()> {
    let parts = parts::split(bytes);
    let [mdl, vvd, vtx, ani] = [0, 1, 2, 3].map(|at| parts.get(at).copied().unwrap_or_default());
    let doors = door_options::parse(mdl).map(drop);
    meshes(mdl, vvd, vtx).and(motions(mdl, ani)).and(Links::parse(mdl)).and(doors)
}

fn meshes(mdl: &[u8], vvd: &[u8], vtx: &[u8]) -> Result<()> {
    let studio = Studio::parse(mdl)?;
    for mesh in studio.meshes.iter().filter(|mesh| mesh.body.is_in(1)) {
        assert!(usize::from(studio.material(mesh, 1)) < studio.materials.len());
    }
    let (vertices, topology) = (mdl::vertices(vvd, &studio), Topology::parse(vtx, &studio)?);
    let count = vertices?.len();
    for group in &topology.groups {
        assert!(group.mesh < studio.meshes.len() && group.level < topology.levels.len());
        assert!(group.triangles.as_flattened().iter().all(|&at| (at as usize) < count));
    }
    Ok(())
}

fn motions(mdl: &[u8], ani: &[u8]) -> Result<()> {
    let library = Library::parse(mdl)?;
    for sequence in 0..library.sequences.len().min(SAMPLED) {
        let motion = library.motion(mdl, Some(ani), sequence, SAMPLED)?;
        assert_eq!([motion.tracks.len(), motion.weights.len()], [library.bones.len(); 2]);
    }
    Ok(())
}

/// A physics hull.
pub fn phy(bytes: &[u8]) -> Result<()> {
    for piece in phy::solids(bytes)?.iter().flat_map(|solid| &solid.pieces) {
        let mut corners = piece.triangles.as_flattened().iter();
        assert!(corners.all(|&at| usize::from(at) < piece.points.len()));
        assert!(piece.points.as_flattened().iter().all(|part| part.is_finite()));
    }
    Ok(())
}

/// A prop's vertex light.
pub fn vhv(bytes: &[u8]) -> Result<()> {
    let VertexLight { colors_per_vertex, meshes, .. } = VertexLight::parse(bytes)?;
    assert!(meshes.iter().all(|mesh| mesh.colors.len().is_multiple_of(colors_per_vertex)));
    Ok(())
}

/// A WAV.
pub fn wav(bytes: &[u8]) -> Result<()> {
    let wav::Audio { channels, samples, loop_start, .. } = wav::decode(bytes)?;
    assert!(samples.len().is_multiple_of(channels));
    assert!(samples.iter().all(|sample| sample.abs() <= 1.0));
    assert!(loop_start.is_none_or(|frame| (frame as usize) < samples.len() / channels));
    Ok(())
}

/// An Ogg Vorbis file's pages.
pub fn ogg(bytes: &[u8]) -> Result<()> {
    ogg::shape(bytes).map(drop)
}

/// A binary DMX, and the particle systems in it.
pub fn pcf(bytes: &[u8]) -> Result<()> {
    pcf::systems(bytes).map(drop)
}

/// A `scenes.image`, and its scenes.
pub fn scenes_image(bytes: &[u8]) -> Result<()> {
    let image = Image::parse(bytes)?;
    image.checksums().take(SAMPLED).try_for_each(|checksum| image.scene_with(checksum).map(drop))
}

/// Captions, compiled or as text.
pub fn captions(bytes: &[u8]) -> Result<()> {
    let (text, fault) = Dictionary::text(bytes);
    let dictionary = Dictionary::compiled(bytes).or_else(|_| fault.map_or(Ok(text), Err))?;
    crate::found(dictionary != Dictionary::default())
}
