//! Frames stored as a byte of flags for each bone, what never changes, and a row for each frame.

use super::table::Record;
use super::{Joint, packed};
use crate::{Cursor, Result};

/// The flags of the two forms of a turn, and of the two of a place.
struct Forms([u8; 4]);
const FIXED: Forms = Forms([0x02, 0x40, 0x01, 0x20]);
const MOVING: Forms = Forms([0x08, 0x80, 0x04, 0x10]);

pub(super) fn read(data: Record, out: &mut [&mut [Joint]]) -> Result<()> {
    let (flags, stride) = (data.at(24)?.take(out.len())?, data.u32(8)? as usize);
    for frame in 0..out.first().map_or(0, |joints| joints.len()) {
        let mut fixed = data.follow(0)?.at(0)?;
        let mut moving = data.follow(4)?.at(frame.saturating_mul(stride))?;
        for (joints, &flags) in out.iter_mut().zip(flags) {
            FIXED.read(flags, &mut fixed, &mut joints[frame])?;
            MOVING.read(flags, &mut moving, &mut joints[frame])?;
        }
    }
    Ok(())
}

impl Forms {
    fn read(&self, flags: u8, cursor: &mut Cursor, joint: &mut Joint) -> Result<()> {
        let [plain, shifted, half, full] = self.0.map(|flag| flags & flag != 0);
        if plain {
            joint.rotation = packed::rotation_48(cursor)?;
        } else if shifted {
            joint.rotation = packed::rotation_48_shifted(cursor)?;
        }
        if half {
            joint.position = packed::position_48(cursor)?;
        } else if full {
            joint.position = cursor.f32s()?;
        }
        Ok(())
    }
}
