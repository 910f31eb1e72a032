//! Hostile names in maps, archives and projects, with sentinels where they point.

use mapgen::{Brush, Entity, Map, StaticProp, Vmt, VpkEntry, ZipMethod};

use crate::campaign::{assert_same_files, assert_says, room, texture};
use crate::content::gma;
use crate::harness::Scratch;

const UNFIT: [&str; 12] = [
    "con",
    "NUL.txt",
    "Aux .x",
    "com1",
    "LPT\u{b9}",
    "conin$",
    "a.",
    "a ",
    "..",
    "c:a",
    "a:stream",
    "a|b",
];

/// Ways to name `outside/secret` from the game beside it, and names that Windows gives a meaning.
fn escapes(scratch: &Scratch) -> Vec<String> {
    let absolute = scratch.path("outside/secret").display().to_string().replace('\\', "/");
    let fixed = [
        "../outside/secret",
        "../../outside/secret",
        r"..\..\outside\secret",
        "test/../../../outside/secret",
        ".. /.. /outside/secret",
        ".../outside/secret",
        "../../outside/secret:stream",
        "con",
        "nul.txt",
    ];
    let prefixed = ["", "c:", "//?/", "//localhost/c$"].map(|prefix| format!("{prefix}{absolute}"));
    fixed.map(String::from).into_iter().chain(prefixed).collect()
}

fn write_sentinels(scratch: &Scratch) {
    scratch.write("outside/secret.vmt", Vmt::lightmapped("test/wall").to_string());
    scratch.write("outside/secret.vtf", texture(77));
    scratch.write("outside/secret.bsp", room(64).to_bsp());
    for extension in ["mdl", "wav", "nut", "vcd", "raw", "txt", "pcf"] {
        scratch.write(&format!("outside/secret.{extension}"), "sentinel");
    }
}

/// Makes `map` ask for `name` as every kind of asset, directly and through other files.
fn ask_for(map: &mut Map, number: usize, name: &str) {
    let [textured, patched] = ["textured", "patched"].map(|kind| format!("{kind}{number}"));
    map.pack(&format!("materials/{textured}.vmt"), Vmt::lightmapped(name));
    map.pack(&format!("materials/{patched}.vmt"), format!("patch {{ include \"{name}.vmt\" }}"));
    for (row, material) in [name, &textured, &patched].into_iter().enumerate() {
        let (x, y) = (number as i32 * 8 - 60, row as i32 * 8 + 24);
        map.add(Brush::cuboid([x, y, 0], [x + 4, y + 4, 4], material).detail());
    }
    for (class, key, extension) in [
        ("prop_dynamic", "model", ".mdl"),
        ("ambient_generic", "message", ".wav"),
        ("logic_script", "vscripts", ".nut"),
        ("logic_choreographed_scene", "scenefile", ".vcd"),
        ("color_correction", "filename", ".raw"),
    ] {
        map.spawn(Entity::point(class, [0, 0, 8]).with(key, format!("{name}{extension}")));
    }
    map.static_props.push(StaticProp::new(&format!("{name}.mdl"), [0, 0, 8]));
    let volume = Brush::cuboid([0, 0, 0], [8, 8, 8], "tools/toolstrigger");
    map.spawn(Entity::solid("trigger_changelevel", [volume]).with("map", name));
}

#[test]
fn no_name_in_a_map_reaches_a_file_outside_the_game() {
    let (scratch, mut map) = (Scratch::new(), room(64));
    let names = escapes(&scratch);
    names.iter().enumerate().for_each(|(number, name)| ask_for(&mut map, number, name));
    scratch.write("game/maps/hostile.bsp", map.to_bsp());
    // With these folders there, the system itself would follow each `..`.
    for folder in ["materials/test", "models", "sound", "scripts/vscripts"] {
        scratch.write(&format!("game/{folder}/readme.txt"), "");
    }
    let build = |out| scratch.json(&["build", "game", "--out", out]).succeeded().codes();
    let without = build("without");
    assert!(without.iter().filter(|code| *code == "missing_asset").count() > names.len());

    write_sentinels(&scratch);
    assert_eq!(build("with"), without);
    assert_same_files(&scratch.outputs("with"), &scratch.outputs("without"), "with sentinels");
    scratch.json(&["init", "new", "--game", "game", "--map", "hostile"]).succeeded();
    assert!(!String::from_utf8(scratch.read("new/src2mcc.toml")).unwrap().contains("secret"));
}

#[test]
fn no_entry_of_an_archive_is_written_anywhere_or_names_an_entry_of_the_bundle() {
    let scratch = Scratch::new();
    write_sentinels(&scratch);
    let (mut map, mut files) = (room(64), Vec::new());
    for (number, name) in escapes(&scratch).iter().enumerate() {
        ask_for(&mut map, number, name);
        for path in [format!("{name}.vtf"), format!("materials/{name}.vtf")] {
            map.pack(&path, texture(1));
            files.push((path, texture(1)));
        }
    }
    files.push(("../../outside/secret.bsp".to_owned(), map.to_bsp()));
    let entries: Vec<_> = files.iter().map(|(path, bytes)| VpkEntry::new(path, &**bytes)).collect();
    scratch.write_all(mapgen::vpk("pack", 2, &entries));
    scratch.write("pack.zip", mapgen::zip(&files, ZipMethod::Stored));
    scratch.write("pack.gma", gma(&files));
    let before = scratch.outputs("");
    for archive in ["pack.zip", "pack.gma", "pack_dir.vpk"] {
        scratch.json(&["build", archive]).succeeded();
        let mut after = scratch.outputs("");
        after.retain(|name, _| !name.starts_with("out/"));
        assert_same_files(&after, &before, archive);
        let written = Vec::from_iter(scratch.outputs("out").into_keys());
        assert_eq!(written, ["schematics/secret.schem", "secret.src2mc"]);
        let bundle = std::io::Cursor::new(scratch.read("out/secret.src2mc"));
        let mut bundle = zip::ZipArchive::new(bundle).unwrap();
        for index in 0..bundle.len() {
            let name =
                String::from_utf8(bundle.by_index(index).unwrap().name_raw().into()).unwrap();
            assert!(!["..", ":", "\\", "outside"].iter().any(|part| name.contains(part)), "{name}");
        }
    }
}

#[test]
fn a_name_that_is_no_file_name_everywhere_is_refused() {
    let (scratch, map) = (Scratch::new(), room(64).to_bsp());
    for name in UNFIT {
        scratch
            .write("a.zip", mapgen::zip(&[(format!("maps/{name}.bsp"), &map)], ZipMethod::Stored));
        scratch.refuses(&["a.zip"], "invalid_name");
    }
    scratch.write("maps/a.bsp", map);
    let remote = format!("url = 'http://127.0.0.1/a', length = 1, sha256 = '{:064}'", 0);
    for name in UNFIT.into_iter().chain(["../a", r"..\a", "/a", r"\\server\share", ""]) {
        for line in
            [format!("name = '{name}'"), format!("maps = [{{ {remote}, name = '{name}' }}]")]
        {
            scratch.write("src2mcc.toml", format!("[campaign]\n{line}\n"));
            scratch.refuses(&[], "invalid_name");
        }
    }
}

#[test]
fn two_maps_of_one_name_in_an_archive_are_both_named() {
    let (scratch, maps) = (Scratch::new(), [64, 96].map(|reach| room(reach).to_bsp()));
    for (paths, named) in [
        (["maps/one/Arena.bsp", "maps/two/ARENA.bsp"], ["one/arena.bsp", "two/arena.bsp"]),
        (["v1/arena.bsp", "v2/arena.bsp"], ["maps/arena.bsp", "v1/arena.bsp"]),
        (["maps/Arena.bsp", "maps/ARENA.bsp"], ["zip/maps/arena.bsp", "(another entry)"]),
    ] {
        let files: Vec<_> = paths.into_iter().zip(&maps).collect();
        scratch.write("a.zip", mapgen::zip(&files, ZipMethod::Stored));
        let error = scratch.refuses(&["a.zip"], "duplicate_map");
        named.iter().for_each(|file| assert_says(&error["message"], file));
    }
    let copies = [("v1/arena.bsp", &maps[0]), ("v2/arena.bsp", &maps[0])];
    scratch.write("a.zip", mapgen::zip(&copies, ZipMethod::Stored));
    scratch.json(&["build", "a.zip"]).succeeded();
}

#[test]
fn two_maps_whose_previews_have_one_name_are_refused() {
    let scratch = Scratch::new();
    ["a", "a.overview"]
        .iter()
        .for_each(|name| scratch.write(&format!("maps/{name}.bsp"), room(64).to_bsp()));
    assert_says(
        &scratch.refuses(&["--preview"], "duplicate_map")["message"],
        "`a` and `a.overview`",
    );
}

#[test]
fn a_verbatim_path_of_windows_means_the_plain_one() {
    let error =
        Scratch::campaign().json(&["clean", r"\\?\C:\src2mcc absent"]).failed_with("no_project");
    assert_eq!(error["path"], r"C:\src2mcc absent");
}
