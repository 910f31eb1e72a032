//! Each prop's collision, cell by cell and apart from the world's.

mod colliders;
mod figure;
mod ration;

use formats::bundle::{BlockKind, Bounds, Cell, Hull, PropCollision, SolidPose, SolidProp};
use glam::DVec3;
use rayon::prelude::*;

pub use self::colliders::{Collider, Needs, colliders};
pub use self::figure::{Figure, Frame};

use self::figure::{Form, Posed};
use super::roots::{Claims, Home};
use crate::geometry::collision::{Cast, Shapes};
use crate::geometry::space::{box_around, widen};

/// How many cells props may reach past what the map draws and past the props' origins.
const SURROUNDINGS: i32 = 16;

/// What a map's props collide as, and the room that they take.
#[derive(Debug, Default)]
pub struct Collided {
    /// The table, but for its list of hulls.
    pub table: PropCollision,
    /// What the table's hulls are, in order.
    pub hulls: Vec<HullSource>,
    /// The roots and carriers that the props need.
    pub claims: Claims,
    /// The cells that the props are drawn or collide in.
    pub bounds: Option<Bounds>,
    /// The IDs of the props that are too large or intricate to be given collision.
    pub refused: Vec<String>,
}

/// Where one of the table's hulls comes from.
#[derive(Debug)]
pub enum HullSource {
    /// The PHY of the model with this index.
    Model(usize),
    /// A model's box.
    Box(Hull),
}

/// Rounds each prop outward to sixteenths. A model that cannot be used has no figure, and its
/// props are left out. `drawn` is the box of the cells that hold the map's fragments.
pub fn collide(props: &[Collider], figures: &[Option<Figure>], drawn: Option<Bounds>) -> Collided {
    let posed: Vec<_> = figures.par_iter().map(|one| one.as_ref().map(Posed::new)).collect();
    let props = props.iter().filter_map(|prop| Some((prop, posed[prop.model as usize].as_ref()?)));
    let props: Vec<_> = props.collect();
    let origins = props.iter().map(|(prop, _)| Bounds::of(cell_of(prop.transform().translation)));
    let Some(near) = origins.chain(drawn).reduce(Bounds::union) else { return Collided::default() };
    let limit = near.grown(SURROUNDINGS);

    let mut tally = Tally { hull_numbers: vec![[None; 2]; figures.len()], ..Tally::default() };
    for (&(prop, posed), casts) in props.iter().zip(ration::cast_all(&props, limit)) {
        tally.add_home(prop, posed, limit);
        match casts {
            Some(casts) => tally.add_collision(prop, posed, casts),
            None => tally.all.refused.push(prop.id.clone()),
        }
    }
    tally.all.table.shapes = tally.shapes.into_list();
    tally.all
}

fn cell_of(point: DVec3) -> Cell {
    point.floor().as_ivec3().into()
}

/// Gathers the results of one prop after another.
#[derive(Default)]
struct Tally {
    all: Collided,
    shapes: Shapes,
    /// For each model, the numbers that its hull and its box have been given.
    hull_numbers: Vec<[Option<u32>; 2]>,
}

impl Tally {
    fn add_home(&mut self, prop: &Collider, posed: &Posed, limit: Bounds) {
        let (transform, ends) = (prop.transform(), posed.drawn_box(prop).map(widen));
        let corner = |at: usize| DVec3::from([0, 1, 2].map(|axis| ends[at >> axis & 1][axis]));
        let corners = (0..8).map(|at| transform.transform_point3(corner(at)));
        let [least, greatest] = [limit.min, limit.max].map(|end| DVec3::from(end.map(f64::from)));
        let placed = box_around(corners).unwrap_or_default();
        let [min, max] = placed.map(|end| end.max(least).min(greatest));
        let bounds = Bounds { min: cell_of(min), max: cell_of((max.ceil() - 1.0).max(min)) };
        self.include(bounds);
        if !prop.rides {
            let middle = cell_of(min.midpoint(max));
            self.all.claims.homes.push(Home { id: prop.id.clone(), bounds, middle });
        }
    }

    fn add_collision(&mut self, prop: &Collider, posed: &Posed, casts: Vec<(Vec<u32>, Cast)>) {
        let poses = casts.into_iter().map(|(sequences, cast)| {
            let cells = cast.cells().map(|(cell, boxes)| {
                self.include(Bounds::of(cell));
                if !prop.rides {
                    self.all.claims.solid.insert(cell, BlockKind::Carrier);
                }
                (cell, self.shapes.number(boxes.to_vec()))
            });
            SolidPose { sequences, cells: cells.collect() }
        });
        let poses: Vec<_> = poses.collect();
        if poses.iter().any(|pose| !pose.cells.is_empty()) {
            let (id, hull) = (prop.id.clone(), self.hull_number(prop, posed));
            self.all.table.props.push(SolidProp { id, rides: prop.rides, hull, poses });
        }
    }

    fn hull_number(&mut self, prop: &Collider, posed: &Posed) -> Option<u32> {
        let (model, hulls) = (prop.model as usize, &mut self.all.hulls);
        let own_box = match posed.form(prop)? {
            Form::Hull(_) => None,
            Form::Box(hull) => Some(hull),
            Form::Mesh(_) => return None,
        };
        Some(*self.hull_numbers[model][usize::from(own_box.is_some())].get_or_insert_with(|| {
            hulls.push(own_box.cloned().map_or(HullSource::Model(model), HullSource::Box));
            hulls.len() as u32 - 1
        }))
    }

    fn include(&mut self, bounds: Bounds) {
        self.all.bounds = Some(self.all.bounds.map_or(bounds, |known| known.union(bounds)));
    }
}
