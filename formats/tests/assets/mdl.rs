//! Studio models under damage.

use mapgen::{DVec3, StudioModel};
use src2mcc_formats::mdl::{self, Studio};

use crate::survives_mutation;

#[test]
fn no_damage_to_any_file_causes_a_panic() {
    let model = StudioModel {
        bodies: vec![DVec3::ONE; 2],
        directories: vec!["models".into()],
        skins: vec!["a".into(), "b".into()],
        turned: true,
        long_strips: true,
    };
    let files = model.files("model");
    let [studio, vvd, vtx] = [0, 1, 2].map(|index| files[index].1.as_slice());
    let reads = |bytes: &[u8], vvd: &[u8], vtx: &[u8]| -> src2mcc_formats::Result<()> {
        let studio = Studio::parse(bytes)?;
        for mesh in studio.meshes.iter().filter(|mesh| mesh.body.is_in(1)) {
            studio.material(mesh, 1);
        }
        let (vertices, meshes) = (mdl::vertices(vvd, &studio)?, mdl::triangles(vtx, &studio)?);
        assert!(meshes.iter().flatten().flatten().all(|&at| (at as usize) < vertices.len()));
        mdl::first_frame(bytes).map(drop)
    };
    survives_mutation(studio, |damaged| reads(damaged, vvd, vtx).is_ok());
    survives_mutation(vvd, |damaged| reads(studio, damaged, vtx).is_ok());
    survives_mutation(vtx, |damaged| reads(studio, vvd, damaged).is_ok());
}
