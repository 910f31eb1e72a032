//! Drives each reader to its end, for mutation tests and fuzzing.
//!
//! A probe calls all that a reader offers, and panics if a result breaks what the reader promises.
//! It returns an error if the reader refuses the bytes, or finds nothing in them.

mod archives;
mod assets;
mod maps;
mod mutator;
mod outputs;
mod parts;
mod seeds;
mod texts;

pub use archives::{compression, gma, unzip, vpk, zip};
pub use assets::{captions, model, ogg, pcf, phy, scenes_image, vhv, vtf, wav};
use formats::{Error, Result};
pub use maps::{bsp, entities, game_lump, lump, side_file};
pub use mutator::Mutator;
pub use outputs::{TABLES, bundle, schematic, table};
pub use seeds::{File, files_below, with_contents};
pub use texts::{gameinfo, keyvalues, scripts, sentences, steam, titles, vcd, vmt, vscript};

/// One reader, and the files that suit it.
#[derive(Debug)]
pub struct Probe {
    /// The name of its function, and of its target in `fuzz/`.
    pub name: &'static str,
    /// Reads the bytes.
    pub drive: fn(&[u8]) -> Result<()>,
    endings: &'static [&'static str],
}

macro_rules! probes {
    ($($name:ident: $($ending:literal)+,)+) => {
        /// Every probe.
        pub const PROBES: &[Probe] =
            &[$(Probe { name: stringify!($name), drive: $name, endings: &[$($ending),+] }),+];
    };
}

// An ending with a `#` is that of a part which `with_contents` takes out of a file.
probes! {
    bsp: ".bsp",
    bundle: ".src2mc" "#bundle",
    captions: "_english.txt" ".dat",
    compression: "#packed",
    entities: "#entities",
    game_lump: "#game",
    gameinfo: "gameinfo.txt",
    gma: ".gma",
    keyvalues: ".txt" ".vmt",
    lump: "#lump",
    model: "#model",
    ogg: ".ogg",
    pcf: ".pcf" ".dmx",
    phy: ".phy",
    scenes_image: ".image",
    schematic: ".schem" "#nbt",
    scripts: ".txt",
    sentences: "sentences.txt",
    side_file: ".lmp",
    steam: ".vdf" ".acf" "mount.cfg" "mountdepots.txt",
    table: "#table",
    titles: "titles.txt",
    vcd: ".vcd",
    vhv: ".vhv",
    vmt: ".vmt" "#patch",
    vpk: "_dir.vpk",
    vscript: ".nut",
    vtf: ".vtf",
    wav: ".wav",
    zip: ".zip",
}

impl Probe {
    /// Those of `files` that are of its kind, and that it accepts.
    pub fn seeds<'a>(&self, files: impl IntoIterator<Item = &'a File>) -> Vec<&'a File> {
        let is_of_kind = |name: &str| self.endings.iter().any(|ending| name.ends_with(ending));
        let suits = |(name, bytes): &&File| is_of_kind(name) && (self.drive)(bytes).is_ok();
        files.into_iter().filter(suits).collect()
    }
}

/// Stands for a refusal, in a reader that never refuses.
fn found(anything: bool) -> Result<()> {
    if anything { Ok(()) } else { Err(Error::corrupt("it holds nothing")) }
}
