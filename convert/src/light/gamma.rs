//! Averages vertex colours by the light that they stand for.

use std::sync::LazyLock;

use formats::bundle::PropLights;

/// The tables, made at first use.
pub(super) static GAMMA: LazyLock<Gamma> = LazyLock::new(Gamma::new);

/// Floats that agree but for so many low bits span less than one step of a channel.
const FINE_BITS: u32 = 16;

/// Converts between a channel and its light.
pub(super) struct Gamma {
    light: [f32; 256],
    /// The light from which the next value is nearer.
    ends: [f32; 256],
    /// For a float's high bits, the least value that can be nearest.
    guesses: Vec<u8>,
}

impl Gamma {
    fn new() -> Self {
        let light: [f32; 256] = std::array::from_fn(|value| PropLights::light_of(value as u8));
        let end = |at: usize| light.get(at + 1).map_or(f32::MAX, |next| next.midpoint(light[at]));
        let ends: [f32; 256] = std::array::from_fn(end);
        let guess = |high| ends.partition_point(|&end| end <= f32::from_bits(high << FINE_BITS));
        let highs = 0..=(light[255].to_bits() >> FINE_BITS) + 1;
        Self { light, ends, guesses: highs.map(|high| guess(high) as u8).collect() }
    }

    /// The first three channels of the colour nearest to the mean light of some.
    #[inline]
    pub(super) fn mean(&self, colors: &[[u8; 4]]) -> [u8; 3] {
        if let &[[first, second, third, _]] = colors {
            return [first, second, third];
        }
        let (mut sums, share) = ([0.0; 3], (colors.len() as f32).recip());
        for color in colors {
            (0..3).for_each(|channel| sums[channel] += self.light[usize::from(color[channel])]);
        }
        let nearest = |channel: usize| self.nearest(sums[channel] * share);
        [nearest(0), nearest(1), nearest(2)]
    }

    #[inline]
    fn nearest(&self, light: f32) -> u8 {
        let guess = self.guesses[(light.to_bits() >> FINE_BITS) as usize];
        guess + u8::from(light >= self.ends[usize::from(guess)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_find_what_a_search_would() {
        for light in (0..=10_000).map(|step| (step as f32 / 10_000.0).powi(3) * GAMMA.light[255]) {
            let searched = GAMMA.ends.iter().position(|&end| light < end).unwrap();
            assert_eq!(usize::from(GAMMA.nearest(light)), searched, "{light}");
        }
    }
}
