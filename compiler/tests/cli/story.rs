//! A map's scenes, texts, scripts and level changes, from its entities to the bundle.

use formats::bundle::{Class, Story};
use mapgen::{
    Brush, Entity, Lzma, Map, Vcd, VpkEntry, Wav, compiled_captions, language_file, scenes_image,
    vpk,
};
use serde_json::json;

use crate::campaign::{BUNDLE, HALL, assert_says, hall, room};
use crate::harness::Scratch;
use crate::sounds::{class_of, rebuild, warned};

const TALK: &str = "scenes/talk.vcd";
const REPLY: &str = "scenes/reply.vcd";
const IMAGE: &str = "scenes/scenes.image";
const CAPTIONS: &str = "resource/closecaption_english.txt";
const COMPILED_CAPTIONS: &str = "resource/subtitles_english.dat";
const MAIN: &str = "scripts/vscripts/main.nut";
const YARD: &str = "maps/yard.bsp";

fn talk() -> Vcd {
    Vcd::new("ada")
        .event("speak", [0.0, 1.5], "Ada.Hello")
        .event("firetrigger", [1.0, -1.0], "2")
        .event("subscene", [2.0, 3.0], REPLY)
}

fn reply() -> Vcd {
    Vcd::new("bob").event("speak", [0.0, 1.0], "Bob.Hi")
}

fn exit(to: &str, landmark: &str) -> Entity {
    let volume = Brush::cuboid([0, 0, 0], [16, 16, 16], "tools/toolstrigger");
    Entity::solid("trigger_changelevel", [volume]).with("map", to).with("landmark", landmark)
}

fn gate(origin: [i32; 3]) -> Entity {
    Entity::point("info_landmark", origin).named("Gate")
}

fn stage() -> Map {
    let mut map = hall();
    map.entity_mut("relay").set("OnSpawn", "logic,RunScriptFile,extra,0,-1");
    map.spawn(Entity::new("logic_choreographed_scene").with("SceneFile", r"Scenes\Talk.vcd"));
    map.spawn(Entity::new("logic_script").named("logic").with("vscripts", "Main.nut"));
    map.spawn(Entity::new("game_text").with("message", "#Test_Sign"));
    map.spawn(Entity::new("env_message").with("message", "ONE"));
    map.spawn(exit("Yard", "gate")).spawn(gate([32, 64, 96]));
    map
}

fn project() -> Scratch {
    let project = Scratch::campaign();
    project.write(HALL, stage().to_bsp());
    project.write(YARD, room(96).spawn(gate([0, 0, 8])).to_bsp());
    project.write(TALK, talk().to_string());
    let stale = Vcd::new("nobody");
    project.write(
        IMAGE,
        scenes_image(2, &[(REPLY, &reply()), (TALK, &stale)], Some(Lzma::NoEndMarker)),
    );
    let scripts = "Ada.Hello { wave vo/a.wav } Bob.Hi { wave vo/a.wav }";
    project.write("maps/hall_level_sounds.txt", scripts);
    project.write("sound/vo/a.wav", Wav::tones(8000, 100, &[200]).to_bytes());
    project.write(CAPTIONS, language_file(&[("Ada.Hello", "<I>\"Hello\""), ("unheard", "No")]));
    project.write(COMPILED_CAPTIONS, compiled_captions(&[("bob.hi", "Hi"), ("ada.hello", "Old")]));
    let strings = language_file(&[("Test_Sign", "Keep out"), ("Test_One", "One"), ("x", "y")]);
    project.write_all(vpk("texts", 2, &[VpkEntry::new("resource/any_english.txt", strings)]));
    project.write("scripts/titles.txt", "$position -1 0.5\n$holdtime 3\nONE\n{\n#Test_One\n}\n");
    project.write(MAIN, "IncludeScript(\"lib/util\")");
    project.write("scripts/vscripts/lib/util.nut", "// util");
    project.write("scripts/vscripts/extra.nut", "IncludeScript(\"lib/util\")");
    project
}

fn story(project: &Scratch, map: &str) -> Story {
    project.bundle(BUNDLE).optional(map).unwrap().unwrap()
}

#[test]
fn the_table_holds_what_the_entities_mention() {
    let project = project();
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    let story = json!(story(&project, "hall"));
    let (talk, events) = (&story["scenes"][TALK], &story["scenes"][TALK]["events"]);
    assert_eq!(json!([talk["duration"], talk["actors"]]), json!([3.0, ["ada"]]));
    let line = json!({"kind": "speak", "name": "speak", "actor": 0, "channel": "main", "start": 0.0,
        "end": 1.5, "parameters": ["Ada.Hello", "", ""], "flags": [], "distance": 0.0,
        "loops": null, "plays": "ada.hello", "caption": "ada.hello"});
    assert_eq!([&events[0], &events[2]["plays"]], [&line, &json!(REPLY)]);
    assert_eq!(story["scenes"][REPLY]["actors"], json!(["bob"]));
    assert_eq!(story["captions"], json!({"ada.hello": "<I>\"Hello\"", "bob.hi": "Hi"}));
    assert_eq!(story["strings"], json!({"#test_sign": "Keep out", "#test_one": "One"}));
    let title = &story["titles"]["one"];
    assert_eq!(json!([title["position"], title["hold"]]), json!([[-1.0, 0.5], 3.0]));
    assert_eq!(story["level_changes"], json!([{"map": "yard", "landmark": "gate"}]));
    assert_eq!(story["landmarks"], json!({"gate": [1.0, 3.0, -2.0]}));
    assert_eq!(story["scripts"]["scripts/vscripts/lib/util.nut"], "// util");

    let sounds = project.bundle(BUNDLE).sounds("hall").unwrap().unwrap();
    assert_eq!(Vec::from_iter(sounds.scripts.keys()), ["ada.hello", "bob.hi"]);
    let counts = &project.inspected(BUNDLE)["maps"][0]["parts"]["story"];
    assert_eq!([&counts["scenes"], &counts["scripts"]], [2, 3]);
    for name in [TALK, REPLY, MAIN, "#test_sign", "logic_choreographed_scene"] {
        assert_eq!(class_of(&project, name), Class::Handled, "{name}");
    }
    assert_eq!(class_of(&project, "script execution"), Class::Unsupported);
}

#[test]
fn a_map_without_a_story_has_no_table_and_captions_outlast_audio() {
    let project = project();
    project.write(YARD, room(96).to_bsp());
    project.json(&["build", "--no-audio"]).succeeded();
    assert_eq!(project.bundle(BUNDLE).optional::<Story>("yard").unwrap(), None);
    assert_eq!(story(&project, "hall").captions.len(), 2);
}

#[test]
fn an_edit_computes_only_what_it_touches() {
    let project = project();
    rebuild(&project);
    assert_eq!(rebuild(&project), [""; 0]);

    project.write(TALK, talk().event("section", [4.0, -1.0], "noaction").to_string());
    let expected =
        ["bundle test", "map-descriptor hall", "scene-parse scenes/talk.vcd", "story-table hall"];
    assert_eq!(rebuild(&project), expected);

    project.write(CAPTIONS, language_file(&[("Ada.Hello", "<I>\"Hello\"")]));
    let parsed = format!("text-parse {CAPTIONS}");
    assert_eq!(
        rebuild(&project),
        ["bundle test", "map-descriptor hall", &parsed, "text-pick hall"]
    );

    let mut map = stage();
    map.entity_mut("relay").set("startdisabled", 1);
    project.write(HALL, map.to_bsp());
    let mut stages = rebuild(&project);
    stages.retain(|stage| {
        ["story", "scene", "script", "text-"].iter().any(|of| stage.starts_with(of))
    });
    assert_eq!(stages, ["story-scan hall"]);
}

#[test]
fn a_level_change_that_cannot_work_is_a_warning_in_a_campaign() {
    let project = project();
    project.write(HALL, stage().spawn(exit("cellar", "gate")).to_bsp());
    let only_warning = |command| {
        let run = project.json(&[command]).succeeded();
        assert_eq!(run.codes(), ["broken_level_change"]);
        (run.messages("diagnostic").remove(0), run.stages())
    };
    assert_says(&only_warning("check").0["message"], "`cellar`, which is not in the campaign");
    only_warning("build");
    assert_eq!(project.json(&["build", HALL, "--out", "lone"]).succeeded().codes(), [""; 0]);

    project.write("maps/cellar.bsp", room(64).to_bsp());
    let (warning, stages) = only_warning("build");
    assert_says(&warning["message"], "`cellar` has no landmark `gate`");
    assert_eq!(warning["maps"], json!(["hall"]));
    assert!(!stages.iter().any(|stage| stage.ends_with(" hall")), "{stages:?}");

    project.write("maps/cellar.bsp", room(64).spawn(gate([0, 0, 8])).to_bsp());
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
}

#[test]
fn why_and_explain_look_inside_files() {
    let project = project();
    let why = |name| project.json(&["why", name]).succeeded().messages("why").remove(0);
    assert_eq!([TALK, REPLY, "#Test_Sign"].map(|name| why(name)["found"].clone()), [true; 3]);
    project.json(&["build"]).succeeded();
    project.write(MAIN, "// changed");
    let stages = project.json(&["build", "--explain"]).succeeded().messages("stage");
    let table = stages.iter().find(|line| line["stage"] == "story-table").unwrap();
    assert_says(&table["why"], MAIN);
}

#[test]
fn cycles_are_cut_with_a_warning() {
    let project = project();
    project.write(REPLY, reply().event("subscene", [1.0, 2.0], TALK).to_string());
    project.write("scripts/vscripts/lib/util.nut", "IncludeScript(\"extra\")");
    let expected = ["script_syntax scenes/talk.vcd", "script_syntax scripts/vscripts/extra.nut"];
    assert_eq!(warned(&project), expected);
    let story = story(&project, "hall");
    assert_eq!((&story.scenes[REPLY].events[1].plays, story.scripts.len()), (&None, 3));
}

#[test]
fn a_broken_or_missing_file_is_a_warning_that_names_it() {
    let project = project();
    project.write(IMAGE, &project.read(IMAGE)[..30]);
    project.write(COMPILED_CAPTIONS, &project.read(COMPILED_CAPTIONS)[..40]);
    project.delete(MAIN);
    project.write("scripts/titles.txt", "ONE\n{\n#Test_Two\n}");
    let expected = [
        "missing_asset scenes/reply.vcd",
        "missing_asset scripts/vscripts/main.nut",
        "undefined_name #test_two",
        "unreadable_asset resource/subtitles_english.dat",
        "unreadable_asset scenes/scenes.image",
    ];
    assert_eq!(warned(&project), expected);
    assert_eq!(story(&project, "hall").scenes[TALK].events[2].plays, None);

    project.write(TALK, &project.read(TALK)[..120]);
    assert!(warned(&project).contains(&format!("unreadable_asset {TALK}")));
    assert_eq!([TALK, MAIN].map(|name| class_of(&project, name)), [Class::Missing; 2]);
}

#[test]
fn the_games_app_decides_where_chapters_and_fall_sounds_come_from() {
    let project = project();
    let chapters = r##"T <- [{ map = "hall", title_text = "#Test_One", subtitle_text = "Dawn",
                              displayOnSpawn = true, displaydelay = 2.5 }]"##;
    project.write("scripts/vscripts/chapter_titles.nut", chapters);
    let falls = "Player.FallDamage { wave vo/a.wav } Player.FallMedium { wave vo/a.wav }";
    project.write("maps/yard_level_sounds.txt", falls);
    let build_as = |app: u32| {
        let paths = "SearchPaths { game |gameinfo_path|. game |gameinfo_path|texts.vpk }";
        project.write(
            "gameinfo.txt",
            format!("GameInfo {{ FileSystem {{ SteamAppId {app} {paths} }} }}"),
        );
        project.json(&["build"]).succeeded();
        let sounds = project.bundle(BUNDLE).sounds("yard").unwrap().unwrap();
        (story(&project, "hall").chapter, sounds.player["hurting_landing"].clone())
    };
    assert_eq!(build_as(220), (None, "player.falldamage".to_owned()));
    let (chapter, fall) = build_as(251_110);
    let chapter = chapter.unwrap();
    assert_eq!((chapter.on_spawn, chapter.delay, fall.as_str()), (true, 2.5, "player.fallmedium"));
    assert_eq!(Vec::from_iter(chapter.lines.iter().map(|line| &line.text)), ["#Test_One", "Dawn"]);
}

#[test]
fn a_real_map_has_its_scenes_and_its_ways_out() {
    let Some(corpus) = mapgen::corpus() else { return };
    let (scratch, map) = (Scratch::new(), "games/dishonourable-discharge/maps/facility02.bsp");
    scratch.json(&["build", corpus.join(map).to_str().unwrap(), "--out", "out"]).succeeded();
    let mut bundle = scratch.bundle("out/facility02.src2mc");
    let story: Story = bundle.optional("facility02").unwrap().unwrap();
    assert_eq!(story.scenes.len(), 5);
    let next = Vec::from_iter(story.level_changes.iter().map(|change| &change.map));
    assert_eq!(next, ["facility01", "facility03"]);
}
