//! The six sides of a cube.

/// A side of a cell or section, named as Minecraft names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Side {
    Down,
    Up,
    West,
    East,
    North,
    South,
}

impl Side {
    /// Every side, each at the index that it casts to.
    pub(crate) const ALL: [Self; 6] =
        [Self::Down, Self::Up, Self::West, Self::East, Self::North, Self::South];

    /// The axis that it is square to.
    pub(crate) fn axis(self) -> usize {
        [1, 0, 2][self as usize / 2]
    }

    /// Whether it lies at the far end of its axis.
    pub(crate) fn is_high(self) -> bool {
        self as usize % 2 == 1
    }

    /// The side across the cube.
    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The way that it faces.
    pub(crate) fn offset(self) -> [i32; 3] {
        [[0, -1, 0], [0, 1, 0], [-1, 0, 0], [1, 0, 0], [0, 0, -1], [0, 0, 1]][self as usize]
    }

    /// The grid position next to `position` on this side.
    pub(crate) fn step(self, [x, y, z]: [i32; 3]) -> [i32; 3] {
        let [dx, dy, dz] = self.offset();
        [x + dx, y + dy, z + dz]
    }
}
