//! `visibility.bin`: the tree that finds a point's leaf, and what may be seen from there.

/// A split of space.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct TreeNode {
    /// `[a, b, c, d]`: a point is behind if `a x + b y + c z < d`.
    pub plane: [f32; 4],
    /// Front, then back: a later node, or leaf `-1 - n` for an `n` below zero.
    pub children: [i32; 2],
}

/// A convex region of space.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct TreeLeaf {
    /// Its visibility cluster. Walls and the void have none.
    pub cluster: Option<u16>,
    /// Whether it is inside a wall, or outside the map.
    pub solid: bool,
    /// Whether a sky face that shows the 3D skybox may be seen from it.
    pub sees_3d_sky: bool,
    /// Whether a sky face that shows the 2D sky alone may be seen from it.
    pub sees_2d_sky: bool,
    /// The least and greatest corner of the box around it.
    pub bounds: [[f32; 3]; 2],
}

/// The partition of a map's space. It has at least one node, and node 0 is the root.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Tree {
    /// The splits, each before its children.
    pub nodes: Vec<TreeNode>,
    /// The leaves, numbered as in the BSP.
    pub leaves: Vec<TreeLeaf>,
}

/// A map's tree and visible sets.
#[derive(Clone, Debug, PartialEq)]
pub struct Visibility {
    /// Finds a point's cluster.
    pub tree: Tree,
    /// For each cluster, a bit for each cluster that it may see. Without any, all see all.
    pub sets: Vec<Vec<u8>>,
}

impl TreeNode {
    /// Which of the children holds `point`.
    pub fn side_of(&self, [x, y, z]: [f32; 3]) -> usize {
        let [a, b, c, d] = self.plane;
        usize::from(a * x + b * y + c * z < d)
    }
}

impl Tree {
    /// The index of the leaf that holds `point`.
    pub fn leaf_at(&self, point: [f32; 3]) -> usize {
        self.descend(|node| node.children[node.side_of(point)])
    }

    /// The index of the leaf that is reached by taking the child that `choose` gives at each node.
    pub fn descend(&self, choose: impl Fn(&TreeNode) -> i32) -> usize {
        let mut at = 0;
        while let Ok(node) = usize::try_from(at) {
            at = choose(&self.nodes[node]);
        }
        !at as usize
    }
}

impl Visibility {
    /// Whether anything in cluster `to` may be seen from cluster `from`.
    pub fn sees(&self, from: u16, to: u16) -> bool {
        let byte = self.sets.get(usize::from(from)).and_then(|set| set.get(usize::from(to / 8)));
        byte.is_none_or(|byte| byte >> (to % 8) & 1 == 1)
    }
}
