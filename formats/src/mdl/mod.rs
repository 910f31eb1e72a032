//! Studio models of versions 44 to 49: an MDL, with its vertices in a VVD and triangles in a VTX.

mod pose;
mod studio;
mod table;
mod vtx;
mod vvd;

pub use pose::{Bone, Rotation, first_frame};
pub use studio::{BodyChoice, Mesh, Studio};
pub use vtx::triangles;
pub use vvd::{Vertex, vertices};

use crate::{Error, Result};

/// What replaces `.mdl` in the name of the VTX file, best first.
pub const VTX_ENDINGS: [&str; 4] = [".dx90.vtx", ".vtx", ".dx80.vtx", ".sw.vtx"];

fn check_checksum(found: u32, studio: &Studio) -> Result<()> {
    if found == studio.checksum {
        return Ok(());
    }
    Err(Error::corrupt("its checksum is not the MDL's, so they are from different compiles"))
}
