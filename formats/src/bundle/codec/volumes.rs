//! `volumes.bin`, whose list of sections is also part of each mover's shape.

use super::WholeTable;
use super::wire::{SECTION_CELLS, Wire, Writer, check_version, ensure};
use crate::bundle::{FORMAT_VERSION, Filling, Liquid, Run, SectionPos, Volumes};
use crate::{Cursor, Error, Result};

const MAGIC: [u8; 4] = *b"S2VO";
const POSITION_BYTES: usize = 12;
const LEAST_RUN_BYTES: usize = 4;

impl WholeTable for Volumes {
    fn encode(&self) -> Result<Vec<u8>> {
        let mut writer = Writer(MAGIC.to_vec());
        writer.u32(FORMAT_VERSION);
        write_volumes(&mut writer, self).map(|()| writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the volumes");
        ensure(cursor.read::<[u8; 4]>()? == MAGIC, "the table does not start with `S2VO`")?;
        check_version(cursor.u32()?, FORMAT_VERSION)?;
        let volumes = read_volumes(&mut cursor)?;
        cursor.end().map(|()| volumes)
    }
}

/// Writes a count, and each section's position followed by what `write` makes of it.
pub(super) fn write_list<'a, T: 'a>(
    writer: &mut Writer,
    sections: impl IntoIterator<Item = (&'a SectionPos, &'a T)>,
    write: impl Fn(&mut Writer, SectionPos, &T) -> Result<()>,
) -> Result<()> {
    let sections: Vec<_> = sections.into_iter().collect();
    ensure(sections.is_sorted_by(|a, b| a.0 < b.0), "the sections are not sorted")?;
    writer.length(sections.len())?;
    sections.into_iter().try_for_each(|(&position, section)| {
        writer.position(position)?;
        write(writer, position, section)
    })
}

/// The reading side of [`write_list`].
pub(super) fn read_list<T>(
    cursor: &mut Cursor,
    read: impl Fn(&mut Cursor) -> Result<T>,
) -> Result<Vec<(SectionPos, T)>> {
    let mut sections = Vec::new();
    for _ in 0..cursor.count(POSITION_BYTES)? {
        sections.push((cursor.section_position()?, read(cursor)?));
    }
    ensure(sections.is_sorted_by(|a, b| a.0 < b.0), "the sections are not sorted")?;
    Ok(sections)
}

pub(super) fn write_volumes(writer: &mut Writer, volumes: &Volumes) -> Result<()> {
    write_list(writer, &volumes.sections, |writer, _, runs| {
        check_runs(runs)?;
        writer.length(runs.len())?;
        for &Run { length, filling: Filling { liquid, ladder } } in runs {
            let (kind, height) = liquid.map_or((0, 0), |(kind, height)| (kind as u8 + 1, height));
            writer.varint(length.into());
            writer.0.extend([kind, height, ladder.into()]);
        }
        Ok(())
    })
}

pub(super) fn read_volumes(cursor: &mut Cursor) -> Result<Volumes> {
    let sections = read_list(cursor, |cursor| {
        let count = cursor.count(LEAST_RUN_BYTES)?;
        let runs = (0..count).map(|_| read_run(cursor)).collect::<Result<Vec<_>>>()?;
        check_runs(&runs).map(|()| runs)
    })?;
    Ok(Volumes { sections: sections.into_iter().collect() })
}

fn read_run(cursor: &mut Cursor) -> Result<Run> {
    let length = u16::try_from(cursor.varint()?).unwrap_or(u16::MAX);
    let liquid = match cursor.read::<[u8; 2]>()? {
        [0, 0] => None,
        [1, height] => Some((Liquid::Water, height)),
        [2, height] => Some((Liquid::Slime, height)),
        _ => return Err(Error::corrupt("a liquid is neither water nor slime")),
    };
    Ok(Run { length, filling: Filling { liquid, ladder: cursor.flag()? } })
}

fn check_runs(runs: &[Run]) -> Result<()> {
    let cells: u64 = runs.iter().map(|run| u64::from(run.length)).sum();
    let covers = cells == u64::from(SECTION_CELLS) && runs.iter().all(|run| run.length > 0);
    ensure(covers, "a section's runs do not cover its cells")?;
    let mut liquids = runs.iter().filter_map(|run| run.filling.liquid);
    ensure(liquids.all(|(_, height)| (1..=16).contains(&height)), "a height is not 1 to 16")
}
