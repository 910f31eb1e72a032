//! Archives, materials and textures, read through the public interface.

mod compression;
mod corpus;
mod effects;
mod gameinfo;
mod gma;
mod keyvalues;
mod mdl;
mod phy;
mod steam;
mod story;
mod story_corpus;
mod vmt;
mod vpk;
mod vtf;
mod zip;

/// Every truncation of `bytes`, then copies with a few bytes changed from a fixed seed.
fn mutations(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    const TELLING: &[u8] = b"\0\x01\x7f\x80\xff\xff\"{}[]/|\n";
    let mut state = 0x2545_f491_4f6c_dd1d_u64;
    let mut random = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize
    };
    let changed = (0..3000).map(move |round| {
        let mut copy = bytes.to_vec();
        for _ in 0..=round % 4 {
            let value = [random() as u8, TELLING[random() % TELLING.len()]][round / 4 % 2];
            copy.iter_mut()
                .skip(random() % bytes.len())
                .take(1 + round % 3)
                .for_each(|b| *b = value);
        }
        copy
    });
    (0..bytes.len()).map(|length| bytes[..length].to_vec()).chain(changed)
}

/// Runs `accepts` on every mutation. Both answers must occur, or the mutations reach nothing.
fn survives_mutation(bytes: &[u8], accepts: impl Fn(&[u8]) -> bool) {
    let answers: Vec<bool> = mutations(bytes).map(|mutation| accepts(&mutation)).collect();
    assert!(answers.contains(&true) && answers.contains(&false));
}

/// Little-endian fields, each given as a value and its width in bytes.
fn fields(values: &[(u64, usize)]) -> Vec<u8> {
    let bytes = |&(value, width): &(u64, usize)| {
        value.to_le_bytes().into_iter().chain(std::iter::repeat(0)).take(width)
    };
    values.iter().flat_map(bytes).collect()
}
