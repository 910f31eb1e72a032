//! Reading and verifying.

use std::io::Cursor;

use formats::bundle::*;
use src2mcc_emit::{Bundle, BundleError, BundleSummary, Entry, FragmentArea, tables};

use crate::fixture::{MAP, Map, plain, textured, with_manifest, zip};

/// A map with something in every table.
fn sample() -> Map {
    let mut map = Map::default();
    let texture = map.texture(32, 2, |_, [x, y]| [x as u8, y as u8, 0, 255]);
    let floor = |width: f32| [[width, 0.0, 0.0], [0.0, 0.0, 1.0]];
    map.face([14.0, 0.5, 0.0], floor(4.0), 1.0, textured(&[texture]));
    map.light([[255, 255, 255, 128]; 2]);
    map.face(
        [0.0, 2.0, 0.0],
        floor(2.0),
        1.0,
        Material { status: MaterialStatus::Missing, ..plain([1.0; 3]) },
    );
    map.face([0.0, 3.0, 0.0], floor(1.0), 1.0, plain([1.0; 3]));
    (map.faces.faces[1].displacement, map.faces.faces[2].model) = (true, 1);
    map.fragments.values_mut().next().unwrap().fragments[0].owner = Owner::Down;
    map.cells.insert([14, -1, 0], BlockKind::Surface);
    map.cells.insert([0, 0, 0], BlockKind::Carrier);
    map.cells.insert([1, 0, 0], BlockKind::Carrier);
    let shapes = vec![vec![CollisionBox { min: [0; 3], max: [16, 8, 16] }]];
    map.collision
        .push((SectionPos([0; 3]), CollisionSection { shapes, blocks: vec![(0, 0), (1, 0)] }));
    let keyvalues = vec![("classname".into(), "worldspawn".into())];
    map.entities.entities.push(EntityRecord { keyvalues, ..Default::default() });
    map
}

fn verify(bytes: Vec<u8>) -> Result<BundleSummary, BundleError> {
    Bundle::new(Cursor::new(bytes))?.verify()
}

fn replace(entries: &mut Vec<Entry>, entry: Entry) {
    entries.retain(|other| other.info.path != entry.info.path);
    entries.push(entry);
}

#[track_caller]
fn assert_damaged(entries: Vec<Entry>, entry_part: &str, fault: &str) {
    match verify(zip(entries)) {
        Err(BundleError::Damaged { entry, cause }) => {
            assert!(
                entry.contains(entry_part) && cause.message.contains(fault),
                "{entry}: {cause}"
            );
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn tables_come_back_as_they_went_in() {
    let map = sample();
    let mut bundle = Bundle::new(Cursor::new(zip(with_manifest(map.entries())))).unwrap();
    assert_eq!(bundle.map_info(MAP).unwrap(), map.info());
    assert_eq!(bundle.cells(MAP).unwrap(), map.cells);
    assert_eq!(bundle.fragments(MAP).unwrap(), Vec::from_iter(map.fragments));
    assert_eq!(bundle.collision(MAP).unwrap(), map.collision);
    assert_eq!(bundle.faces(MAP).unwrap(), map.faces);
    assert_eq!(bundle.light(MAP).unwrap(), map.light);
    assert_eq!(bundle.materials(MAP).unwrap(), map.materials);
    assert_eq!(bundle.pages(MAP).unwrap(), map.layout);
    assert_eq!(bundle.entities(MAP).unwrap(), map.entities);
    assert!(
        matches!(bundle.cells("other"), Err(BundleError::NoSuchMap { maps, .. }) if maps == [MAP])
    );
}

#[test]
fn the_summary_counts_everything() {
    let summary = verify(zip(with_manifest(sample().entries()))).unwrap();
    let map = &summary.maps[0];
    assert_eq!(map.fragment_area, FragmentArea { world: 4.0, terrain: 2.0, brush_entities: 1.0 });
    assert_eq!((map.blocks.surface, map.blocks.carrier, map.sections, map.fragments), (1, 2, 3, 7));
    assert_eq!((map.faces, map.materials, map.missing_materials, map.textures), (3, 3, 1, 1));
    assert_eq!(
        (map.pages, map.light_pages, map.collision_boxes, map.collision_shapes),
        (2, 1, 2, 1)
    );
    let kinds = ["index", "textures", "light_pages", "cells", "entities"];
    assert_eq!(kinds.map(|kind| summary.bytes[kind].entries), [3, 2, 1, 1, 1]);
}

#[test]
fn a_broken_reference_names_its_entry() {
    #[track_caller]
    fn check(entry: &str, fault: &str, spoil: fn(&mut Map)) {
        let mut map = sample();
        spoil(&mut map);
        assert_damaged(with_manifest(map.entries()), entry, fault);
    }
    check("faces.bin", "each patch", |map| drop(map.faces.patch_faces.pop_last()));
    check("faces.bin", "material 3", |map| map.faces.faces[0].material = 3);
    check("light.bin", "4 rows for 3 faces", |map| map.light.faces.push(None));
    check("pages.json", "each region", |map| map.layout.placements[0].truncate(1));
    check("pages.json", "past its page", |map| map.layout.placements[0][0].x = 48);
    check("pages.json", "overlaps", |map| map.layout.placements[0][1].page = 0);
    check("pages.json", "limit", |map| map.layout.pages.extend([[4096; 2]; 64]));
    check("fragments.bin", "[14, -1, 0]", |map| map.cells.sections.clear());
    check("collision.bin", "[2, 0, 0]", |map| map.collision[0].1.blocks.push((2, 0)));
    check("map.json", "[100, 0, 0]", |map| map.cells.insert([100, 0, 0], BlockKind::Carrier));
    check("textures/", "not in the manifest", |map| drop(map.images.remove(0)));
    check("light/0.png", "4x1, not 5x1", |map| map.light.pages[0][0] = 5);
    check("light/0.png", "4x1, not 48x96", |map| {
        map.materials.textures[0].regions[0].image.clone_from(&map.images[2].info.path);
    });
}

#[test]
fn the_zip_must_match_the_manifest() {
    let changed = |change: &dyn Fn(&mut Vec<Entry>)| {
        let mut entries = with_manifest(sample().entries());
        change(&mut entries);
        entries
    };
    let cells = sample().entries().remove(2);
    let forged = |size| Entry::stored(&cells.info.path, vec![0; size]);
    assert_damaged(
        changed(&|all| all.push(Entry::stored("x", vec![]))),
        "x",
        "not in the manifest",
    );
    assert_damaged(changed(&|all| drop(all.remove(2))), "cells.bin", "not in the ZIP");
    assert_damaged(changed(&|all| all[2] = forged(1)), "cells.bin", "manifest says");
    assert_damaged(changed(&|all| all[2] = forged(cells.packed.len())), "cells.bin", "SHA-256");
    assert_damaged(changed(&|all| all[1].info.size = 1 << 30), "map.json", "limit");
}

#[test]
fn newer_formats_are_told_from_damage() {
    let with_table = |name: &str, required| {
        let (mut entries, mut info) = (sample().entries(), sample().info());
        info.tables
            .insert(name.into(), Table { path: "maps/room/new".into(), version: 2, required });
        replace(&mut entries, tables::map_info(&info).unwrap());
        entries.push(Entry::stored("maps/room/new", vec![1]));
        verify(zip(with_manifest(entries)))
    };
    assert_eq!(with_table("new", false).unwrap().bytes["new"].size, 1);
    assert!(matches!(with_table("new", true), Err(BundleError::Unsupported { .. })));
    assert!(matches!(with_table("cells", true), Err(BundleError::Unsupported { .. })));
    let future = Entry::deflated(tables::MANIFEST, br#"{"format_version":2}"#);
    assert!(matches!(verify(zip(vec![future])), Err(BundleError::Unsupported { .. })));
    assert!(matches!(verify(zip(sample().entries())), Err(BundleError::NotABundle(_))));
    assert!(matches!(verify(b"VBSP".into()), Err(BundleError::NotABundle(_))));
}

#[test]
fn no_changed_byte_changes_what_is_read() {
    let bytes = zip(with_manifest(sample().entries()));
    let sound = verify(bytes.clone()).unwrap();
    for at in (0..bytes.len()).step_by(7) {
        let mut changed = bytes.clone();
        changed[at] ^= 0x81;
        // Times, modes and the like carry no meaning.
        assert!(verify(changed).map_or(true, |summary| summary.maps == sound.maps), "byte {at}");
    }
}
