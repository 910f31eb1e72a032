//! What can be seen from where: each cluster's visible set, and each leaf's view of the sky.

use super::Record;
use super::light::rows;
use crate::{Cursor, Error, ErrorKind, Result};

/// The sets of this many clusters take 32 MiB. The largest real maps have about half as many.
const MOST_CLUSTERS: usize = 1 << 14;
/// The bits of a leaf's flags, which follow the nine bits of its area.
const SEES_SKY: u16 = 1 << 9;
const SEES_2D_SKY: u16 = 4 << 9;

/// Which skies can be seen from a leaf. The light compiler sets these, so geometry leaves them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct LeafSky {
    /// A sky face that shows the 3D skybox too.
    pub full: bool,
    /// A sky face that shows the 2D sky alone.
    pub flat: bool,
}

impl Record for LeafSky {
    fn parse_lump(bytes: &[u8], version: u32) -> Result<Vec<Self>> {
        rows(bytes, if version == 0 { 56 } else { 32 }, |leaf| {
            let flags = leaf.at(6)?.u16()?;
            Ok(Self { full: flags & SEES_SKY != 0, flat: flags & SEES_2D_SKY != 0 })
        })
    }
}

/// Unpacks the visibility lump: for each cluster, one bit for each cluster that it may see.
///
/// Every cluster sees itself. A map whose visibility is not computed has no sets.
pub fn visible_sets(lump: &[u8]) -> Result<Vec<Vec<u8>>> {
    if lump.is_empty() {
        return Ok(Vec::new());
    }
    let mut directory = Cursor::new(lump, "the visibility lump");
    let clusters = directory.u32()? as usize;
    directory.clone().records(clusters, 8)?;
    if clusters > MOST_CLUSTERS {
        let message = format!("it has {clusters} clusters, and the limit is {MOST_CLUSTERS}");
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    let read = |cluster: usize| {
        let [seen, _heard] = [directory.u32()?, directory.u32()?];
        let mut set = unpack(directory.at(seen as usize)?, clusters)?;
        set[cluster / 8] |= 1 << (cluster % 8);
        Ok(set)
    };
    (0..clusters).map(read).collect()
}

/// A zero is followed by how many zeros it stands for. The last run may overshoot the set.
fn unpack(mut packed: Cursor, clusters: usize) -> Result<Vec<u8>> {
    let (mut set, mut at) = (vec![0; clusters.div_ceil(8)], 0);
    while let Some(byte) = set.get_mut(at) {
        *byte = packed.u8()?;
        at += match if *byte == 0 { packed.u8()? } else { 1 } {
            0 => return Err(Error::corrupt("a visible set has a run of no bytes")),
            run => usize::from(run),
        };
    }
    let spare_bits = set.len() * 8 - clusters;
    if let Some(last) = set.last_mut() {
        *last &= u8::MAX >> spare_bits;
    }
    Ok(set)
}
