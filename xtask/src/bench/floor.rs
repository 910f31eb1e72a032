//! The *floor*: the work of the codecs alone on a campaign's inputs and outputs, on one thread.
//!
//! Each result is compared with the bundle's, so this is the work that the compiler had to do.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::hint::black_box;
use std::io::{Cursor, Read as _, Write as _};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, ensure};
use camino::Utf8Path;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use formats::bundle::{
    CellsSection, CollisionSection, Descriptor, FragmentsSection, Materials, Section, SectionFile,
    Sounds,
};
use formats::{Digest, vtf};
use zip::{CompressionMethod, ZipArchive};

const ENTRY_LEVEL: u32 = 3;
const SECTION_LEVEL: u32 = 2;

#[derive(Default)]
struct Floor {
    times: BTreeMap<&'static str, Duration>,
    /// The inputs, each once: the lengths of all, the textures' sizes and the sounds' channels.
    sources: BTreeMap<Digest, u64>,
    textures: BTreeSet<(String, [u32; 2])>,
    sounds: BTreeSet<(String, u8)>,
}

/// Prints the time of each codec as JSON.
pub(super) fn print(project: &Utf8Path, bundle: &Utf8Path) -> Result<()> {
    let (mut floor, mut archive) = (Floor::default(), ZipArchive::new(File::open(bundle)?)?);
    for index in 0..archive.len() {
        let (mut entry, mut bytes) = (archive.by_index(index)?, Vec::new());
        entry.read_to_end(&mut bytes)?;
        let path = entry.name()?.into_owned();
        if entry.compression() != CompressionMethod::Stored {
            floor.deflate(&bytes, ENTRY_LEVEL, entry.compressed_size() as usize)?;
        }
        floor.output(&path, &bytes).with_context(|| format!("the floor of {path}"))?;
    }
    floor.inputs(&super::sources::read(project)?)?;
    println!("{}", serde_json::to_string(&floor.times)?);
    Ok(())
}

impl Floor {
    fn time<T>(&mut self, codec: &'static str, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = black_box(work());
        *self.times.entry(codec).or_default() += started.elapsed();
        result
    }

    fn output(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        self.time("hashing", || Digest::of(bytes));
        match path.rsplit('/').next().unwrap_or(path) {
            "cells.bin" => self.sections::<CellsSection>(bytes)?,
            "collision.bin" => self.sections::<CollisionSection>(bytes)?,
            "fragments.bin" => self.sections::<FragmentsSection>(bytes)?,
            "descriptor.json" => {
                let Descriptor { sources, .. } = serde_json::from_slice(bytes)?;
                self.sources.extend(sources.iter().map(|source| (source.sha256, source.size)));
            }
            "materials.json" => {
                let Materials { textures, .. } = serde_json::from_slice(bytes)?;
                self.textures.extend(textures.into_iter().map(|one| (one.source, one.size)));
            }
            "sounds.json" => {
                let Sounds { waves, .. } = serde_json::from_slice(bytes)?;
                let found =
                    waves.into_iter().filter_map(|(path, wave)| Some((path, wave?.channels)));
                self.sounds.extend(found);
            }
            name if name.ends_with(".png") => self.png(bytes)?,
            _ => {}
        }
        Ok(())
    }

    fn inputs(&mut self, files: &BTreeMap<String, Vec<u8>>) -> Result<()> {
        let Self { sources, textures, sounds, times } = std::mem::take(self);
        self.times = times;
        // Hashing takes as long whatever the bytes are.
        let any = vec![1; sources.values().copied().max().unwrap_or_default() as usize];
        for size in sources.into_values() {
            self.time("hashing", || Digest::of(&any[..size as usize]));
        }
        let file = |path: &str| files.get(path).with_context(|| format!("{path} is absent"));
        for (path, size) in textures {
            let file = file(&path)?;
            let header = vtf::Header::parse(file)?;
            let mip = (0..header.mip_count).find(|&mip| header.mip_size(mip) == size);
            let mip = mip.unwrap_or(header.mip_count - 1);
            self.time("texture decode", || vtf::decode(file, mip, 0, 0))?;
        }
        for (path, channels) in sounds {
            let file = file(&path).or_else(|_| file(&format!("sound/{path}")))?;
            self.time("Vorbis", || convert::sound::encode(file, channels == 1))?;
        }
        Ok(())
    }

    fn sections<S: Section>(&mut self, table: &[u8]) -> Result<()> {
        for (_, stored) in SectionFile::<S>::parse(table)?.stored() {
            let mut raw = Vec::new();
            DeflateDecoder::new(stored).read_to_end(&mut raw)?;
            self.time("hashing", || Digest::of(&raw));
            self.deflate(&raw, SECTION_LEVEL, stored.len())?;
        }
        Ok(())
    }

    fn deflate(&mut self, bytes: &[u8], level: u32, expected: usize) -> Result<()> {
        let packed = self.time("deflate", || {
            let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(level));
            encoder.write_all(bytes).and_then(|()| encoder.finish())
        })?;
        ensure!(packed.len() == expected, "the compiler no longer deflates at level {level}");
        Ok(())
    }

    fn png(&mut self, file: &[u8]) -> Result<()> {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info()?;
        let mut pixels = vec![0; reader.output_buffer_size().context("it is too large")?];
        let (frame, mut again) = (reader.next_frame(&mut pixels)?, Vec::new());
        self.time("PNG", || {
            let mut encoder = png::Encoder::new(&mut again, frame.width, frame.height);
            encoder.set_color(frame.color_type);
            encoder.set_compression(png::Compression::Fast);
            encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels))
        })?;
        ensure!(again.len() == file.len(), "the compiler now encodes it in another way");
        Ok(())
    }
}
