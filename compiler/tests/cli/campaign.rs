//! A campaign of two small maps that builds in a moment, and ways to look at its outputs.
//!
//! Both maps use a loose material and one from a VPK. The hall has a third in its pakfile.

use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;
use std::time::SystemTime;

use emit::Bundle;
use mapgen::{Brush, Entity, Image, Map, PixelFormat, Vmt, VpkEntry, vpk, vtf};
use serde_json::Value;

use crate::harness::{Run, Scratch};

pub(crate) const BUNDLE: &str = "out/test.src2mc";
pub(crate) const HALL: &str = "maps/hall.bsp";
pub(crate) const WALL_VMT: &str = "materials/test/wall.vmt";
pub(crate) const WALL_VTF: &str = "materials/test/wall.vtf";
pub(crate) const FLOOR_VMT: &str = "materials/test/floor.vmt";
pub(crate) const FLOOR_VTF: &str = "materials/test/floor.vtf";
pub(crate) const CRATE_VMT: &str = "materials/test/crate.vmt";
pub(crate) const CRATE_VTF: &str = "materials/test/crate.vtf";

/// A texture of 128 by 128 texels. Each `shade` differs from the others in every mip.
pub(crate) fn texture(shade: u8) -> Vec<u8> {
    let image = Image::from_fn(128, 128, |x, y| [shade, x as u8 * 2, y as u8 * 2, 255]);
    vtf(&image, PixelFormat::Bgr888)
}

/// A sealed room of this half-width, with a start in its middle.
pub(crate) fn room(reach: i32) -> Map {
    let mut map = Map::default();
    let floor = &mut map.room([-reach, -reach, 0], [reach, reach, 128], "test/wall")[4];
    floor.sides.iter_mut().for_each(|side| side.paint("test/floor"));
    map.spawn(Entity::point("info_player_start", [0, 0, 0]));
    map
}

/// A room with an off-grid crate, a ramp, terrain, a door and a relay that opens it.
pub(crate) fn hall() -> Map {
    let mut map = room(128);
    map.add(Brush::cuboid([37, 41, 0], [70, 75, 29], "test/crate").detail());
    map.add(Brush::wedge([-128, 64, 0], [-32, 128, 48], [-1, 0, 0], "test/floor"));
    let mound = Brush::cuboid([-120, -120, 0], [-56, -56, 8], "test/floor");
    map.add(mound.displaced([0, 0, 1], 2, |point| ((point.x + 120.0) / 4.0, 0.0)));
    let door = Brush::cuboid([96, -64, 0], [100, -16, 96], "test/crate");
    map.spawn(Entity::solid("func_door", [door]).named("door"));
    map.spawn(Entity::new("logic_relay").named("relay").output("OnTrigger", "door", "Open"));
    map.pack(CRATE_VMT, Vmt::lightmapped("test/crate")).pack(CRATE_VTF, texture(30));
    map
}

/// What tells a file from one that has been written again.
#[derive(Debug, PartialEq)]
pub(crate) struct Stamp {
    modified: SystemTime,
    #[cfg(unix)]
    inode: u64,
}

impl Scratch {
    /// A scratch folder that is the campaign `test`, of the maps `hall` and `yard`.
    pub(crate) fn campaign() -> Self {
        let project = Self::new();
        project.write("src2mcc.toml", "[campaign]\nname = \"test\"\n");
        project.write(HALL, hall().to_bsp());
        project.write("maps/yard.bsp", room(96).to_bsp());
        project.write(WALL_VMT, Vmt::lightmapped("test/wall").to_string());
        project.write(WALL_VTF, texture(10));
        project.write_floor_vpk(texture(20));
        project
    }

    pub(crate) fn write_floor_vpk(&self, pixels: Vec<u8>) {
        let material = VpkEntry::new(FLOOR_VMT, Vmt::lightmapped("test/floor"));
        self.write_all(vpk("pak01", 2, &[material, VpkEntry::new(FLOOR_VTF, pixels)]));
    }

    pub(crate) fn write_all(&self, files: Vec<(String, Vec<u8>)>) {
        files.iter().for_each(|(name, bytes)| self.write(name, bytes));
    }

    pub(crate) fn delete(&self, name: &str) {
        fs::remove_file(self.path(name)).unwrap();
    }

    pub(crate) fn bundle(&self, name: &str) -> Bundle<Cursor<Vec<u8>>> {
        Bundle::new(Cursor::new(self.read(name))).unwrap()
    }

    /// What `inspect` says of a file.
    #[track_caller]
    pub(crate) fn inspected(&self, file: &str) -> Value {
        self.json(&["inspect", file]).succeeded().messages("inspect").remove(0)
    }

    /// The stamp of every file in `out/` but the cache.
    pub(crate) fn stamps(&self) -> BTreeMap<String, Stamp> {
        let stamped = |name: String| {
            let metadata = self.path("out").join(&name).metadata().unwrap();
            let stamp = Stamp {
                modified: metadata.modified().unwrap(),
                #[cfg(unix)]
                inode: std::os::unix::fs::MetadataExt::ino(&metadata),
            };
            (name, stamp)
        };
        self.outputs("out").into_keys().map(stamped).collect()
    }

    /// Checks that a build fails with this one error and leaves `out/` alone. Returns the error.
    #[track_caller]
    pub(crate) fn refuses(&self, options: &[&str], code: &str) -> Value {
        let before = self.stamps();
        let error = self.json(&[&["build"], options].concat()).failed_with(code);
        assert_eq!(self.stamps(), before, "{error}");
        error
    }
}

impl Run {
    /// The code of each diagnostic, without `src2mcc::`.
    pub(crate) fn codes(&self) -> Vec<String> {
        let code = |line: &Value| line["code"].as_str().unwrap().replace("src2mcc::", "");
        self.messages("diagnostic").iter().map(code).collect()
    }
}

/// Checks that a JSON string holds `words`.
#[track_caller]
pub(crate) fn assert_says(text: &Value, words: &str) {
    assert!(text.as_str().is_some_and(|text| text.contains(words)), "no `{words}` in {text}");
}

/// Checks that two sets of files are equal, and names a file rather than printing its bytes.
#[track_caller]
pub(crate) fn assert_same_files(
    found: &BTreeMap<String, Vec<u8>>,
    expected: &BTreeMap<String, Vec<u8>>,
    case: &str,
) {
    assert_eq!(Vec::from_iter(found.keys()), Vec::from_iter(expected.keys()), "{case}");
    found.iter().for_each(|(name, bytes)| assert!(*bytes == expected[name], "{case}: {name}"));
}

/// The offset and length of a lump, from a map's header.
pub(crate) fn lump_place(bsp: &[u8], lump: usize) -> (usize, usize) {
    let field = |at: usize| u32::from_le_bytes(*bsp[at..].first_chunk().unwrap()) as usize;
    (field(8 + 16 * lump), field(12 + 16 * lump))
}
