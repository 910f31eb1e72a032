//! A CRC-32 that steps over a run of zeros in time logarithmic in its length.

use std::array::from_fn;
use std::sync::LazyLock;

const POLYNOMIAL: u32 = 0xedb8_8320;

/// What some number of zero bytes do to the register. It is linear, so each byte has a table.
struct Step([[u32; 256]; 4]);

impl Step {
    fn new(step: impl Fn(u32) -> u32) -> Self {
        Self(from_fn(|lane| from_fn(|byte| step((byte as u32) << (8 * lane)))))
    }

    fn apply(&self, register: u32) -> u32 {
        let lanes = self.0.iter().zip(register.to_le_bytes());
        lanes.fold(0, |sum, (table, byte)| sum ^ table[usize::from(byte)])
    }
}

/// The steps for 1, 2, 4, ... zero bytes.
static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
    let one_bit = |register: u32, _| register >> 1 ^ ((register & 1) * POLYNOMIAL);
    let one_byte = Step::new(|register| (0..8).fold(register, one_bit));
    let doubled = |half: &Step| Some(Step::new(|register| half.apply(half.apply(register))));
    std::iter::successors(Some(one_byte), doubled).take(32).collect()
});

/// The checksum of the bytes so far.
pub(super) struct RunCrc {
    register: u32,
    steps: &'static [Step],
}

impl RunCrc {
    /// A checksum that has seen `bytes`.
    pub(super) fn after(bytes: &[u8]) -> Self {
        Self { register: !crc32fast::hash(bytes), steps: &STEPS }
    }

    /// Takes in `byte`, `count` times.
    pub(super) fn run(&mut self, byte: u8, mut count: u32) {
        if byte != 0 {
            let step = |register, _| self.steps[0].apply(register ^ u32::from(byte));
            self.register = (0..count).fold(self.register, step);
            return;
        }
        while count != 0 {
            self.register = self.steps[count.trailing_zeros() as usize].apply(self.register);
            count &= count - 1;
        }
    }

    pub(super) fn value(&self) -> u32 {
        !self.register
    }
}
