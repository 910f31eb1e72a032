//! Studio models of versions 44 to 49: an MDL, with its vertices in a VVD, its triangles in a VTX,
//! and perhaps its frames in an ANI.

mod by_frame;
mod curves;
mod packed;
mod sequences;
mod skeleton;
mod studio;
mod table;
mod tracks;
mod vtx;
mod vvd;

pub use sequences::{Event, Library, Links, Sequence};
pub use skeleton::{Attachment, Bone, Joint, Rotation};
pub use studio::{Mesh, Studio};
pub use tracks::{Blending, Motion};
pub use vtx::{Level, StripGroup, Topology};
pub use vvd::{Vertex, vertices};

use crate::{Error, ErrorKind, Result};

/// What replaces `.mdl` in the name of the VTX file, best first.
pub const VTX_ENDINGS: [&str; 4] = [".dx90.vtx", ".vtx", ".dx80.vtx", ".sw.vtx"];

/// Checks that `bytes` start as an MDL that we read.
fn open(bytes: &[u8]) -> Result<table::File<'_>> {
    let file = table::File::new(bytes, "the model");
    if !bytes.starts_with(b"IDST") {
        return Err(Error::new(ErrorKind::Foreign, "it is not a studio model"));
    }
    match crate::Cursor::new(bytes, "the model").at(4)?.u32()? {
        44..=49 => Ok(file),
        version => Err(Error::unsupported(format!("it has version {version}, not 44 to 49"))),
    }
}

fn check_checksum(found: u32, studio: &Studio) -> Result<()> {
    if found == studio.checksum {
        return Ok(());
    }
    Err(Error::corrupt("its checksum is not the MDL's, so they are from different compiles"))
}
