//! Pictures of finished bundles, and the checks that `inspect` makes of them.

use std::io::Cursor;

use emit::{BundleWriter, Entry, tables};
use formats::bundle::Materials;

use crate::campaign::{BUNDLE, assert_says};
use crate::harness::Scratch;

fn pixels(png: &[u8]) -> Vec<[u8; 4]> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    assert_eq!(reader.output_color_type(), (png::ColorType::Rgba, png::BitDepth::Eight));
    let mut pixels = vec![[0; 4]; reader.output_buffer_size().unwrap() / 4];
    reader.next_frame(pixels.as_flattened_mut()).unwrap();
    pixels
}

fn picture(project: &Scratch, options: &[&str]) -> Vec<[u8; 4]> {
    project
        .run(&[&["preview", "--size", "320x200", "-o", "view.png"], options].concat())
        .succeeded();
    pixels(&project.read("view.png"))
}

fn transparent(pixels: &[[u8; 4]]) -> usize {
    pixels.iter().filter(|pixel| pixel[3] != 255).count()
}

fn built(project: Scratch) -> Scratch {
    project.run(&["build"]).succeeded();
    project
}

/// Looks around from each position: along the grid, where cracks line up, and across it.
fn assert_sealed(project: &Scratch, map: &str, positions: &[&str]) {
    for position in positions {
        for angles in ["0,0", "0,90", "-35,135", "20,203.7", "45,315", "90,0", "-90,45"] {
            let camera = ["--map", map, "--position", position, "--angles", angles, "--fov", "120"];
            assert_eq!(transparent(&picture(project, &camera)), 0, "{camera:?}");
        }
    }
}

#[test]
fn a_sealed_room_has_no_transparent_pixel() {
    let project = built(Scratch::campaign());
    assert_sealed(&project, "hall", &["0,0,64", "-101.3,17.9,99.1", "124,124,124"]);
    let outside = ["--map", "hall", "--position", "400,0,64", "--angles", "0,0"];
    assert_eq!(transparent(&picture(&project, &outside)), 320 * 200);
}

#[test]
fn the_demos_vault_has_no_transparent_pixel() {
    assert_sealed(&built(Scratch::demo()), "demo_vault", &["0,16,64", "-160,200,70", "9,250,130"]);
}

#[test]
fn a_build_draws_each_map_from_its_start_and_from_above() {
    let project = Scratch::campaign();
    project.run(&["build", "--preview"]).succeeded();
    let previews = project.outputs("out/previews");
    let names = ["hall.overview.png", "hall.png", "yard.overview.png", "yard.png"];
    assert_eq!(Vec::from_iter(previews.keys()), names);
    assert_eq!(transparent(&pixels(&previews["hall.png"])), 0);
    let overview = pixels(&previews["hall.overview.png"]);
    assert!((1..overview.len()).contains(&transparent(&overview)));
}

#[test]
fn a_preview_needs_only_the_bundle() {
    let (project, elsewhere) = (built(Scratch::campaign()), Scratch::new());
    elsewhere.write("copy.src2mc", project.read(BUNDLE));
    assert!(picture(&elsewhere, &["copy.src2mc"]) == picture(&project, &[]));
}

#[test]
fn collision_boxes_change_the_picture() {
    let project = built(Scratch::campaign());
    let (plain, boxes) = (picture(&project, &[]), picture(&project, &["--collision"]));
    let changed = plain.iter().zip(&boxes).filter(|(plain, boxed)| plain != boxed).count();
    assert!(changed > plain.len() / 100, "{changed} pixels differ");
}

const MATERIALS: &str = "maps/hall/materials.json";

/// Rewrites the bundle as a sound ZIP with other entries, and returns `inspect`'s complaint.
fn complaint(
    new_manifest: bool,
    tamper: impl FnOnce(&mut Vec<Entry>, Materials),
) -> serde_json::Value {
    let project = built(Scratch::campaign());
    let mut bundle = project.bundle(BUNDLE);
    let listed = bundle.manifest().entries.clone().into_iter();
    let mut entries: Vec<_> = listed
        .map(|entry| Entry::stored(&entry.path, bundle.entry(&entry.path).unwrap()))
        .collect();
    let manifest = |entries: &[Entry]| {
        tables::manifest(&Vec::from_iter(entries.iter().map(|entry| entry.info.clone()))).unwrap()
    };
    let old_manifest = manifest(&entries);
    tamper(&mut entries, bundle.materials("hall").unwrap());
    entries.push(if new_manifest { manifest(&entries) } else { old_manifest });
    entries.sort_by(|a, b| a.info.path.cmp(&b.info.path));

    let mut zip = BundleWriter::new(Vec::new());
    entries.iter().for_each(|entry| zip.add(&entry.info, &entry.packed).unwrap());
    project.write(BUNDLE, zip.finish().unwrap());
    project.json(&["inspect", BUNDLE]).failed_with("invalid_bundle")["message"].take()
}

fn entry<'a>(entries: &'a mut [Entry], path: &str) -> &'a mut Entry {
    entries.iter_mut().find(|entry| entry.info.path == path).unwrap()
}

#[test]
fn inspect_catches_an_entry_that_was_changed_or_added() {
    let changed = complaint(false, |entries, _| {
        let materials = entry(entries, MATERIALS);
        let text = String::from_utf8_lossy(&materials.packed).replace("wall", "ball");
        *materials = Entry::stored(MATERIALS, text.into_bytes());
    });
    [MATERIALS, "SHA-256"].iter().for_each(|words| assert_says(&changed, words));
    let added = complaint(false, |entries, _| entries.push(Entry::stored("extra.txt", vec![1])));
    assert_says(&added, "extra.txt");
}

#[test]
fn inspect_catches_a_broken_reference_behind_good_hashes() {
    let no_tile = complaint(true, |entries, materials| {
        entries.retain(|entry| entry.info.path != materials.textures[0].regions[0].image);
    });
    assert_says(&no_tile, "textures/");
    let no_material = complaint(true, |entries, mut materials| {
        materials.materials.pop();
        *entry(entries, MATERIALS) = tables::materials("hall", &materials).unwrap();
    });
    assert_says(&no_material, "material");
}

#[test]
fn inspect_and_preview_refuse_a_damaged_file() {
    let project = built(Scratch::campaign());
    let good = project.read(BUNDLE);
    let mut flipped = good.clone();
    flipped[good.len() / 2..][..200].iter_mut().for_each(|byte| *byte ^= 1);
    for damaged in [&flipped, &good[..good.len() / 2], &[]] {
        project.write(BUNDLE, damaged);
        project.json(&["inspect", BUNDLE]).failed_with("invalid_bundle");
    }
    project.json(&["preview", BUNDLE]).failed_with("invalid_bundle");
}
