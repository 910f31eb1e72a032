//! A project that reads every kind of text file and follows every kind of path to an asset.

use std::collections::BTreeMap;

use formats::text::fold;
use mapgen::{
    Brush, BspOptions, DVec3, DetailProp, DetailShape, Entity, Image, Map, Overlay, ParticleSystem,
    Phy, PixelFormat, StaticProp, StudioModel, Vcd, Wav, color_lookup, cubemap, lump, lump_file,
    pcf, sky_box, vtf,
};

use crate::harness::{Run, Scratch};

pub(super) type Files = Vec<(String, Vec<u8>)>;
pub(super) type Tables = BTreeMap<String, Vec<u8>>;

/// The folder that every asset is in. The templates below write it `~`.
pub(super) const FOLDER: &str = "très tôt";
/// The folder that the game's search path names.
pub(super) const CONTENT: &str = "dépôt/steamapps/common/Un Été/données";

/// The project, Steam and the game. A path is between `<` and `>`.
const SETUP: [(&str, &str); 7] = [
    (
        "src2mcc.toml",
        "[campaign]\nname = 'été'\nmaps = ['<mes cartes/*.bsp>']\ngames = ['<l’été>']",
    ),
    ("steam/steamapps/libraryfolders.vdf", "libraryfolders {\n1 { path \"<../dépôt>\" }\n}"),
    (
        "dépôt/steamapps/appmanifest_7.acf",
        "AppState {\nappid 7\nname \"L’Été\"\ninstalldir \"<Un Été>\"\n}",
    ),
    (
        "dépôt/steamapps/common/Un Été/jeu/gameinfo.txt",
        "GameInfo {\ngame \"L’Été\"\nFileSystem { SearchPaths {\n\
         game <|gameinfo_path|../données>\n} }\n}",
    ),
    (
        "dépôt/steamapps/common/Un Été/jeu/cfg/mount.cfg",
        "mountcfg {\nother \"<../../../../à côté>\"\n}",
    ),
    ("dépôt/steamapps/common/Un Été/jeu/cfg/mountdepots.txt", "gamedepotsystem {\n<épisode> 1\n}"),
    (
        "dépôt/steamapps/common/Un Été/épisode/gameinfo.txt",
        "GameInfo { FileSystem { SearchPaths { } } }",
    ),
];

/// Each is the only place that has the material of its name.
const MOUNTS: [(&str, &str); 4] = [
    ("à côté", "mounted"),
    ("dépôt/steamapps/common/Un Été/épisode", "depot"),
    ("dépôt/steamapps/common/Un Été/données_dlc1", "dlc"),
    ("dépôt/steamapps/common/Un Été/update", "update"),
];

const PLAIN_MATERIAL: &str = "LightmappedGeneric\n{\n$basetexture \"<~/plain>\"\n}";

const TEXTS: [(&str, &str); 16] = [
    ("materials/~/wall.vmt", "patch\n{\ninclude \"<materials/~/base.vmt>\"\n}"),
    (
        "materials/~/base.vmt",
        "LightmappedGeneric\n{\n$basetexture \"<~/plain>\"\n$bumpmap \"<~/plain>\"\n\
         $detail \"<~/plain>\"\n$envmap \"<~/cube>\"\n$surfaceprop <métal>\n}",
    ),
    ("materials/~/plain.vmt", PLAIN_MATERIAL),
    ("scripts/game_sounds_manifest.txt", "m {\nprecache_file \"<scripts/~/sounds.txt>\"\n}"),
    ("scripts/~/sounds.txt", "Métal.Pas {\nchannel CHAN_BODY\nwave \"<)~/step.wav>\"\n}"),
    ("scripts/soundscapes_manifest.txt", "m {\nfile \"<scripts/~/scapes.txt>\"\n}"),
    ("scripts/~/scapes.txt", "Forêt {\nplaylooping {\nvolume 1\nwave \"<~/wind.wav>\"\n}\n}"),
    ("scripts/surfaceproperties_manifest.txt", "m {\nfile \"<scripts/~/surfaces.txt>\"\n}"),
    ("scripts/~/surfaces.txt", "métal {\ngamematerial M\nstepleft <Métal.Pas>\n}"),
    ("scripts/sentences.txt", "OTHER vox/no\nHELLO <~/word>(p120)"),
    ("scripts/decals_subrect.txt", "TranslationData { M Dent }\nDent {\n\"<~/plain>\" 1\n}"),
    ("scripts/titles.txt", "$holdtime 3\nONE\n{\nŒuvre\n“une”\n}"),
    ("scripts/vscripts/été/main.nut", "// …\nIncludeScript(\"<été/lib>\")"),
    ("resource/closecaption_english.txt", "lang { Tokens {\nMétal.Pas \"5 €\n— l’œuf\"\n} }"),
    ("resource/jeu_english.txt", "lang { Tokens {\nSign \"“Entrée”\"\n} }"),
    ("particles/particles_manifest.txt", "m {\nfile \"<!particles/~/fire.pcf>\"\n}"),
];

/// How the project's author writes paths and saves text.
#[derive(Clone, Copy)]
pub(super) struct Author {
    pub spell: fn(&str) -> String,
    pub save: fn(&str) -> Vec<u8>,
}

impl Author {
    pub(super) const TIDY: Self = Self { spell: str::to_owned, save: |text| text.into() };

    fn path(self, template: &str) -> String {
        (self.spell)(&template.replace('~', FOLDER))
    }

    fn text(self, (path, template): (&str, &str)) -> (String, Vec<u8>) {
        let is_escaped = path.ends_with(".vdf") || path.ends_with(".nut");
        let part = |(at, part): (usize, &str)| match at % 2 {
            0 => part.to_owned(),
            _ => self.path(part).replace('\\', if is_escaped { r"\\" } else { r"\" }),
        };
        let text: String = template.split(['<', '>']).enumerate().map(part).collect();
        (path.replace('~', FOLDER), (self.save)(&(text + "\n")))
    }

    /// What goes in [`CONTENT`].
    pub(super) fn content(self) -> Files {
        let mut files = Vec::from(TEXTS.map(|text| self.text(text)));
        let talk = Vcd::new("Zoë").event("speak", [0.0, 1.0], "Métal.Pas");
        let talk = talk.event("subscene", [1.0, 2.0], &self.path("scenes/~/reply.vcd"));
        let others = [
            ("scenes/~/talk.vcd", (self.save)(&talk.to_string())),
            ("scenes/~/reply.vcd", (self.save)(&Vcd::new("Noël").to_string())),
            ("scripts/vscripts/été/lib.nut", (self.save)("a()\nb()\n")),
            (
                "materials/~/plain.vtf",
                vtf(&Image::from_fn(8, 8, |_, _| [9; 4]), PixelFormat::Bgr888),
            ),
            ("materials/~/cube.vtf", cubemap(2, |_| DVec3::ONE)),
            ("materials/~/look.raw", color_lookup(|color| color)),
            ("particles/~/fire.pcf", pcf(2, &[ParticleSystem::new("fire", &self.path("~/plain"))])),
        ];
        files.extend(others.map(|(path, bytes)| (path.replace('~', FOLDER), bytes)));
        let wav = Wav::tones(8000, 50, &[200]).to_bytes();
        let sound = |name| (format!("sound/{FOLDER}/{name}.wav"), wav.clone());
        files.extend(["step", "wind", "word", "hum"].map(sound));
        files.extend(self.models());
        files.extend(sky_box(&format!("{FOLDER}/ciel"), 2, |_| [1, 2, 3]));
        files
    }

    fn models(self) -> Files {
        let (stem, cube) = (format!("models/{FOLDER}/box"), [DVec3::ZERO, DVec3::splat(16.0)]);
        let plain = StudioModel {
            boxes: vec![cube],
            directories: vec![self.path("~/")],
            skins: vec![self.path("plain")],
            ..StudioModel::default()
        };
        let mut files = plain.files(&format!("models/{FOLDER}/moves"));
        let includes = vec![self.path("models/~/moves.mdl")];
        files.extend(StudioModel { includes, ..plain }.files(&stem));
        files.push(Phy::rigid([cube]).file(&stem));
        files
    }

    fn entities(self) -> Vec<Entity> {
        let naming = [
            ("prop_dynamic", "model", "models/~/box.mdl"),
            ("ambient_generic", "message", "~/hum.wav"),
            ("ambient_generic", "message", "!hello"),
            ("env_soundscape", "soundscape", "forêt"),
            ("env_sprite", "model", "~/plain.vmt"),
            ("infodecal", "texture", "~/plain"),
            ("color_correction", "filename", "materials/~/look.raw"),
            ("info_particle_system", "effect_name", "fire"),
            ("logic_choreographed_scene", "SceneFile", "scenes/~/talk.vcd"),
            ("logic_script", "vscripts", "été/main.nut"),
            ("env_message", "message", "one"),
            ("game_text", "message", "#sign"),
            ("move_rope", "RopeMaterial", "~/plain"),
        ];
        let point =
            |(class, key, path)| Entity::point(class, [-32, 0, 0]).with(key, self.path(path));
        let mut entities = Vec::from(naming.map(point));
        entities.last_mut().unwrap().set("NextKey", "end");
        entities.push(Entity::point("keyframe_rope", [0, 0, 48]).named("end"));
        entities
    }

    pub(super) fn hall(self) -> Map {
        let mut map = self.room();
        map.entities.extend(self.entities());
        map.sky(&self.path("~/ciel"));
        map.add(Brush::cuboid([-64, -64, 56], [-32, -32, 64], "tools/toolsskybox"));
        for (x, (_, name)) in (0..).step_by(16).zip(MOUNTS) {
            map.add(Brush::cuboid([x, 32, 0], [x + 8, 40, 8], &self.path(name)).detail());
        }
        let model = self.path("models/~/box.mdl");
        map.static_props.push(StaticProp::new(&model, [0, -32, 0]));
        map.details.push(DetailProp::new(DetailShape::Model(model), [32, -32, 0]));
        map.details.push(DetailProp::new(DetailShape::Sprite, [32, 0, 0]));
        map.world_keys.retain(|(key, _)| key != "detailmaterial");
        map.world_keys.push(("detailmaterial".to_owned(), self.path("~/plain")));
        map.overlays.push(Overlay::new(&self.path("~/plain"), [0, 0, 0], [0, 0, 1], [16, 16]));
        map
    }

    fn room(self) -> Map {
        let mut map = Map::default();
        map.room([-64, -64, 0], [64, 64, 64], &self.path("~/wall"));
        map.spawn(Entity::point("info_player_start", [0, 0, 0]).with("note", "l’œuf\n5 €"));
        map
    }

    /// The map without entities, and its entities as the author saves them.
    fn taken_apart(self, map: &Map) -> (BspOptions, Vec<u8>) {
        let written = map.compile().lumps(&BspOptions::default()).swap_remove(lump::ENTITIES);
        let overrides = [(lump::ENTITIES, Vec::new())].into();
        let saved = (self.save)(str::from_utf8(&written).unwrap());
        (BspOptions { overrides, ..BspOptions::default() }, saved)
    }

    /// All that is outside [`CONTENT`]. One map holds its entities, and one has a side file.
    pub(super) fn surroundings(self, hall: &Map) -> Files {
        let mut files = Vec::from(SETUP.map(|text| self.text(text)));
        for (folder, name) in MOUNTS {
            files.push(self.text((&format!("{folder}/materials/{name}.vmt"), PLAIN_MATERIAL)));
        }
        let (mut options, entities) = self.taken_apart(hall);
        options.overrides.insert(lump::ENTITIES, entities);
        files.push(("mes cartes/hall.bsp".to_owned(), hall.compile().write(&options)));
        let (options, entities) = self.taken_apart(&self.room());
        files.push(("mes cartes/café.bsp".to_owned(), self.room().compile().write(&options)));
        files.push(("mes cartes/café_l_0.lmp".to_owned(), lump_file(lump::ENTITIES, 0, &entities)));
        files
    }

    pub(super) fn project(self) -> Files {
        [self.surroundings(&self.hall()), installed(self.content())].concat()
    }
}

/// `files`, moved to where the game finds them.
pub(super) fn installed(files: Files) -> Files {
    files.into_iter().map(|(path, bytes)| (format!("{CONTENT}/{path}"), bytes)).collect()
}

/// Builds with the folder `steam`, in either case, as the only Steam.
pub(super) fn build(project: &Scratch, options: &[&str]) -> Run {
    let steam = std::env::join_paths(["steam", "STEAM"].map(|name| project.path(name))).unwrap();
    let args = [&["build", "--message-format", "json"], options].concat();
    project.command(&args).env("SRC2MCC_STEAM_DIR", steam).output().unwrap().into()
}

/// Every entry but the manifest and the descriptors. There must be no warning.
#[track_caller]
pub(super) fn converted(files: Files, options: &[&str]) -> Tables {
    let project = Scratch::new();
    project.write_all(files);
    let run = build(&project, options).succeeded();
    assert_eq!(run.codes(), [""; 0], "{:?}", run.messages("diagnostic"));
    tables(&project)
}

pub(super) fn tables(project: &Scratch) -> Tables {
    let mut bundle = project.bundle("out/été.src2mc");
    let paths = bundle.manifest().entries.clone().into_iter().map(|entry| entry.path);
    let tables = paths.filter(|path| !path.ends_with("descriptor.json"));
    tables.map(|path| (path.clone(), bundle.entry(&path).unwrap())).collect()
}

/// Entities, scenes and scripts are kept as written, so their spelling is evened out here.
pub(super) fn without_spelling(mut tables: Tables) -> Tables {
    for (path, bytes) in &mut tables {
        if path.ends_with("/entities.json") || path.ends_with("/story.json") {
            let text = fold(str::from_utf8(bytes).unwrap());
            *bytes = text.replace(r"\\\\", "/").replace(r"\\", "/").into_bytes();
        }
    }
    tables
}
