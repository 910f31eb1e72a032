//! `visibility.bin`.

use super::wire::{Wire, Writer, check_index, check_version, ensure};
use super::{OptionalTable, WholeTable};
use crate::bundle::{FORMAT_VERSION, Tree, TreeLeaf, TreeNode, Visibility};
use crate::{Cursor, Result};

const MAGIC: [u8; 4] = *b"S2VI";
const NODE_BYTES: usize = 24;
const LEAF_BYTES: usize = 29;
const NO_CLUSTER: u16 = u16::MAX;

impl OptionalTable for Visibility {
    const FILE: &'static str = "visibility.bin";
}

impl WholeTable for Visibility {
    fn encode(&self) -> Result<Vec<u8>> {
        check(self)?;
        let mut writer = Writer(MAGIC.to_vec());
        writer.u32(FORMAT_VERSION);
        writer.length(self.tree.nodes.len())?;
        for node in &self.tree.nodes {
            writer.floats(&node.plane)?;
            node.children.into_iter().for_each(|child| writer.u32(child.cast_unsigned()));
        }
        writer.length(self.tree.leaves.len())?;
        for leaf in &self.tree.leaves {
            writer.u16(leaf.cluster.unwrap_or(NO_CLUSTER));
            writer.0.extend([leaf.solid, leaf.sees_3d_sky, leaf.sees_2d_sky].map(u8::from));
            writer.floats(leaf.bounds.as_flattened())?;
        }
        writer.length(self.sets.len())?;
        self.sets.iter().for_each(|set| writer.0.extend(set));
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the visibility table");
        ensure(cursor.read::<[u8; 4]>()? == MAGIC, "the table does not start with `S2VI`")?;
        check_version(cursor.u32()?, FORMAT_VERSION)?;
        let nodes = (0..cursor.count(NODE_BYTES)?).map(|_| read_node(&mut cursor));
        let nodes = nodes.collect::<Result<_>>()?;
        let leaves = (0..cursor.count(LEAF_BYTES)?).map(|_| read_leaf(&mut cursor));
        let leaves = leaves.collect::<Result<_>>()?;
        let clusters = cursor.count(1)?;
        let sets = (0..clusters).map(|_| cursor.take(clusters.div_ceil(8)).map(Vec::from));
        let table = Self { tree: Tree { nodes, leaves }, sets: sets.collect::<Result<_>>()? };
        cursor.end()?;
        check(&table).map(|()| table)
    }
}

fn read_node(cursor: &mut Cursor) -> Result<TreeNode> {
    Ok(TreeNode { plane: cursor.floats()?, children: [cursor.i32()?, cursor.i32()?] })
}

fn read_leaf(cursor: &mut Cursor) -> Result<TreeLeaf> {
    Ok(TreeLeaf {
        cluster: Some(cursor.u16()?).filter(|&cluster| cluster != NO_CLUSTER),
        solid: cursor.flag()?,
        sees_3d_sky: cursor.flag()?,
        sees_2d_sky: cursor.flag()?,
        bounds: [cursor.floats()?, cursor.floats()?],
    })
}

fn check(table: &Visibility) -> Result<()> {
    let Visibility { tree: Tree { nodes, leaves }, sets } = table;
    ensure(!nodes.is_empty(), "the tree has no node")?;
    let mut has_parent = vec![false; nodes.len()];
    for (parent, node) in nodes.iter().enumerate() {
        for child in node.children {
            let Ok(child) = u32::try_from(child) else {
                check_index((!child).cast_unsigned(), leaves.len(), "leaf")?;
                continue;
            };
            check_index(child, nodes.len(), "node")?;
            let is_shared = std::mem::replace(&mut has_parent[child as usize], true);
            ensure(child as usize > parent && !is_shared, "a node lacks one parent before it")?;
        }
    }
    for cluster in leaves.iter().filter_map(|leaf| leaf.cluster).filter(|_| !sets.is_empty()) {
        check_index(cluster.into(), sets.len(), "cluster")?;
    }
    let is_sound = |(cluster, set): (usize, &Vec<u8>)| {
        set.len() == sets.len().div_ceil(8) && set[cluster / 8] >> (cluster % 8) & 1 == 1
    };
    ensure(sets.iter().enumerate().all(is_sound), "a set is misshapen, or lacks its own cluster")
}
