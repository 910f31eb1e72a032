//! Which maps use which textures, models and sounds, and where each is kept.

/// One in so many of the game's assets is loose, and the rest are in the VPK.
const LOOSE_ONE_IN: usize = 16;
/// Packed assets are numbered from here, past any of the game's.
const FIRST_PACKED: usize = 1 << 20;

/// A content path, and the bytes there.
pub(super) type File = (String, Vec<u8>);

/// How a map's assets of one kind divide. Each is known by a number, and every map uses 0.
#[derive(Clone, Copy)]
pub(super) struct Catalogue {
    /// Used by every map.
    common: usize,
    /// Shared with neighbouring maps: a window that slides along the campaign.
    regional: usize,
    /// In the map's own pakfile.
    packed: usize,
}

impl Catalogue {
    pub(super) fn new(assets_a_map: usize) -> Self {
        let (regional, packed) = (assets_a_map.div_ceil(10), assets_a_map.div_ceil(140));
        Self { common: assets_a_map - regional - packed, regional, packed }
    }

    pub(super) fn used_by(self, map: usize) -> impl Iterator<Item = usize> {
        let first = self.first_regional(map);
        (0..self.common).chain(first..first + self.regional).chain(self.packed_in(map))
    }

    pub(super) fn packed_in(self, map: usize) -> impl Iterator<Item = usize> {
        (0..self.packed).map(move |index| FIRST_PACKED + map * self.packed + index)
    }

    /// How many are in no pakfile. Their numbers count from 0.
    pub(super) fn in_game(self, maps: usize) -> usize {
        self.first_regional(maps.saturating_sub(1)) + self.regional
    }

    fn first_regional(self, map: usize) -> usize {
        self.common + map * self.regional.div_ceil(4)
    }
}

pub(super) fn is_loose(number: usize) -> bool {
    number.is_multiple_of(LOOSE_ONE_IN)
}

pub(super) fn is_packed(number: usize) -> bool {
    number >= FIRST_PACKED
}
