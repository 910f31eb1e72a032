//! Which maps draw which textures, and where each is kept.

use super::Texture;

/// One in so many of the game's textures is a loose file, and the rest are in the VPK.
const LOOSE_ONE_IN: usize = 16;
/// Packed textures are numbered from here, past any of the game's.
const FIRST_PACKED: usize = 1 << 20;

/// How the textures of a map divide.
#[derive(Clone, Copy)]
pub(super) struct Catalogue {
    /// Drawn by every map.
    common: usize,
    /// Shared with neighbouring maps: a window that slides along the campaign.
    regional: usize,
    /// In the map's own pakfile.
    packed: usize,
}

impl Catalogue {
    pub(super) fn new(textures_a_map: usize) -> Self {
        let (regional, packed) = (textures_a_map.div_ceil(10), textures_a_map.div_ceil(140));
        Self { common: textures_a_map - regional - packed, regional, packed }
    }

    pub(super) fn drawn_by(self, map: usize) -> impl Iterator<Item = Texture> {
        let first = self.first_regional(map);
        (0..self.common).chain(first..first + self.regional).map(Texture).chain(self.packed_in(map))
    }

    pub(super) fn packed_in(self, map: usize) -> impl Iterator<Item = Texture> {
        (0..self.packed).map(move |index| Texture(FIRST_PACKED + map * self.packed + index))
    }

    /// Every texture that is in no pakfile.
    pub(super) fn in_game(self, maps: usize) -> impl Iterator<Item = Texture> {
        (0..self.first_regional(maps.saturating_sub(1)) + self.regional).map(Texture)
    }

    fn first_regional(self, map: usize) -> usize {
        self.common + map * self.regional.div_ceil(4)
    }
}

pub(super) fn is_loose(texture: Texture) -> bool {
    texture.0.is_multiple_of(LOOSE_ONE_IN)
}
