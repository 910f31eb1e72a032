//! `movers.json` and `mover_shapes.bin`.

use std::collections::BTreeSet;

use super::json::json_table;
use super::volumes::{read_list, read_volumes, write_list, write_volumes};
use super::wire::{Wire, Writer, check_index, check_version, ensure, finite};
use super::{Section, WholeTable};
use crate::bundle::{
    Cells, FORMAT_VERSION, FragmentsSection, Mover, MoverShape, MoverShapes, Movers, Owner,
};
use crate::{Cursor, Result};

const MAGIC: [u8; 4] = *b"S2MV";
const LEAST_SHAPE_BYTES: usize = 16;
const MOST_ANCESTORS: usize = 64;

json_table!(Movers, check_movers);

fn check_movers(Movers { movers }: &Movers) -> Result<()> {
    ensure(movers.is_sorted_by(|a, b| a.entity < b.entity), "the movers are not sorted")?;
    let ids: BTreeSet<_> = movers.iter().map(|mover| &mover.id).collect();
    ensure(ids.len() == movers.len(), "two movers have the same ID")?;
    let mut parents = movers.iter().filter_map(|mover| mover.parent);
    parents.try_for_each(|parent| check_index(parent, movers.len(), "mover"))?;
    for mover in movers {
        let mut ancestors = std::iter::successors(mover.parent, |&at| movers[at as usize].parent);
        ensure(ancestors.nth(MOST_ANCESTORS).is_none(), "a mover has too many ancestors")?;
        check_numbers(mover)?;
    }
    Ok(())
}

fn check_numbers(Mover { pivot, angles, tint, window, .. }: &Mover) -> Result<()> {
    let mut numbers = pivot.iter().chain(angles).chain(window.iter().flat_map(|it| &it.fade));
    numbers.try_for_each(|&number| finite(number).map(drop))?;
    let mut shares = tint.iter().chain(window.iter().map(|window| &window.opacity));
    ensure(shares.all(|share| (0.0..=1.0).contains(share)), "a tint or opacity is not 0 to 1")
}

impl WholeTable for MoverShapes {
    fn encode(&self) -> Result<Vec<u8>> {
        let mut writer = Writer(MAGIC.to_vec());
        writer.u32(FORMAT_VERSION);
        writer.length(self.shapes.len())?;
        self.shapes.iter().try_for_each(|shape| write_shape(&mut writer, shape))?;
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the movers' shapes");
        ensure(cursor.read::<[u8; 4]>()? == MAGIC, "the table does not start with `S2MV`")?;
        check_version(cursor.u32()?, FORMAT_VERSION)?;
        let count = cursor.count(LEAST_SHAPE_BYTES)?;
        let shapes = (0..count).map(|_| read_shape(&mut cursor)).collect::<Result<_>>()?;
        cursor.end().map(|()| Self { shapes })
    }
}

fn write_shape(writer: &mut Writer, shape: &MoverShape) -> Result<()> {
    check_shape(shape)?;
    let fragments = shape.fragments.iter().map(|(position, section)| (position, section));
    write_list(writer, fragments, |writer, position, section| {
        write_section(writer, section)?;
        writer.deltas(shape.patch_faces[&position].iter().copied());
        Ok(())
    })?;
    write_list(writer, &shape.cells.sections, |writer, _, cells| write_section(writer, cells))?;
    let collision = shape.collision.iter().map(|(position, section)| (position, section));
    write_list(writer, collision, |writer, _, section| write_section(writer, section))?;
    write_volumes(writer, &shape.volumes)
}

fn write_section(writer: &mut Writer, section: &impl Section) -> Result<()> {
    let bytes = section.encode()?;
    writer.length(bytes.len())?;
    writer.0.extend(bytes);
    Ok(())
}

fn read_shape(cursor: &mut Cursor) -> Result<MoverShape> {
    let drawn = read_list(cursor, |cursor| {
        let section: FragmentsSection = read_section(cursor)?;
        Ok((cursor.deltas(section.patches.len(), u32::MAX, "face")?, section))
    })?;
    let (patch_faces, fragments) =
        drawn.into_iter().map(|(at, (faces, section))| ((at, faces), (at, section))).unzip();
    let shape = MoverShape {
        fragments,
        patch_faces,
        cells: Cells { sections: read_list(cursor, read_section)?.into_iter().collect() },
        collision: read_list(cursor, read_section)?,
        volumes: read_volumes(cursor)?,
    };
    check_shape(&shape).map(|()| shape)
}

fn read_section<S: Section>(cursor: &mut Cursor) -> Result<S> {
    let length = cursor.count(1)?;
    S::decode(cursor.take(length)?)
}

fn check_shape(
    MoverShape { fragments, patch_faces, cells, collision, .. }: &MoverShape,
) -> Result<()> {
    let patches = fragments.iter().map(|(at, section)| (at, section.patches.len()));
    let faces = patch_faces.iter().map(|(at, faces)| (at, faces.len()));
    ensure(patches.eq(faces), "a mover does not list one face for each patch")?;
    let mut all = fragments.iter().flat_map(|(_, section)| &section.fragments);
    ensure(all.all(|fragment| fragment.owner == Owner::None), "a mover's fragment has an owner")?;
    let mut shaped = collision.iter().flat_map(|(position, section)| {
        section.blocks.iter().map(|&(index, _)| position.cell(index))
    });
    ensure(shaped.all(|cell| cells.get(cell).is_some()), "a mover's cell has a shape, but no block")
}
