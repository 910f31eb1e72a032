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

/// Mutates a form of file that `mapgen` does not write. Both answers must occur.
fn survives_mutation(bytes: &[u8], probe: fn(&[u8]) -> src2mcc_formats::Result<()>) {
    let answer = |seed| probe(&probes::Mutator::new(seed).file(bytes)).is_ok();
    let answers = Vec::from_iter((0..2000).map(answer));
    assert!(answers.contains(&true) && answers.contains(&false));
}

/// Little-endian fields, each given as a value and its width in bytes.
fn fields(values: &[(u64, usize)]) -> Vec<u8> {
    let bytes = |&(value, width): &(u64, usize)| {
        value.to_le_bytes().into_iter().chain(std::iter::repeat(0)).take(width)
    };
    values.iter().flat_map(bytes).collect()
}
