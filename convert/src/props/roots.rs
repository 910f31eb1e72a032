//! Adds to a map's blocks a root for each prop, and carriers for the props' collision.

use std::sync::LazyLock;

use formats::bundle::{BlockKind, Bounds, Cell, Cells, PropRoots};
use glam::IVec3;

/// How many cells a root may lie from the middle of its prop.
pub const ROOT_REACH: i32 = 8;

/// The steps from a prop's middle, nearest first; among equals the highest, then by x and by z.
static STEPS: LazyLock<Vec<IVec3>> = LazyLock::new(|| {
    let span = || -ROOT_REACH..=ROOT_REACH;
    let cube = span().flat_map(|x| span().flat_map(move |y| span().map(move |z| [x, y, z])));
    let within = |step: &IVec3| step.length_squared() <= ROOT_REACH.pow(2);
    let mut steps: Vec<_> = cube.map(IVec3::from).filter(within).collect();
    steps.sort_unstable_by_key(|step| (step.length_squared(), -step.y, step.x, step.z));
    steps
});

/// What the props of the static world need of its cells.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Claims {
    /// A carrier in each cell where some pose of some prop collides.
    pub(super) solid: Cells,
    /// By rising ID.
    pub(super) homes: Vec<Home>,
}

/// Where a prop would have its root.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct Home {
    pub id: String,
    /// The cells of the box around the prop.
    pub bounds: Bounds,
    pub middle: Cell,
}

/// A prop that has no free cell within [`ROOT_REACH`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crowded {
    /// Its ID.
    pub id: String,
    /// The cell at its middle.
    pub middle: Cell,
}

/// All of a map's blocks: the `world`'s, which stay as they are, and the props'.
///
/// Every prop that can have the cell at its middle gets it before any other looks further, so a
/// new prop moves only the roots that compete with it.
pub fn settle(world: &Cells, claims: &Claims) -> Result<(Cells, PropRoots), Crowded> {
    let mut cells = world.clone();
    let central = claims.homes.iter().map(|home| take_first(&mut cells, [home.middle]));
    let central: Vec<_> = central.collect();
    let roots = claims.homes.iter().zip(central).map(|(home, central)| {
        let id = home.id.clone();
        match central.or_else(|| take_first(&mut cells, home.candidates())) {
            Some(cell) => Ok((id, cell)),
            None => Err(Crowded { id, middle: home.middle }),
        }
    });
    let roots = PropRoots { roots: roots.collect::<Result<_, _>>()? };
    add_carriers(&mut cells, &claims.solid);
    Ok((cells, roots))
}

/// Puts a root in the first of `candidates` that is free.
fn take_first(cells: &mut Cells, candidates: impl IntoIterator<Item = Cell>) -> Option<Cell> {
    let cell = candidates.into_iter().find(|&cell| cells.get(cell).is_none())?;
    cells.insert(cell, BlockKind::PropRoot);
    Some(cell)
}

impl Home {
    /// The cells in and right around the prop, and then all that are within reach.
    fn candidates(&self) -> impl Iterator<Item = Cell> {
        let (middle, around) = (IVec3::from(self.middle), self.bounds.grown(1));
        let all = STEPS.iter().map(move |&step| (middle + step).to_array());
        all.clone().filter(move |&cell| around.contains(cell)).chain(all)
    }
}

fn add_carriers(cells: &mut Cells, solid: &Cells) {
    for (&position, wanted) in &solid.sections {
        let [surfaces, carriers, roots] = &mut cells.sections.entry(position).or_default().masks;
        for (row, wanted) in wanted.masks[BlockKind::Carrier as usize].0.into_iter().enumerate() {
            carriers.0[row] |= wanted & !(surfaces.0[row] | roots.0[row]);
        }
    }
}
