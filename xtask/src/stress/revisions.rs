//! Versions of a small project, each of which changes every output of the others.

use std::io::{Cursor, Write as _};

use anyhow::Result;
use mapgen::{Entity, Image, Map, PixelFormat, Vmt, vtf};
use zip::write::SimpleFileOptions;

/// One version of the project.
#[derive(Clone, Copy)]
pub(super) struct Revision {
    number: u8,
    campaign: &'static str,
    maps: &'static str,
}

const BOTH_MAPS: &str = "['hall.bsp', 'yard.zip']";

/// The first [`ALIKE`] have outputs of the same names. The others make some of those stale.
pub(super) const ALL: [Revision; 5] = [
    Revision { number: 0, campaign: "trial", maps: BOTH_MAPS },
    Revision { number: 1, campaign: "trial", maps: BOTH_MAPS },
    Revision { number: 2, campaign: "trial", maps: BOTH_MAPS },
    Revision { number: 3, campaign: "trial", maps: "['yard.zip']" },
    Revision { number: 4, campaign: "renamed", maps: BOTH_MAPS },
];
pub(super) const ALIKE: usize = 3;

impl Revision {
    /// The project's files. One map is deflated, so that the cache must hold it unpacked.
    pub(super) fn files(self) -> Result<Vec<(&'static str, Vec<u8>)>> {
        let Self { number, campaign, maps } = self;
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("maps/yard.bsp", SimpleFileOptions::default())?;
        zip.write_all(&room(64 + 32 * i32::from(number)))?;
        let image = Image::from_fn(64, 64, |x, y| [number, (x * y) as u8, (x * 37 + y) as u8, 255]);
        Ok(vec![
            ("src2mcc.toml", format!("[campaign]\nname = '{campaign}'\nmaps = {maps}\n").into()),
            ("hall.bsp", room(192 - 32 * i32::from(number))),
            ("yard.zip", zip.finish()?.into_inner()),
            ("materials/wall.vmt", Vmt::lightmapped("wall").into()),
            ("materials/wall.vtf", vtf(&image, PixelFormat::Bgr888)),
        ])
    }
}

fn room(length: i32) -> Vec<u8> {
    let mut map = Map::default();
    map.room([0, 0, 0], [length, 64, 96], "wall");
    map.spawn(Entity::point("info_player_start", [32, 32, 0]));
    map.to_bsp()
}
