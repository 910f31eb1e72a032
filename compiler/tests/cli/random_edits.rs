//! Whatever is edited, deleted and restored, `watch`, `build` and a clean build agree.

use mapgen::{Brush, DVec3, Vmt, VpkEntry, vpk};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::campaign::{
    CRATE_VTF, FLOOR_VMT, FLOOR_VTF, HALL, WALL_VMT, WALL_VTF, assert_same_files, hall, room,
    texture,
};
use crate::harness::Scratch;
use crate::watcher::Watcher;

/// Each file that may be edited, with the contents that it may have. None deletes it.
fn choices() -> Vec<(&'static str, Vec<Option<Vec<u8>>>)> {
    let edited = |edit: &dyn Fn(&mut mapgen::Map)| {
        let mut map = hall();
        edit(&mut map);
        Some(map.to_bsp())
    };
    let halls = vec![
        edited(&|_| {}),
        edited(&|map| map.entity_mut("relay").set("targetname", "other")),
        edited(&|map| map.lighting.flat = Some(DVec3::splat(0.3))),
        edited(&|map| _ = map.add(Brush::cuboid([0, 32, 0], [9, 48, 16], "test/wall").detail())),
        edited(&|map| map.packed.retain(|(path, _)| path != CRATE_VTF)),
        None,
    ];
    let wall = || Vmt::lightmapped("test/wall");
    let materials = [wall(), wall().with("$alphatest", 1), Vmt::patch("test/floor")];
    let archive = |shade| {
        let floor = VpkEntry::new(FLOOR_VMT, Vmt::lightmapped("test/floor"));
        Some(vpk("pak01", 2, &[floor, VpkEntry::new(FLOOR_VTF, texture(shade))]).remove(0).1)
    };
    let project = |rest: &str| Some(format!("[campaign]\nname = 'test'\n{rest}").into_bytes());
    vec![
        (HALL, halls),
        ("maps/cave.bsp", vec![Some(room(64).to_bsp()), Some(room(80).to_bsp()), None]),
        (WALL_VMT, materials.map(|one| Some(one.into())).into_iter().chain([None]).collect()),
        (WALL_VTF, vec![Some(texture(10)), Some(texture(11)), Some(b"junk".to_vec()), None]),
        (FLOOR_VTF, vec![Some(texture(20)), Some(texture(10)), None]),
        (CRATE_VTF, vec![Some(texture(31)), None]),
        ("pak01_dir.vpk", vec![archive(20), archive(21), None]),
        ("src2mcc.toml", vec![project(""), project("[build]\nquality = 2"), project("maps = 1")]),
    ]
}

#[test]
fn watch_build_and_clean_build_are_identical_after_every_step() {
    let choices = choices();
    let step = (0..choices.len(), any::<prop::sample::Index>(), any::<bool>());
    let config = Config {
        cases: 4,
        max_shrink_iters: 0,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(2007),
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&prop::collection::vec(step, 25), |steps| {
        let project = Scratch::campaign();
        let watcher = Watcher::settled(&project, &[]);
        project.run(&["build", "--out", "built"]).succeeded();
        let mut last_good = project.outputs("out");
        for (file, content, by_rename) in steps {
            let (name, contents) = &choices[file];
            match content.get(contents) {
                Some(bytes) if by_rename => project.save(name, bytes),
                Some(bytes) => project.write(name, bytes),
                None => drop(std::fs::remove_file(project.path(name))),
            }
            let clean = project.clean_outputs();
            assert_eq!(
                project.run(&["build", "--out", "built"]).code,
                Some(clean.is_none().into())
            );
            let expected = clean.unwrap_or_else(|| last_good.clone());
            assert_same_files(&project.outputs("built"), &expected, name);
            if expected != last_good {
                watcher.rounds_until(|_| project.outputs("out") == expected);
            }
            assert_same_files(&project.outputs("out"), &expected, name);
            last_good = expected;
        }
        Ok(())
    });
    outcome.unwrap();
}
