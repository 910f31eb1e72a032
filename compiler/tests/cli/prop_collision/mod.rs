//! What props collide as, and where their roots and carriers go.

use std::collections::{BTreeMap, BTreeSet};

use emit::preview::{Camera, Options, Scene, View};
use formats::bundle::{BlockKind, Cell, Cells, PropCollision, PropRoots, SolidPose, SolidProp};
use mapgen::{BspOptions, DVec3, Entity, Phy, StaticProp, StudioModel, Vmt};

use crate::campaign::{BUNDLE, HALL, assert_same_files, assert_says, room};
use crate::harness::Scratch;

mod corpus;
mod poses;
mod rounding;

const CRATE: &str = "models/crate";
const CRATE_PHY: &str = "models/crate.phy";
/// Lopsided on every axis, and off the grid.
const HULL: [DVec3; 2] = [DVec3::new(-3.0, 0.0, 0.0), DVec3::new(40.0, 21.0, 10.0)];

/// A sixteenth of a block, by its least corner in the map.
type Voxel = [i32; 3];

/// It is drawn as a sheet of 2 by 1 blocks, 8 units up.
fn model() -> StudioModel {
    StudioModel {
        bodies: vec![DVec3::new(64.0, 32.0, 8.0)],
        directories: vec!["models".into()],
        skins: vec!["crate".into()],
        ..StudioModel::default()
    }
}

fn prop(id: u32, origin: [i32; 3]) -> Entity {
    let prop = Entity::point("prop_dynamic", origin).with("model", "models/crate.mdl");
    prop.with("hammerid", id).with("solid", 6)
}

fn hall(props: impl IntoIterator<Item = Entity>) -> mapgen::Map {
    let mut map = room(128);
    map.entities.extend(props);
    map
}

fn project(hull: Option<Phy>, props: impl IntoIterator<Item = Entity>) -> Scratch {
    let project = Scratch::campaign();
    project.write_all(model().files(CRATE));
    project.write_all(Vec::from_iter(hull.map(|hull| hull.file(CRATE))));
    project.write("materials/models/crate.vmt", Vmt::lightmapped("test/wall").to_string());
    project.write(HALL, hall(props).to_bsp());
    project
}

fn crates(props: impl IntoIterator<Item = Entity>) -> Scratch {
    project(Some(Phy::rigid([HULL])), props)
}

/// The hall's tables.
struct Built {
    collision: PropCollision,
    roots: BTreeMap<String, Cell>,
    cells: Cells,
}

impl Built {
    /// Builds without a warning.
    #[track_caller]
    fn new(project: &Scratch) -> Self {
        assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
        Self::read(project)
    }

    fn read(project: &Scratch) -> Self {
        let mut bundle = project.bundle(BUNDLE);
        bundle.verify().unwrap();
        let roots: PropRoots = bundle.optional("hall").unwrap().unwrap_or_default();
        Self {
            collision: bundle.optional("hall").unwrap().unwrap_or_default(),
            roots: roots.roots.into_iter().collect(),
            cells: bundle.cells("hall").unwrap(),
        }
    }

    #[track_caller]
    fn prop(&self, id: &str) -> &SolidProp {
        self.collision.props.iter().find(|prop| prop.id == id).expect(id)
    }

    /// The least and greatest corner of a still prop, which must be one full box.
    #[track_caller]
    fn cuboid(&self, id: &str) -> [Voxel; 2] {
        let all = voxels(&self.collision, &self.prop(id).poses[0]);
        let (min, max) = (*all.first().unwrap(), all.last().unwrap().map(|at| at + 1));
        assert!(all.iter().copied().eq(between(min, max)), "{id} is no box");
        [min, max]
    }
}

fn between(min: Voxel, max: Voxel) -> impl Iterator<Item = Voxel> {
    let along = move |axis: usize| min[axis]..max[axis];
    along(0).flat_map(move |x| along(1).flat_map(move |y| along(2).map(move |z| [x, y, z])))
}

fn voxels(table: &PropCollision, pose: &SolidPose) -> BTreeSet<Voxel> {
    let mut all = BTreeSet::new();
    for &(cell, shape) in &pose.cells {
        let placed = |end: [i8; 3]| [0, 1, 2].map(|axis| 16 * cell[axis] + i32::from(end[axis]));
        for part in &table.shapes[shape as usize] {
            let is_new = between(placed(part.min), placed(part.max)).all(|at| all.insert(at));
            assert!(is_new, "boxes overlap in {cell:?}");
        }
    }
    all
}

#[test]
fn solid_chooses_the_hull_the_box_or_nothing() {
    let at = [0, 0, 32];
    let loose = Entity::point("prop_physics", at).with("model", "models/crate.mdl");
    let props = [
        prop(1, at),
        prop(2, at).with("solid", 2),
        prop(3, at).with("solid", 0),
        loose.with("hammerid", 4).angles([0, 90, 0]),
        prop(5, at).with("modelscale", 2),
    ];
    let project = crates(props);
    let boxes = vec![[DVec3::new(0.0, -8.0, 0.0), DVec3::new(16.0, 8.0, 64.0)]];
    project.write_all(StudioModel { boxes, ..model() }.files(CRATE));
    let built = Built::new(&project);
    assert_eq!(built.cuboid("h1"), [[-2, 16, -11], [20, 21, 0]]);
    assert_eq!(built.cuboid("h2"), [[0, 16, -16], [32, 48, 4]]);
    assert_eq!(built.cuboid("h4"), [[-11, 16, -20], [0, 21, 2]]);
    assert_eq!(built.cuboid("h5"), [[-3, 16, -21], [40, 26, 0]]);
    assert_eq!((built.collision.props.len(), built.roots.len()), (4, 5));

    let pieces = |id: &str| {
        let path = &built.collision.hulls[built.prop(id).hull.unwrap() as usize];
        project.bundle(BUNDLE).hull(path).unwrap().pieces
    };
    assert_eq!(pieces("h1"), pieces("h5"));
    assert_eq!(pieces("h2")[0].planes.len(), 6);
    assert!(pieces("h2")[0].planes.contains(&[0.0, 1.0, 0.0, 2.0]));
    let csv = project.run(&["check", "--details", "--format", "csv"]).succeeded().stdout;
    assert!(csv.contains("hall,handled,feature,4,prop collision\n"), "{csv}");
}

#[test]
fn a_static_prop_is_stretched_along_its_own_axes() {
    let (project, mut map) = (crates([]), hall([]));
    let (angles, scale) = (DVec3::new(0.0, 90.0, 0.0), DVec3::new(2.0, 1.0, 3.0));
    let plain = StaticProp::new("models/crate.mdl", [0, 0, 32]);
    map.static_props.push(StaticProp { angles, scale, ..plain });
    let options = BspOptions { static_prop_version: Some(13), ..BspOptions::default() };
    project.write(HALL, map.compile().write(&options));
    let built = Built::new(&project);
    assert_eq!(built.cuboid(&built.collision.props[0].id), [[-11, 16, -40], [0, 31, 3]]);
}

#[test]
fn without_a_sound_hull_a_prop_collides_as_a_sheet_behind_its_mesh() {
    const SHEET: [Voxel; 2] = [[0, 19, -16], [32, 20, 0]];
    let project = project(None, [prop(1, [0, 0, 32])]);
    let built = Built::new(&project);
    assert_eq!((built.cuboid("h1"), built.prop("h1").hull), (SHEET, None));

    project.write(CRATE_PHY, &Phy::rigid([HULL]).file(CRATE).1[..200]);
    let run = project.json(&["build"]).succeeded();
    assert_eq!(run.codes(), ["unreadable_asset"]);
    assert_says(&run.messages("diagnostic")[0]["path"], CRATE_PHY);
    assert_eq!(Built::read(&project).cuboid("h1"), SHEET);
}

#[test]
fn props_add_roots_and_carriers_and_leave_the_world_as_it_is() {
    let sunk = prop(2, [-64, 0, 8]).angles([0, 0, 180]).with("modelscale", 2);
    let (bare, vast) = (crates([]), prop(3, [120, 0, 96]).with("solid", 0).with("modelscale", 8));
    let project = crates([prop(1, [0, 0, 32]), sunk, vast]);
    let (world, built) = (Built::new(&bare).cells, Built::new(&project));
    let shapes = |project: &Scratch| project.bundle(BUNDLE).collision("hall").unwrap();
    assert_eq!(shapes(&project), shapes(&bare));
    assert!(world.blocks().all(|(cell, kind)| built.cells.get(cell) == Some(kind)));

    assert_eq!([built.roots["h1"], built.roots["h2"]], [[1, 1, -1], [0, 0, 1]]);
    let added = built.cells.blocks().filter(|&(cell, _)| world.get(cell).is_none());
    let carriers = added.filter(|&(_, kind)| kind == BlockKind::Carrier).map(|(cell, _)| cell);
    let above_floor = between([-3, 0, 0], [1, 1, 2]).filter(|&cell| cell != built.roots["h2"]);
    let wanted = above_floor.chain([[-1, 1, -1], [0, 1, -1]]);
    assert_eq!(BTreeSet::from_iter(carriers), BTreeSet::from_iter(wanted));

    let bounds = project.bundle(BUNDLE).map_info("hall").unwrap().bounds.unwrap();
    assert_eq!(bounds.max[..2], [19, 5]);
    let schematic = project.inspected("out/schematics/hall.schem");
    assert_eq!(schematic["blocks"]["src2mc:prop_root"], 3, "{schematic}");
}

#[test]
fn a_rider_collides_where_it_starts_and_has_no_blocks() {
    let lift = mapgen::Brush::cuboid([-64, -64, 0], [-32, -32, 8], "test/wall");
    let lift = Entity::solid("func_door", [lift]).named("lift");
    let rider = prop(1, [0, 0, 32]).with("parentname", "lift");
    let (bare, built) = (Built::new(&crates([lift.clone()])), Built::new(&crates([lift, rider])));
    assert!(built.prop("h1").rides);
    assert_eq!(built.cuboid("h1"), [[-2, 16, -11], [20, 21, 0]]);
    assert!(built.roots.is_empty() && built.cells == bare.cells);
}

#[test]
fn roots_outlast_other_props_and_the_order_of_the_map() {
    let pile = || (1..=40).map(|id| prop(id, [0, 0, 32]));
    let before = Built::new(&crates(pile())).roots;
    assert_eq!([before["h1"], before["h10"], before["h11"]], [[1, 1, -1], [1, 2, -1], [0, 1, -1]]);
    let mut after = Built::new(&crates(pile().rev().chain([prop(0, [-120, 90, 96])]))).roots;
    after.remove("h0").unwrap();
    assert_eq!(after, before);
}

#[test]
fn a_prop_with_no_free_cell_in_reach_fails_its_map_by_name() {
    const CELLS_IN_REACH: u32 = 2109;
    let pile = |count| (0..count).map(|id| prop(10_000 + id, [0, 0, 640]).with("solid", 0));
    let project = crates(pile(CELLS_IN_REACH));
    assert_eq!(Built::new(&project).roots.len(), CELLS_IN_REACH as usize);
    project.write(HALL, hall(pile(CELLS_IN_REACH + 1)).to_bsp());
    assert_says(&project.refuses(&[], "no_room_for_prop")["message"], "prop h12109 ");
}

#[test]
fn a_vast_prop_is_cut_to_the_surroundings_or_refused() {
    let slab = [DVec3::new(-9000.0, -9000.0, 0.0), DVec3::new(9000.0, 9000.0, 2.0)];
    let project = project(Some(Phy::rigid([slab])), [prop(1, [0, 0, 32])]);
    let built = Built::new(&project);
    let cells = &built.prop("h1").poses[0].cells;
    assert_eq!([cells[0].0, cells[cells.len() - 1].0], [[-21, 1, -21], [20, 1, 20]]);
    assert_eq!(built.collision.shapes.len(), 1);

    project.write_all(vec![Phy::rigid([[slab[0], slab[1].with_z(9000.0)]; 200]).file(CRATE)]);
    let run = project.json(&["build"]).succeeded();
    assert_eq!(run.codes(), ["prop_too_large"]);
    assert_says(&run.messages("diagnostic")[0]["message"], "prop h1 ");
    assert_eq!(Built::read(&project).roots.len(), 1);
}

#[test]
fn the_collision_preview_draws_props_in_green() {
    let project = crates([prop(1, [0, 0, 32])]);
    Built::new(&project);
    let scene = Scene::load(&mut project.bundle(BUNDLE), "hall").unwrap();
    let is_green = |x: f32| {
        let eye = Camera { position: [x, 3.0, -0.3], yaw: 0.0, pitch: 89.0, fov_degrees: 2.0 };
        let options = Options { size: [1, 1], collision: true };
        let rgba = scene.render(&View::Camera(eye), &options).rgba;
        rgba[1] > rgba[0].max(rgba[2]).saturating_add(40)
    };
    assert_eq!([is_green(0.5), is_green(2.5)], [true, false]);
}

/// The stages that decide blocks and collision, among those that an edit computes.
fn computed(edit: impl FnOnce(&Scratch)) -> Vec<String> {
    const WATCHED: &str =
        "hull-build prop-collision map-cells block-cells collision-cells schematic";
    let (project, clean) = (crates([prop(1, [0, 0, 32])]), Scratch::new());
    Built::new(&project);
    edit(&project);
    let run = project.json(&["build"]).succeeded();
    project.json(&["build", "--out", clean.path("out").to_str().unwrap()]).succeeded();
    assert_same_files(&project.outputs("out"), &clean.outputs("out"), "against a clean build");
    let stages = run.messages("stage").into_iter();
    let stages = stages.map(|line| line["stage"].as_str().unwrap().to_owned());
    stages.filter(|stage| WATCHED.split(' ').any(|watched| watched == stage)).collect()
}

#[test]
fn an_edit_computes_only_the_collision_that_it_reaches() {
    let of_map = |map: mapgen::Map| computed(|project| project.write(HALL, map.to_bsp()));
    let of_hull = |grown: DVec3| {
        let file = Phy::rigid([[HULL[0], HULL[1] + grown]]).file(CRATE);
        computed(|project| project.write_all(vec![file]))
    };
    let relay = Entity::new("logic_relay").output("OnTrigger", "box", "Kill");
    let painted = prop(1, [0, 0, 32]).named("box").with("rendercolor", "255 0 0");
    assert_eq!(of_map(hall([relay, painted])), [""; 0]);
    assert_eq!(of_map(hall([prop(1, [0, 64, 32])])), ["prop-collision", "map-cells", "schematic"]);
    assert_eq!(of_hull(DVec3::Z * 4.0), ["hull-build", "prop-collision"]);
    assert_eq!(
        of_hull(DVec3::Z * 40.0),
        ["hull-build", "prop-collision", "map-cells", "schematic"]
    );
    let mut furnished = hall([prop(1, [0, 0, 32])]);
    furnished.add(mapgen::Brush::cuboid([-96, -96, 0], [-32, -32, 64], "test/wall"));
    assert_eq!(of_map(furnished), ["block-cells", "collision-cells", "map-cells", "schematic"]);
}
