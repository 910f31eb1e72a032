//! A map's sounds, from its entities to the bundle.

use emit::{BundleWriter, Entry, tables};
use formats::bundle::{Class, SoundPlace, Sounds};
use mapgen::{Brush, DVec3, Entity, Map, StudioModel, Wav};
use serde_json::{Value, json};

use crate::campaign::{BUNDLE, HALL, assert_same_files, assert_says, hall, room};
use crate::harness::Scratch;

const HUM: &str = "sound/test/hum.wav";
const CREAK: &str = "sound/test/creak.wav";
const SCRIPTS: &str = r#"
    "Door.Creak" { channel CHAN_STATIC volume "0.5, 0.7" pitch PITCH_LOW soundlevel SNDLVL_80dB
                   rndwave { wave ")Test\Creak.wav" wave "test/hum.wav" } }
    "Buttons.snd3" { wave "test/creak.wav" }
    "Never.Used" { wave "test/absent.wav" }"#;
const SOUNDSCAPES: &str = r#"
    cave { playlooping { volume .4 wave "test/hum.wav" position 2 attenuation 1 }
           playsoundscape { name drips volume 0.5 } }
    drips { playrandom { volume 1 time "2,5" position random rndwave { wave "test/drip.wav" } } }
    unused { playlooping { wave "test/absent.wav" } }"#;

fn ambient(sound: &str) -> Entity {
    Entity::point("ambient_generic", [0, 0, 32]).with("message", sound)
}

fn noisy_hall() -> Map {
    let (mut map, button) = (hall(), Brush::cuboid([0, 90, 60], [8, 98, 68], "test/crate"));
    map.entity_mut("door").set("noise1", "Door.Creak");
    map.spawn(ambient("test/hum.wav"));
    map.spawn(Entity::solid("func_button", [button]).with("sounds", 3).with("locked_sound", 0));
    map.spawn(Entity::point("env_soundscape", [0, 0, 64]).with("soundscape", "Cave"));
    map.pack("sound/test/drip.wav", Wav::tones(11025, 700, &[900]).to_bytes());
    map
}

fn project() -> Scratch {
    let (project, mut yard) = (Scratch::campaign(), room(96));
    project.write(HALL, noisy_hall().to_bsp());
    project.write("maps/yard.bsp", yard.spawn(ambient("test/hum.wav")).to_bsp());
    project.write(HUM, Wav::tones(22050, 3000, &[110]).cue(100).to_bytes());
    project.write(CREAK, Wav::tones(22050, 2000, &[300, 500]).to_bytes());
    project.write("scripts/game_sounds_manifest.txt", "m { precache_file scripts/doors.txt }");
    project.write("scripts/doors.txt", SCRIPTS);
    project.write("scripts/soundscapes_manifest.txt", "m { file scripts/caves.txt file no.txt }");
    project.write("scripts/caves.txt", SOUNDSCAPES);
    project
}

fn table(project: &Scratch) -> Sounds {
    project.bundle(BUNDLE).sounds("hall").unwrap().unwrap()
}

pub(crate) fn class_of(project: &Scratch, name: &str) -> Class {
    let coverage = project.bundle(BUNDLE).descriptor("hall").unwrap().unwrap().coverage;
    coverage.iter().find(|one| one.name == name).unwrap().class
}

/// The stages that a build computes, after checking its outputs against a clean build's.
pub(crate) fn rebuild(project: &Scratch) -> Vec<String> {
    let (stages, clean) = (project.json(&["build"]).succeeded().stages(), Scratch::new());
    project.json(&["build", "--out", clean.path("out").to_str().unwrap()]).succeeded();
    assert_same_files(&project.outputs("out"), &clean.outputs("out"), "against a clean build");
    stages
}

/// The code and path of each warning of a build, sorted.
pub(crate) fn warned(project: &Scratch) -> Vec<String> {
    let run = project.json(&["build"]).succeeded();
    let paths = run.messages("diagnostic").into_iter().map(|one| one["path"].clone());
    let line = |(code, path): (String, Value)| format!("{code} {}", path.as_str().unwrap());
    let mut lines: Vec<_> = run.codes().into_iter().zip(paths).map(line).collect();
    lines.sort();
    lines
}

#[test]
fn the_table_holds_what_the_entities_reach() {
    let project = project();
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    let Sounds { waves, scripts, soundscapes, .. } = table(&project);
    let shapes = waves.iter().map(|(name, wave)| {
        let wave = wave.as_ref().unwrap();
        (name.as_str(), wave.rate, wave.channels, wave.frames, wave.loop_start)
    });
    let expected = [
        (")test/creak.wav", 22050, 1, 2000, None),
        ("test/creak.wav", 22050, 2, 2000, None),
        ("test/drip.wav", 11025, 1, 700, None),
        ("test/hum.wav", 22050, 1, 3000, Some(100)),
    ];
    assert_eq!(Vec::from_iter(shapes), expected);
    assert_eq!(Vec::from_iter(scripts.keys()), ["buttons.snd3", "door.creak"]);
    let door = &scripts["door.creak"].playback;
    assert_eq!([door.volume, door.pitch, door.level], [[0.5, 0.7], [95.0; 2], [80.0; 2]]);
    assert_eq!(Vec::from_iter(soundscapes.keys()), ["cave", "drips"]);
    let (hum, drip) = (&soundscapes["cave"].layers[0], &soundscapes["drips"].layers[0]);
    assert_eq!((hum.place, hum.playback.level), (SoundPlace::Position(2), [70.0; 2]));
    assert_eq!((drip.place, drip.every), (SoundPlace::Random, Some([2.0, 5.0])));

    let inspected = project.inspected(BUNDLE);
    assert_eq!([0, 1].map(|map| &inspected["maps"][map]["sounds"]), [4, 1]);
    assert_eq!(inspected["bytes"]["audio"]["entries"], 4);
    let sources = project.bundle(BUNDLE).descriptor("hall").unwrap().unwrap().sources;
    for path in [HUM, "scripts/doors.txt", "scripts/soundscapes_manifest.txt"] {
        assert!(sources.iter().any(|source| source.path == path), "{path}");
    }
    for name in [HUM, "door.creak", "drips", "ambient_generic"] {
        assert_eq!(class_of(&project, name), Class::Handled, "{name}");
    }
}

#[test]
fn an_edit_computes_only_what_it_touches() {
    let (project, mut map) = (project(), noisy_hall());
    let of_sound = |mut stages: Vec<String>| {
        stages.retain(|stage| stage.starts_with("sound-"));
        stages
    };
    let cold = rebuild(&project);
    assert_eq!(cold.iter().filter(|stage| stage.ends_with(HUM)).count(), 1);
    assert_eq!(rebuild(&project), [""; 0]);

    project.write(HUM, Wav::tones(22050, 3000, &[220]).to_bytes());
    let expected = [
        "bundle test",
        "map-descriptor hall",
        "map-descriptor yard",
        "sound-encode sound/test/hum.wav",
        "sound-table hall",
        "sound-table yard",
    ];
    assert_eq!(rebuild(&project), expected);

    map.entity_mut("relay").set("startdisabled", 1);
    project.write(HALL, map.spawn(ambient("Door.Creak")).to_bsp());
    assert_eq!(of_sound(rebuild(&project)), [""; 0]);

    project.write("scripts/doors.txt", SCRIPTS.replace("80dB", "90dB"));
    assert_eq!(of_sound(rebuild(&project)), ["sound-parse scripts/doors.txt", "sound-table hall"]);
}

#[test]
fn a_maps_own_scripts_win_and_a_cycle_is_cut() {
    let project = project();
    project
        .write("maps/hall_level_sounds.txt", "door.creak { wave test/hum.wav channel CHAN_BODY }");
    project.write("scripts/soundscapes_hall.txt", "drips { playsoundscape { name cave } }");
    assert_eq!(project.json(&["build"]).succeeded().codes(), ["script_syntax"]);
    let sounds = table(&project);
    assert_eq!(sounds.scripts["door.creak"].channel, "body");
    assert_eq!(["cave", "drips"].map(|name| sounds.soundscapes[name].children.len()), [1, 0]);
}

#[test]
fn deep_nesting_is_cut() {
    let project = project();
    let link = |n| format!("s{n} {{ playsoundscape {{ name s{} }} }}\n", n + 1);
    let chain: String = (0..5000).map(link).collect();
    project.write("scripts/caves.txt", chain.replacen("s0", "cave", 1));
    assert_eq!(project.json(&["build"]).succeeded().codes(), ["script_syntax"]);
    assert_eq!(table(&project).soundscapes.len(), 9);
}

#[test]
fn a_broken_or_missing_sound_is_a_warning_that_names_it() {
    let project = project();
    project.delete(HUM);
    project.write(CREAK, &project.read(CREAK)[..1000]);
    project.write("scripts/caves.txt", "");
    let expected = [
        &format!("missing_asset {HUM}"),
        "undefined_name cave",
        &format!("unreadable_asset {CREAK}"),
    ];
    assert_eq!(warned(&project), expected);
    let summary = project.run(&["build"]).succeeded().stderr;
    assert!(summary.contains("1 missing file, 1 faulty file, 1 undefined name"), "{summary}");
    assert_eq!([HUM, CREAK, "cave"].map(|name| class_of(&project, name)), [Class::Missing; 3]);
    assert_eq!(project.inspected(BUNDLE)["maps"][0]["missing_sounds"], 3);
    assert_eq!(project.json(&["build", "--strict"]).code, Some(1));
}

#[test]
fn audio_can_be_left_out() {
    let project = project();
    project.delete(HUM);
    let run = project.json(&["build", "--no-audio", "--strict"]).succeeded();
    assert!(!run.stages().iter().any(|stage| stage.starts_with("sound-")));
    let mut bundle = project.bundle(BUNDLE);
    assert_eq!(bundle.sounds("hall").unwrap(), None);
    assert!(!bundle.descriptor("hall").unwrap().unwrap().options.audio);
    assert_eq!(class_of(&project, HUM), Class::Inert);
    project.write("src2mcc.toml", "[campaign]\nname = \"test\"\n[build]\naudio = false\n");
    assert_eq!(project.json(&["build"]).succeeded().stages(), [""; 0]);
}

#[test]
fn a_class_plays_its_defaults_if_the_game_defines_them() {
    let (project, mut map) = (project(), hall());
    let block = || [Brush::cuboid([0, 90, 60], [8, 98, 68], "test/crate")];
    map.entity_mut("door").set("noise2", "Door.Creak");
    map.spawn(Entity::solid("func_breakable", block()).with("material", 1));
    map.spawn(Entity::point("env_spark", [0, 0, 32]));
    project.write(HALL, map.to_bsp());
    let defined = [
        "breakable.crate",
        "doorsound.defaultmove",
        "dospark",
        "hl2player.use",
        "breakable.glass",
        "doorsound.defaultarrive",
    ];
    let scripts = defined.map(|name| format!("{name} {{ wave test/hum.wav }}\n")).concat();
    project.write("maps/hall_level_sounds.txt", scripts);
    let but_for_sparks = warned(&project).into_iter().filter(|line| !line.ends_with(".vmt"));
    assert_eq!(Vec::from_iter(but_for_sparks), [""; 0]);
    let mut sounds = table(&project);
    sounds.scripts.remove("door.creak").unwrap();
    assert_eq!(Vec::from_iter(sounds.scripts.keys()), defined[..4]);
    assert_eq!(json!(sounds.player), json!({"use": "hl2player.use"}));

    project.write(HALL, hall().to_bsp());
    project.delete("maps/hall_level_sounds.txt");
    assert_eq!(warned(&project), [""; 0]);
    assert_eq!(project.bundle(BUNDLE).sounds("hall").unwrap(), None);
}

#[test]
fn a_door_takes_its_sounds_from_its_model() {
    let (project, mut map) = (project(), hall());
    let keys = b"mdlkeyvalue { door_options { hardware1 { locked Never.Used } \
                 hardware2 { locked Door.Creak } defaults { move Not.Defined } } }";
    let model = StudioModel { bodies: vec![DVec3::ONE], ..StudioModel::default() };
    let model =
        StudioModel { skins: vec!["wall".into()], directories: vec!["test".into()], ..model };
    project.write_all(model.files("models/door"));
    let mut mdl = project.read("models/door.mdl");
    let place = [mdl.len(), keys.len()].map(|number| (number as u32).to_le_bytes());
    mdl[312..320].copy_from_slice(place.as_flattened());
    project.write("models/door.mdl", [&mdl[..], keys].concat());
    let door = Entity::point("prop_door_rotating", [0, 0, 0]).with("model", "models/door.mdl");
    project.write(HALL, map.spawn(door.with("hardware", 2)).to_bsp());
    assert_eq!(warned(&project), [""; 0]);
    let sounds = table(&project);
    let groups =
        json!({"defaults": {"move": "not.defined"}, "hardware2": {"locked": "door.creak"}});
    assert_eq!(json!(sounds.doors), json!({"models/door.mdl": groups}));
    assert_eq!(Vec::from_iter(sounds.scripts.keys()), ["door.creak"]);
}

#[test]
fn outputs_name_sounds_too() {
    let (project, mut map) = (project(), hall());
    let outputs = [
        "speaker,AddOutput,message Door.Creak",
        "sign,AddOutput,message Welcome",
        "relay,AddOutput,OnUser1 speaker:SetSound:Buttons.snd3:0:-1",
        "console,Command,echo hello; play *test/hum",
    ];
    let add = |relay: Entity, output: &&str| relay.repeat("OnTrigger", format!("{output},0,-1"));
    project.write(HALL, map.spawn(outputs.iter().fold(Entity::new("logic_relay"), add)).to_bsp());
    assert_eq!(warned(&project), [""; 0]);
    let sounds = table(&project);
    assert_eq!(Vec::from_iter(sounds.scripts.keys()), ["buttons.snd3", "door.creak"]);
    assert!(sounds.waves["*test/hum.wav"].is_some());
}

#[test]
fn a_sentence_is_a_list_of_waves() {
    let (project, mut map) = (project(), hall());
    project.write(HALL, map.spawn(ambient("!ALARM")).spawn(ambient("Cop.Talk")).to_bsp());
    project.write("scripts/sentences.txt", "ALARM test/hum creak(p120)\nUNUSED test/absent");
    project.write("maps/hall_level_sounds.txt", "Cop.Talk { rndwave { wave !alarm wave !lost } }");
    assert_eq!(warned(&project), ["undefined_name !lost"]);
    let sounds = table(&project);
    let words = sounds.sentences["!alarm"].words.iter().map(|word| (&*word.wave, word.pitch));
    assert_eq!(Vec::from_iter(words), [("test/hum.wav", 100), ("test/creak.wav", 120)]);
    assert_eq!(Vec::from_iter(sounds.waves.keys()), ["!lost", "test/creak.wav", "test/hum.wav"]);
    assert_eq!(
        ["!alarm", "!lost"].map(|name| class_of(&project, name)),
        [Class::Handled, Class::Missing]
    );
    assert_eq!(project.json(&["build", "--strict"]).code, Some(1));
}

#[test]
fn why_follows_a_sound_through_its_script() {
    let project = project();
    let why = |name| project.json(&["why", name]).succeeded().messages("why").remove(0);
    let drip = why("test/drip");
    let chain = drip["chains"][0].as_array().unwrap().iter().map(|step| &step["path"]);
    let files = ["scripts/soundscapes_manifest.txt", "scripts/caves.txt"];
    assert_eq!(Vec::from_iter(chain), [files[0], files[1], "drips", "sound/test/drip.wav"]);
    assert_eq!([&drip["found"], &why("Door.Creak")["found"]], [true; 2]);
}

#[test]
fn inspect_catches_a_table_that_misdescribes_its_audio() {
    let project = project();
    project.json(&["build"]).succeeded();
    let (mut bundle, mut sounds) = (project.bundle(BUNDLE), table(&project));
    sounds.waves.values_mut().flatten().for_each(|wave| wave.frames += 1);
    let forged = tables::optional("hall", &sounds).unwrap();
    let listed = bundle.manifest().entries.clone().into_iter();
    let kept = listed.filter(|entry| entry.path != forged.info.path);
    let mut entries: Vec<_> =
        kept.map(|entry| Entry::stored(&entry.path, bundle.entry(&entry.path).unwrap())).collect();
    entries.push(forged);
    let infos = Vec::from_iter(entries.iter().map(|entry| entry.info.clone()));
    entries.push(tables::manifest(&infos).unwrap());
    entries.sort_by(|a, b| a.info.path.cmp(&b.info.path));

    let mut zip = BundleWriter::new(Vec::new());
    entries.iter().for_each(|entry| zip.add(&entry.info, &entry.packed).unwrap());
    project.write(BUNDLE, zip.finish().unwrap());
    let error = project.json(&["inspect", BUNDLE]).failed_with("invalid_bundle");
    assert_says(&error["message"], "length");
}
