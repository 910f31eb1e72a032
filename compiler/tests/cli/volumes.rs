//! Water, slime and ladders: which cells are marked.

use formats::bundle::{Bounds, Liquid, MoverShapes, Volumes, WholeTable};
use mapgen::{Brush, Contents, Entity, Map};

use crate::campaign::{BUNDLE, HALL, assert_says, room};
use crate::harness::Scratch;

fn built(edit: impl FnOnce(&mut Map) -> &mut Map) -> Scratch {
    let project = Scratch::campaign();
    project.write(HALL, edit(&mut room(128)).to_bsp());
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    project
}

fn volumes(project: &Scratch) -> Volumes {
    project.bundle(BUNDLE).optional("hall").unwrap().unwrap_or_default()
}

/// Water one and three quarter blocks deep, on 2 by 2 cells.
fn pool() -> Brush {
    Brush::pool([32, 32, 0], [96, 96, 56], "test/wall")
}

const POOL: Option<Bounds> = Some(Bounds { min: [1, 0, -3], max: [2, 1, -2] });

#[test]
fn a_pool_has_its_height_and_a_surface_on_each_side() {
    for (contents, liquid) in [(Contents::Water, Liquid::Water), (Contents::Slime, Liquid::Slime)] {
        let project = built(|map| map.add(pool().filled(contents)));
        let found = volumes(&project);
        let column = [0, 1, 2].map(|y| found.get([1, y, -2]).liquid);
        assert_eq!(column, [Some((liquid, 16)), Some((liquid, 12)), None]);
        assert_eq!((found.bounds(), found.count(|cell| cell.liquid.is_some())), (POOL, 8));

        let mut facing = Vec::new();
        for (position, section) in project.bundle(BUNDLE).fragments("hall").unwrap() {
            let there = section.fragments.iter().filter(|it| position.cell(it.cell) == [1, 1, -2]);
            facing.extend(there.map(|it| section.patches[it.patch as usize].normal[1]));
        }
        facing.sort_by(f32::total_cmp);
        assert_eq!(facing, [-1.0, 1.0]);
    }
}

#[test]
fn water_that_the_logic_raises_belongs_to_its_mover() {
    let water = Entity::solid("func_water_analog", [pool()]).named("water");
    assert_eq!(volumes(&built(|map| map.spawn(water.clone()))).bounds(), POOL);

    let raise = Entity::new("logic_auto").output("OnMapSpawn", "water", "Open");
    let project = built(|map| map.spawn(water).spawn(raise));
    let MoverShapes { shapes } = project.bundle(BUNDLE).optional("hall").unwrap().unwrap();
    assert_eq!((volumes(&project).bounds(), shapes[0].volumes.bounds()), (None, POOL));
    assert!(shapes[0].collision.is_empty());
}

#[test]
fn every_kind_of_ladder_marks_the_cells_that_a_climber_stands_in() {
    let (from, to) = ([64, 44, 0], [66, 52, 96]);
    let keys = ["mins.x", "mins.y", "mins.z", "maxs.x", "maxs.y", "maxs.z"];
    let corners = keys.into_iter().zip([from, to].concat());
    let boxed = corners.fold(Entity::new("info_ladder"), |ladder, (key, at)| ladder.with(key, at));
    let solid = Entity::solid("func_ladder", [Brush::cuboid(from, to, "tools/toolsnodraw")]);
    let marked = |edit: &dyn Fn(&mut Map) -> &mut Map| {
        let found = volumes(&built(edit));
        assert_eq!(found.count(|cell| cell.ladder) as u64, found.bounds().unwrap().volume());
        found.bounds().unwrap()
    };
    let both_sides = Bounds { min: [1, 0, -2], max: [2, 2, -2] };
    assert_eq!(marked(&|map| map.add(Brush::ladder(from, to))), both_sides);
    assert_eq!(marked(&|map| map.spawn(boxed.clone())), both_sides);
    assert_eq!(marked(&|map| map.spawn(solid.clone())), both_sides);
    assert_eq!(
        marked(&|map| map.spawn(Entity::ladder([64, 64, 0], [64, 64, 96]))),
        Bounds { min: [1, 0, -3], max: [2, 2, -2] }
    );
}

#[test]
fn an_absurd_ladder_is_a_warning_and_a_damaged_table_is_refused() {
    let (project, mut map) = (Scratch::campaign(), room(128));
    map.add(pool()).spawn(Entity::ladder([0, 0, 0], [0, 0, 64]).with("point1", "0 0 1e30"));
    project.write(HALL, map.to_bsp());
    assert_says(
        &project.json(&["build"]).succeeded().messages("diagnostic")[0]["message"],
        "ladder",
    );
    assert_eq!(project.inspected(BUNDLE)["maps"][0]["parts"]["volumes"]["water_cells"], 8);

    let mut bytes = volumes(&project).encode().unwrap();
    *bytes.iter_mut().rfind(|byte| **byte == 12).unwrap() = 17;
    assert!(Volumes::decode(&bytes).unwrap_err().to_string().contains("height"));
}

#[test]
fn a_real_ladder_is_marked_from_end_to_end() {
    let Some(corpus) = mapgen::corpus() else { return };
    let (scratch, source) = (Scratch::new(), corpus.join("maps/gbt/gbt_field_v3.bsp"));
    scratch.json(&["build", source.to_str().unwrap(), "--out", "out"]).succeeded();
    let mut bundle = scratch.bundle("out/gbt_field_v3.src2mc");
    let found: Volumes = bundle.optional("gbt_field_v3").unwrap().unwrap();
    // One of its ladders runs from 480 -4364 23.8 up to 680.2.
    let climbs = (-1..24).filter(|&y| found.get([15, y, 136]).ladder);
    assert!(climbs.eq(0..=21));
}
