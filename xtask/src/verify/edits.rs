//! Edits that fit any project, because they patch its files' bytes.

use std::ops::Range;
use std::{fs, io};

use camino::{Utf8Path, Utf8PathBuf};
use formats::bsp::{Directory, LumpId};
use formats::compression::{self, Codec};

use super::compiler::Report;

/// A file's new bytes, or none if it has nothing of the kind to edit.
type Patch = fn(&[u8]) -> Option<Vec<u8>>;

/// A change to one file of the project.
pub(super) struct Edit {
    pub file: Utf8PathBuf,
    /// Without one, the file is removed.
    patch: Option<Patch>,
}

/// A file as it was.
pub(super) struct Undo(Utf8PathBuf, Vec<u8>);

/// Each kind of edit, with its candidates among the `files` that the build used.
pub(super) fn all(files: &[Utf8PathBuf], build: &Report) -> [(&'static str, Vec<Edit>); 7] {
    let is_used = |name: &str| match name.strip_suffix(".bsp") {
        Some(map) => build.maps.contains(map.rsplit('/').next().unwrap_or(map)),
        None => {
            // A model's jobs are named after its MDL.
            let name = name.replace(".vvd", ".mdl");
            let starts = ["materials/", "models/", "sound/"].map(|folder| name.find(folder));
            starts.into_iter().flatten().any(|at| build.subjects.contains(&name[at..]))
        }
    };
    let of = |extension: &str, patch: Option<Patch>| {
        let fits = |file: &&Utf8PathBuf| {
            let name = file.as_str().to_lowercase().replace('\\', "/");
            name.ends_with(extension) && is_used(&name)
        };
        files.iter().filter(fits).map(|file| Edit { file: file.clone(), patch }).collect()
    };
    [
        ("an entity's value", of(".bsp", Some(rename_an_entity))),
        ("baked light", of(".bsp", Some(recolour_the_light))),
        ("a loose texture's pixels", of(".vtf", Some(recolour_a_texture))),
        ("a loose material", of(".vmt", Some(change_the_surface))),
        ("a loose model's vertices", of(".vvd", Some(stretch_a_model))),
        ("a loose sound's samples", of(".wav", Some(reverse_a_sound))),
        ("the set of maps", of(".bsp", None)),
    ]
}

impl Edit {
    /// Makes the edit, if the file allows it.
    pub(super) fn apply(&self, project: &Utf8Path) -> Option<io::Result<Undo>> {
        let path = project.join(&self.file);
        let old = match fs::read(&path) {
            Ok(bytes) => bytes,
            Err(error) => return Some(Err(error)),
        };
        let done = match self.patch {
            Some(patch) => fs::write(&path, patch(&old)?),
            None => fs::remove_file(&path),
        };
        Some(done.map(|()| Undo(path, old)))
    }
}

impl Undo {
    pub(super) fn apply(self) -> io::Result<()> {
        fs::write(self.0, self.1)
    }
}

/// The offset just past the last `needle`.
fn after_last(text: &[u8], needle: &[u8]) -> Option<usize> {
    let start = text.windows(needle.len()).rposition(|here| here.eq_ignore_ascii_case(needle))?;
    Some(start + needle.len())
}

/// The 32-bit count or offset at `at`.
fn number_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

fn rename_an_entity(bsp: &[u8]) -> Option<Vec<u8>> {
    with_lump(bsp, LumpId::ENTITIES, |text| {
        let keys = [br#""targetname" ""#.as_slice(), br#""classname" ""#];
        let value = keys.into_iter().find_map(|key| after_last(&text, key))?;
        Some([&text[..value], b"edited_", &text[value..]].concat())
    })
}

fn recolour_the_light(bsp: &[u8]) -> Option<Vec<u8>> {
    let recolour = |mut luxels: Vec<u8>| {
        luxels.iter_mut().step_by(4).for_each(|red| *red ^= 0x55);
        Some(luxels)
    };
    let ldr = with_lump(bsp, LumpId::LIGHTING, recolour);
    with_lump(ldr.as_deref().unwrap_or(bsp), LumpId::LIGHTING_HDR, recolour).or(ldr)
}

/// The map with an edited, uncompressed copy of a lump at its end. None if the lump is empty.
fn with_lump(bsp: &[u8], id: LumpId, edit: impl Fn(Vec<u8>) -> Option<Vec<u8>>) -> Option<Vec<u8>> {
    let entry = Directory::parse(bsp, bsp.len() as u64).ok()?.lump(id).clone();
    let stored = &bsp[entry.range.start as usize..entry.range.end as usize];
    let lump = edit(match compression::valve_lzma_size(stored) {
        Some(size) => compression::unpack(Codec::ValveLzma, stored, size).ok()?,
        None if stored.is_empty() => return None,
        None => stored.to_vec(),
    })?;

    let mut edited = bsp.to_vec();
    edited.resize(bsp.len().next_multiple_of(4), 0);
    let mut fields = [edited.len() as u32, lump.len() as u32, entry.version, 0];
    let row = &mut edited[8 + 16 * id.index()..][..16];
    if !row.starts_with(&(entry.range.start as u32).to_le_bytes()) {
        // Left 4 Dead 2 puts the version first.
        fields[..3].rotate_right(1);
    }
    row.copy_from_slice(fields.map(u32::to_le_bytes).as_flattened());
    Some([edited, lump].concat())
}

/// Every byte past the header is part of an image, or of a resource that the compiler skips.
fn recolour_a_texture(vtf: &[u8]) -> Option<Vec<u8>> {
    let mut edited = vtf.to_vec();
    edited.get_mut(number_at(vtf, 12)?..)?.iter_mut().for_each(|byte| *byte ^= 0x15);
    Some(edited)
}

/// The key goes both first and last, so that it counts whatever else the material says.
fn change_the_surface(vmt: &[u8]) -> Option<Vec<u8>> {
    const KEY: &[u8] = b"\n\"$surfaceprop\" \"edited\"\n";
    let start = vmt.iter().position(|&byte| byte == b'{')? + 1;
    let end = after_last(vmt, b"}")? - 1;
    Some([&vmt[..start], KEY, vmt.get(start..end)?, KEY, &vmt[end..]].concat())
}

/// Makes the model half as tall again. Its checksum stays, so its other files still match.
fn stretch_a_model(vvd: &[u8]) -> Option<Vec<u8>> {
    const VERTEX_SIZE: usize = 48;
    const HEIGHT: usize = 24;
    let (count, start) = (number_at(vvd, 16)?, number_at(vvd, 56)?);
    let mut edited = vvd.to_vec();
    for vertex in edited.get_mut(start..)?.chunks_exact_mut(VERTEX_SIZE).take(count) {
        let height = vertex[HEIGHT..].first_chunk_mut()?;
        *height = (f32::from_le_bytes(*height) * 1.5).to_le_bytes();
    }
    Some(edited)
}

/// Puts the blocks of samples in the opposite order. Each stays whole, so ADPCM still decodes.
fn reverse_a_sound(wav: &[u8]) -> Option<Vec<u8>> {
    let block = u16::from_le_bytes(*wav[wav_chunk(wav, b"fmt ")?].get(12..)?.first_chunk()?);
    let data = wav_chunk(wav, b"data")?;
    let blocks = wav[data.clone()].chunks_exact(usize::from(block).max(1));
    let reversed: Vec<_> = blocks.rev().flatten().copied().collect();
    Some([&wav[..data.start], &reversed, &wav[data.start + reversed.len()..]].concat())
}

/// Where the body of a chunk lies.
fn wav_chunk(wav: &[u8], id: &[u8; 4]) -> Option<Range<usize>> {
    let mut at: usize = 12;
    loop {
        let body = at + 8..(at + 8).saturating_add(number_at(wav, at + 4)?).min(wav.len());
        if wav[at..].starts_with(id) {
            return Some(body);
        }
        at = body.end.next_multiple_of(2);
    }
}
