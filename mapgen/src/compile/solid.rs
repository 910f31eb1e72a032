//! Brushes with their shapes worked out.

use glam::DVec3;

use crate::geometry::{Bounds, Bvh, Hull};
use crate::{Brush, Contents, Side};

/// A brush that encloses some space.
pub(crate) struct Solid {
    /// One for each of the hull's polygons.
    pub(crate) sides: Vec<Side>,
    pub(crate) hull: Hull,
    pub(crate) bounds: Bounds,
    pub(crate) contents: Contents,
    pub(crate) detail: bool,
}

impl Solid {
    fn new(brush: Brush) -> Self {
        let (sides, polygons): (Vec<_>, _) =
            brush.polygons().map(|(index, polygon)| (brush.sides[index].clone(), polygon)).unzip();
        assert!(sides.len() >= 4, "a brush's planes must enclose some space: {brush:?}");
        let hull = Hull { polygons };
        Self { sides, bounds: hull.bounds(), hull, contents: brush.contents, detail: brush.detail }
    }
}

/// A model's brushes, indexed by place.
pub(crate) struct Solids {
    pub(crate) all: Vec<Solid>,
    index: Bvh,
}

impl Solids {
    pub(super) fn new(brushes: impl IntoIterator<Item = Brush>) -> Self {
        let all: Vec<_> = brushes.into_iter().map(Solid::new).collect();
        Self { index: Bvh::new(all.iter().map(|solid| solid.bounds)), all }
    }

    /// The brushes whose bounds touch a box, with their indices.
    pub(super) fn near(&self, bounds: &Bounds) -> impl Iterator<Item = (usize, &Solid)> + use<'_> {
        self.index.touching(bounds).into_iter().map(|index| (index, &self.all[index]))
    }

    /// The brushes that hold a point.
    pub(crate) fn at(&self, point: DVec3) -> impl Iterator<Item = &Solid> {
        let near = self.near(&Bounds::around([point])).map(|(_, solid)| solid);
        near.filter(move |solid| solid.hull.contains(point))
    }
}
