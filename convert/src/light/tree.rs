//! The world's BSP tree, in map-local space.

use formats::bsp::flags::contents;
use formats::bsp::{Leaf, LeafSky};
use formats::bundle::{Tree, TreeLeaf, TreeNode};
use glam::{DVec3, Vec3, Vec4};

use crate::geometry::space::{Transform, to_local};
use crate::geometry::{Corrupt, Lumps};

/// The world's nodes, renumbered from the root down, and every leaf. None if it has no node.
///
/// Reads `models`, `nodes`, `planes` and `leaves`.
pub fn convert(lumps: Lumps<'_>, skies: &[LeafSky]) -> Result<Option<Tree>, Corrupt> {
    let root = lumps.models.first().and_then(|world| usize::try_from(world.head_node).ok());
    let Some(root) = root else { return Ok(None) };
    // This proves that every index below is in range, and that there is no cycle.
    lumps.walk(0, |_| [true; 2])?;
    let (mut order, mut nodes) = (vec![root], Vec::new());
    while let Some(&index) = order.get(nodes.len()) {
        let node = lumps.nodes[index];
        let (normal, distance) = Transform::WORLD.plane(&lumps.planes[node.plane as usize]);
        let plane = normal.extend(distance).as_vec4();
        // A plane that is not finite splits nothing off.
        let plane = if plane.is_finite() { plane } else { Vec4::ZERO };
        let children = node.children.map(|child| {
            let Ok(child) = usize::try_from(child) else { return child };
            order.push(child);
            order.len() as i32 - 1
        });
        nodes.push(TreeNode { plane: plane.into(), children });
    }
    Ok(Some(Tree { nodes, leaves: lumps.leaves.iter().zip(skies).map(leaf).collect() }))
}

fn leaf((leaf, sky): (&Leaf, &LeafSky)) -> TreeLeaf {
    let [a, b] = [leaf.min, leaf.max].map(|corner| place(corner.map(f64::from).into()));
    TreeLeaf {
        cluster: leaf.cluster,
        solid: leaf.contents & contents::SOLID != 0,
        sees_3d_sky: sky.full,
        sees_2d_sky: sky.flat,
        bounds: [a.min(b).into(), a.max(b).into()],
    }
}

/// The map-local place of a point in Source's world, as tables hold it.
pub(super) fn place(source: DVec3) -> Vec3 {
    to_local(source).as_vec3()
}
