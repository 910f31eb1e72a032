//! Sorts the boxes of a cell into groups that have no point in common.

use formats::bundle::CollisionBox;

/// Up to 64 boxes, a bit each, by where they lie along each axis.
struct Batch {
    starting_by: [[u64; 17]; 3],
    ending_from: [[u64; 17]; 3],
    /// Those that are in no group yet.
    free: u64,
}

impl Batch {
    fn new(boxes: &[CollisionBox]) -> Self {
        let (mut starting_by, mut ending_from) = ([[0; 17]; 3], [[0; 17]; 3]);
        for (index, CollisionBox { min, max }) in boxes.iter().enumerate() {
            for axis in 0..3 {
                starting_by[axis][min[axis] as usize] |= 1 << index;
                ending_from[axis][max[axis] as usize] |= 1 << index;
            }
        }
        for axis in 0..3 {
            for step in 0..16 {
                starting_by[axis][step + 1] |= starting_by[axis][step];
                ending_from[axis][15 - step] |= ending_from[axis][16 - step];
            }
        }
        Self { starting_by, ending_from, free: u64::MAX >> (64 - boxes.len()) }
    }

    /// The boxes that have a point in common with this one.
    fn meeting(&self, CollisionBox { min, max }: CollisionBox) -> u64 {
        let on = |axis: usize| {
            self.starting_by[axis][max[axis] as usize] & self.ending_from[axis][min[axis] as usize]
        };
        on(0) & on(1) & on(2)
    }
}

/// Working space that serves cell after cell.
#[derive(Default)]
pub(super) struct Grouper {
    batches: Vec<Batch>,
    /// For each batch, the boxes of the group at hand, and those of them not yet looked around.
    members: Vec<(u64, u64)>,
    sorted: Vec<CollisionBox>,
}

impl Grouper {
    /// Reorders `boxes` group by group, and reports each. Within a group they keep their order.
    pub(super) fn group(
        &mut self,
        boxes: &mut [CollisionBox],
        mut found: impl FnMut(&[CollisionBox]),
    ) {
        if let [_] = boxes {
            return found(boxes);
        }
        self.batches.clear();
        self.batches.extend(boxes.chunks(64).map(Batch::new));
        self.sorted.clear();
        while let Some(first) = first_bit(self.batches.iter().map(|batch| batch.free)) {
            if self.flood(boxes, first) && self.sorted.is_empty() {
                return found(boxes);
            }
            let start = self.sorted.len();
            let is_member = |index: &usize| self.members[index / 64].0 >> (index % 64) & 1 == 1;
            self.sorted.extend((first..boxes.len()).filter(is_member).map(|index| boxes[index]));
            found(&self.sorted[start..]);
        }
        boxes.copy_from_slice(&self.sorted);
    }

    /// Makes `members` all that is connected to the `first` box. Returns whether none is left.
    fn flood(&mut self, boxes: &[CollisionBox], first: usize) -> bool {
        self.members.clear();
        self.members.resize(self.batches.len(), (0, 0));
        let mut current = first;
        loop {
            let mut left = 0;
            for (batch, (all, pending)) in self.batches.iter_mut().zip(&mut self.members) {
                let met = batch.meeting(boxes[current]) & batch.free;
                (*all, *pending) = (*all | met, *pending | met);
                batch.free ^= met;
                left |= batch.free;
            }
            self.members[current / 64].1 &= !(1 << (current % 64));
            match first_bit(self.members.iter().map(|&(_, pending)| pending)) {
                Some(next) if left != 0 => current = next,
                _ => return left == 0,
            }
        }
    }
}

fn first_bit(words: impl Iterator<Item = u64>) -> Option<usize> {
    let (index, word) = words.enumerate().find(|&(_, word)| word != 0)?;
    Some(index * 64 + word.trailing_zeros() as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_reach_across_batches() {
        let voxel =
            |[x, y, z]: [i8; 3]| CollisionBox { min: [x, y, z], max: [x + 1, y + 1, z + 1] };
        let floor = |y| (0..100).map(move |at| voxel([at % 10, y, at / 10]));
        let mut boxes: Vec<_> = floor(0).zip(floor(2)).flat_map(|(a, b)| [a, b]).collect();
        boxes.extend([voxel([15, 15, 15]), voxel([10, 3, 10])]);
        let mut groups = Vec::new();
        Grouper::default().group(&mut boxes, |group| groups.push(group.to_vec()));
        let upper = floor(2).chain([voxel([10, 3, 10])]).collect();
        assert_eq!(groups, [floor(0).collect(), upper, vec![voxel([15, 15, 15])]]);
        assert_eq!(boxes, groups.concat());
    }
}
