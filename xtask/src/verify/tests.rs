//! The checks, against a toy compiler that can be given one flaw at a time.

use std::io::Write as _;

use formats::bsp::{Directory, LumpId};
use mapgen::{
    BspOptions, DVec3, Entity, Image, Lzma, Map, PixelFormat, StudioModel, Vmt, Wav, vtf,
};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use super::*;

const VMT: &str = "materials/wall.vmt";
const VTF: &str = "materials/wall.vtf";
const VVD: &str = "models/crate.vvd";
const WAV: &str = "sound/hum.wav";

/// Each names the table that it spoils.
#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    Threads(&'static str),
    Locale(&'static str),
    Directory(&'static str),
    /// The cache's key leaves out the table's input.
    Stale(&'static str),
    /// The cache is believed without a check, but only when there is no output yet.
    Trusting(&'static str),
}

struct Toy(Flaw);

impl Toy {
    fn table(&self, name: &'static str, input: &[u8], out: &Utf8Path) -> Vec<u8> {
        let key = if self.0 == Flaw::Stale(name) { name.as_bytes() } else { input };
        let record = out.join(outputs::CACHE).join(formats::Digest::of(key).to_string());
        let trusts = self.0 == Flaw::Trusting(name) && !out.join("toy.src2mc").exists();
        match fs::read(&record) {
            Ok(cached) if trusts || self.0 == Flaw::Stale(name) => cached,
            _ => fs::write(record, input).map(|()| input.to_vec()).unwrap(),
        }
    }
}

impl Compiler for Toy {
    fn build(
        &self,
        project: &Utf8Path,
        out: &Utf8Path,
        under: Conditions,
    ) -> anyhow::Result<Report> {
        let Ok(bsp) = fs::read(project.join("maps/Room.bsp")) else {
            return Ok(Report { errors: vec!["there is no map".into()], ..Report::default() });
        };
        let directory = Directory::parse(&bsp, bsp.len() as u64)?;
        let lump = |id| {
            let range = &directory.lump(id).range;
            bsp[range.start as usize..range.end as usize].to_vec()
        };
        let inputs = [
            ("maps/room/entities.json", lump(LumpId::ENTITIES)),
            ("maps/room/light.bin", lump(LumpId::LIGHTING)),
            ("maps/room/materials.json", fs::read(project.join(VMT))?),
            ("textures/wall.png", fs::read(project.join(VTF))?),
            ("models/crate.bin", fs::read(project.join(VVD))?),
            ("sounds/hum.ogg", fs::read(project.join(WAV))?),
            ("maps/room/fragments.bin", fs::read(project.join("../base/shared.txt"))?),
        ];
        fs::create_dir_all(out.join(outputs::CACHE))?;
        let (mut zip, mut all) =
            (zip::ZipWriter::new(std::io::Cursor::new(Vec::new())), Vec::new());
        for (name, input) in inputs {
            let mut bytes = self.table(name, &input, out);
            bytes.extend(match self.0 {
                flaw if flaw == Flaw::Threads(name) && under.threads == Some(8) => b"race",
                flaw if flaw == Flaw::Locale(name) && under.abroad => b"1,00",
                flaw if flaw == Flaw::Directory(name) => project.as_str().as_bytes(),
                _ => &[],
            });
            zip.start_file(name, SimpleFileOptions::DEFAULT)?;
            zip.write_all(&bytes)?;
            all.extend(bytes);
        }
        // This differs whenever any table does, and sorts before them all.
        zip.start_file("manifest.json", SimpleFileOptions::DEFAULT)?;
        zip.write_all(&all)?;
        fs::write(out.join("toy.src2mc"), zip.finish()?.into_inner())?;
        let subjects = [VMT, VTF, "models/crate.mdl", WAV].map(String::from).into();
        Ok(Report { maps: ["room".into()].into(), subjects, ..Report::default() })
    }
}

/// Verifies a project of one map that reads a file of its neighbour, and checks that it is intact.
fn verdict(flaw: Flaw, options: &BspOptions) -> Result<Vec<&'static str>, String> {
    let mut map = Map::default();
    map.room([0, 0, 0], [64, 64, 64], "wall");
    map.spawn(Entity::point("info_player_start", [32, 32, 0]));
    let model = StudioModel { bodies: vec![DVec3::ONE], ..StudioModel::default() };
    let files = [
        ("base/shared.txt".to_owned(), b"shared".to_vec()),
        ("mod/maps/Room.bsp".to_owned(), map.compile().write(options)),
        (format!("mod/{VMT}"), Vmt::lightmapped("wall").into()),
        (format!("mod/{VTF}"), vtf(&Image::from_fn(8, 8, |_, _| [9; 4]), PixelFormat::Bgr888)),
        (format!("mod/{VVD}"), model.files("crate").swap_remove(1).1),
        (format!("mod/{WAV}"), Wav::tones(11025, 100, &[440]).to_bytes()),
    ];
    let temporary = TempDir::new().unwrap();
    let root = Utf8Path::from_path(temporary.path()).unwrap().join("steamapps/games");
    for (name, bytes) in &files {
        fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
        fs::write(root.join(name), bytes).unwrap();
    }
    let verdict = verify(&Toy(flaw), Sandbox::copy_of(&root.join("mod")).unwrap());
    let read =
        |name: Utf8PathBuf| (name.as_str().replace('\\', "/"), fs::read(root.join(name)).unwrap());
    assert!(sandbox::walk(&root, &|_| true).unwrap().into_iter().map(read).eq(files));
    verdict.map_err(|error| format!("{error:#}").replace('\\', "/"))
}

#[test]
fn a_sound_compiler_passes_and_what_cannot_be_edited_is_named() {
    let packed = Some(Lzma::EndMarker);
    let l4d2 = BspOptions { version: 21, l4d2_header: true, lzma: packed, ..BspOptions::default() };
    assert_eq!(verdict(Flaw::None, &l4d2).unwrap(), ["the set of maps"]);
    let unlit = BspOptions { light: mapgen::LightLumps::None, ..BspOptions::default() };
    assert_eq!(verdict(Flaw::None, &unlit).unwrap(), ["baked light", "the set of maps"]);
}

#[test]
fn each_flaw_is_caught_at_its_entry_and_stage() {
    let (fragments, light) = ("maps/room/fragments.bin", "maps/room/light.bin");
    let (entities, tile) = ("maps/room/entities.json", "textures/wall.png");
    let abroad = "in another directory, time zone and locale";
    let fault = |flaw| verdict(flaw, &BspOptions::default()).unwrap_err();
    for (flaw, entry, check, stage) in [
        (Flaw::Threads as fn(_) -> _, fragments, "on 8 threads", "fragment-cut"),
        (Flaw::Locale, entities, abroad, "logic-export"),
        (Flaw::Directory, tile, abroad, "texture-encode"),
        (Flaw::Stale, entities, "after editing an entity's value (maps/Room.bsp)", "logic-export"),
        (Flaw::Stale, light, "after editing baked light (maps/Room.bsp)", "light-pack"),
        (
            Flaw::Stale,
            tile,
            "after editing a loose texture's pixels (materials/wall.vtf)",
            "texture-encode",
        ),
        (
            Flaw::Stale,
            "models/crate.bin",
            "after editing a loose model's vertices (models/crate.vvd)",
            "model-build",
        ),
        (
            Flaw::Stale,
            "sounds/hum.ogg",
            "after editing a loose sound's samples (sound/hum.wav)",
            "sound-encode",
        ),
        (
            Flaw::Trusting,
            light,
            "with a damaged cache (a wrong byte in each file), and no outputs",
            "light-pack",
        ),
    ] {
        assert_eq!(fault(flaw(entry)), format!("{check}: {entry} differs (stage: {stage})"));
    }
}
