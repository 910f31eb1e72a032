//! The sections of `fragments.bin`.

use std::iter::repeat_n;

use super::wire::{SECTION_CELLS, Wire, Writer, check_index, ensure};
use super::{Section, TableKind};
use crate::bundle::{Fragment, FragmentsSection, Owner, Patch};
use crate::{Cursor, Error, Result};

const PATCH_BYTES: usize = 23 * 4;
const CORNER_BYTES: usize = 3 * 4;
const MOST_CORNERS: u32 = 1024;
/// The owners by their codes, which are their discriminants.
const OWNERS: [Owner; 8] = {
    use Owner::{Down, East, None, North, Own, South, Up, West};
    [None, Own, West, East, Down, Up, North, South]
};

impl Section for FragmentsSection {
    const TABLE: TableKind = TableKind::Fragments;
    const MAGIC: [u8; 4] = *b"S2FR";

    fn encode(&self) -> Result<Vec<u8>> {
        check_polygons(self)?;
        check_fragments(self)?;
        let floats = self.patches.len() * PATCH_BYTES + self.corners.len() * CORNER_BYTES;
        let mut writer = Writer(Vec::with_capacity(floats + self.fragments.len() * 5 + 64));
        writer.length(self.patches.len())?;
        writer.length(self.polygon_ends.len())?;
        writer.length(self.corners.len())?;
        writer.length(self.fragments.len())?;
        self.patches.iter().try_for_each(|patch| write_patch(&mut writer, patch))?;
        writer.floats(self.corners.as_flattened())?;
        writer.deltas(self.polygon_ends.iter().copied());

        let mut runs = vec![0; self.patches.len()];
        self.fragments.iter().for_each(|fragment| runs[fragment.patch as usize] += 1);
        runs.into_iter().for_each(|run| writer.varint(run));
        writer.deltas(self.fragments.iter().map(|fragment| fragment.cell.into()));
        writer.deltas(self.fragments.iter().map(|fragment| fragment.polygon));
        writer.0.extend(self.fragments.iter().map(|fragment| fragment.owner as u8));
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the fragments");
        let (patches, polygons) = (cursor.count(PATCH_BYTES)?, cursor.count(1)?);
        let (corners, fragments) = (cursor.count(CORNER_BYTES)?, cursor.count(3)?);
        let section = Self {
            patches: (0..patches).map(|_| read_patch(&mut cursor)).collect::<Result<_>>()?,
            corners: (0..corners).map(|_| cursor.floats()).collect::<Result<_>>()?,
            polygon_ends: cursor.deltas(polygons, u32::MAX, "corner")?,
            fragments: read_fragments(&mut cursor, fragments, patches, polygons)?,
        };
        cursor.end()?;
        check_polygons(&section).map(|()| section)
    }
}

fn write_patch(writer: &mut Writer, patch: &Patch) -> Result<()> {
    writer.floats(&patch.normal)?;
    writer.floats(patch.texture.as_flattened())?;
    writer.floats(patch.chart.as_flattened())?;
    writer.floats(&patch.blend)
}

fn read_patch(cursor: &mut Cursor) -> Result<Patch> {
    Ok(Patch {
        normal: cursor.floats()?,
        texture: [cursor.floats()?, cursor.floats()?],
        chart: [cursor.floats()?, cursor.floats()?],
        blend: cursor.floats()?,
    })
}

fn read_fragments(
    cursor: &mut Cursor,
    count: usize,
    patches: usize,
    polygons: usize,
) -> Result<Vec<Fragment>> {
    let runs: Vec<u32> = (0..patches).map(|_| cursor.varint()).collect::<Result<_>>()?;
    let total: u64 = runs.iter().copied().map(u64::from).sum();
    ensure(total == count as u64, "the patches' fragments do not add up")?;
    let cells = cursor.deltas(count, SECTION_CELLS, "cell")?;
    let polygons = cursor.deltas(count, polygons as u32, "polygon")?;
    let owners = cursor.take(count)?;
    let patches = (0..).zip(runs).flat_map(|(patch, run)| repeat_n(patch, run as usize));
    let fragment = |(index, patch): (usize, u32)| {
        let owner = OWNERS.get(usize::from(owners[index]));
        let owner = *owner.ok_or_else(|| Error::corrupt("an owner's code is over 7"))?;
        Ok(Fragment { cell: cells[index] as u16, owner, patch, polygon: polygons[index] })
    };
    patches.enumerate().map(fragment).collect()
}

fn check_polygons(section: &FragmentsSection) -> Result<()> {
    let mut start = 0;
    for &end in &section.polygon_ends {
        let sound = (3..=MOST_CORNERS).contains(&end.saturating_sub(start));
        ensure(sound, "a polygon has under 3 corners, or over 1024")?;
        start = end;
    }
    ensure(start as usize == section.corners.len(), "the polygons' corners do not add up")?;
    let inside = section.corners.as_flattened().iter().all(|at| (0.0..=1.0).contains(at));
    ensure(inside, "a corner is outside its cell")
}

fn check_fragments(section: &FragmentsSection) -> Result<()> {
    for fragment in &section.fragments {
        check_index(fragment.cell.into(), SECTION_CELLS as usize, "cell")?;
        check_index(fragment.patch, section.patches.len(), "patch")?;
        check_index(fragment.polygon, section.polygon_ends.len(), "polygon")?;
    }
    let grouped = section.fragments.is_sorted_by_key(|fragment| fragment.patch);
    ensure(grouped, "the fragments are not grouped by rising patch")
}
