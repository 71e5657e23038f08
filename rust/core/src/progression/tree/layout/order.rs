//! The second step of the tree layout: orders the nodes in each row so that few links cross.

use super::{Rows, TreeDefinition, mean};

const SWEEPS: usize = 24;
/// A link that spans more rows gets no slots, so that the work stays proportional to the size of
/// the file.
const LONGEST_LINK: usize = 8;

/// A node, or the place that a long link keeps free in a row that it passes through.
#[derive(Default)]
pub(super) struct Slot {
    pub branch: usize,
    pub above: Vec<usize>,
    pub below: Vec<usize>,
}

/// Rows of slots, linked only to the rows next to them. The first slots are the tree's nodes.
pub(super) struct Layers {
    pub slots: Vec<Slot>,
    pub rows: Vec<Vec<usize>>,
    /// Each slot's index in its row.
    place: Vec<usize>,
}

impl Layers {
    /// Starts in depth-first order, in which a plain tree has no crossing.
    pub fn new(tree: &TreeDefinition, rows: &Rows) -> Self {
        let slot = |branch| Slot {
            branch,
            ..Slot::default()
        };
        let mut slots: Vec<_> = tree.links.iter().map(|it| slot(it.branch)).collect();
        let mut row = rows.row.clone();
        for (node, parents) in rows.parents.iter().enumerate() {
            for &parent in parents {
                if row[node] - row[parent] > LONGEST_LINK {
                    continue;
                }
                let mut chain = vec![parent];
                for passed in row[parent] + 1..row[node] {
                    chain.push(slots.len());
                    slots.push(slot(slots[node].branch));
                    row.push(passed);
                }
                chain.push(node);
                for pair in chain.windows(2) {
                    slots[pair[0]].below.push(pair[1]);
                    slots[pair[1]].above.push(pair[0]);
                }
            }
        }
        let mut layers = Self {
            rows: vec![Vec::new(); row.iter().max().map_or(0, |last| last + 1)],
            place: vec![0; slots.len()],
            slots,
        };
        layers.fill(&row);
        layers
    }

    fn fill(&mut self, row: &[usize]) {
        let roots = (0..row.len()).filter(|&slot| self.slots[slot].above.is_empty());
        let mut pending: Vec<_> = roots.rev().collect();
        let mut is_met = vec![false; row.len()];
        while let Some(slot) = pending.pop() {
            if !std::mem::replace(&mut is_met[slot], true) {
                self.rows[row[slot]].push(slot);
                pending.extend(self.slots[slot].below.iter().rev());
            }
        }
        for row in 0..self.rows.len() {
            self.rows[row].sort_by_key(|&slot| self.slots[slot].branch);
            self.renumber(row);
        }
    }

    /// Sweeps down and up, and keeps the order with the fewest crossings.
    pub fn untangle(&mut self) {
        let mut best = (self.crossings(), self.rows.clone());
        let count = self.rows.len();
        for sweep in 0..SWEEPS {
            if best.0 == 0 {
                break;
            }
            let is_down = sweep % 2 == 0;
            for step in 0..count {
                self.sort(if is_down { step } else { count - 1 - step }, is_down);
            }
            for row in (0..count).chain((0..count).rev()) {
                self.swap_neighbours(row);
            }
            let crossings = self.crossings();
            if crossings < best.0 {
                best = (crossings, self.rows.clone());
            }
        }
        self.rows = best.1;
        (0..count).for_each(|row| self.renumber(row));
    }

    /// Sorts by the mean place of each slot's links. A slot with none keeps its place.
    fn sort(&mut self, row: usize, by_above: bool) {
        let mut linked = Vec::new();
        let mut places = Vec::new();
        for (place, &index) in self.rows[row].iter().enumerate() {
            let slot = &self.slots[index];
            let links = if by_above { &slot.above } else { &slot.below };
            if let Some(centre) = mean(links.iter().map(|&it| self.place[it] as f64)) {
                linked.push((slot.branch, centre, index));
                places.push(place);
            }
        }
        linked.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        for (place, (.., index)) in places.into_iter().zip(linked) {
            self.rows[row][place] = index;
        }
        self.renumber(row);
    }

    fn swap_neighbours(&mut self, row: usize) {
        for place in 1..self.rows[row].len() {
            let [left, right] = [place - 1, place].map(|it| &self.slots[self.rows[row][it]]);
            let gain = self.gain(&left.above, &right.above) + self.gain(&left.below, &right.below);
            if left.branch == right.branch && gain > 0 {
                self.rows[row].swap(place - 1, place);
            }
        }
        self.renumber(row);
    }

    /// The crossings saved by swapping two neighbours that have these links.
    fn gain(&self, left: &[usize], right: &[usize]) -> i64 {
        let pairs = left.iter().flat_map(|a| right.iter().map(move |b| (a, b)));
        pairs
            .map(|(&a, &b)| self.place[a].cmp(&self.place[b]) as i64)
            .sum()
    }

    fn renumber(&mut self, row: usize) {
        for (place, &slot) in self.rows[row].iter().enumerate() {
            self.place[slot] = place;
        }
    }

    /// Counts with a Fenwick tree of the links' lower ends. A dense tree can have more crossings than
    /// the web's `usize` holds.
    fn crossings(&self) -> u64 {
        let mut total = 0;
        for pair in self.rows.windows(2) {
            let width = pair[1].len();
            let mut ends = vec![0; width + 1];
            for &slot in &pair[0] {
                let from_right = self.slots[slot]
                    .below
                    .iter()
                    .map(|&it| width - self.place[it]);
                for mut at in from_right.clone().map(|it| it - 1) {
                    while at > 0 {
                        total += ends[at];
                        at &= at - 1;
                    }
                }
                for mut at in from_right {
                    while at <= width {
                        ends[at] += 1;
                        at += at & at.wrapping_neg();
                    }
                }
            }
        }
        total
    }
}
