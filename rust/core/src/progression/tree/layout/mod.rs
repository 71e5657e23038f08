//! Places a tree's nodes on a grid, in Sugiyama's steps: rows, the order in each, then columns.

mod columns;
mod order;
mod pins;
mod rows;

use super::TreeDefinition;
use order::Layers;
use rows::Rows;

impl TreeDefinition {
    /// A place for each node, in the file's order and the units of `posicion`. Branches stand side
    /// by side, and requirements above what they open. A node with a `posicion` stays there, unless
    /// `ignore_positions`; any other is at least one unit from every node, across or down.
    pub fn layout(&self, ignore_positions: bool) -> Vec<[f64; 2]> {
        let pinned = self.nodes.iter().map(|node| node.position());
        let pinned: Vec<_> = pinned.map(|it| it.filter(|_| !ignore_positions)).collect();
        if let Some(all) = pinned.iter().copied().collect() {
            return all;
        }
        let rows = Rows::of(self);
        let mut layers = Layers::new(self, &rows);
        layers.untangle();
        let columns = layers.columns().into_iter().zip(&rows.row);
        let free: Vec<_> = columns.map(|(x, &row)| [x, row as f64]).collect();
        if pinned.iter().all(Option::is_none) {
            return free;
        }
        pins::place_around(pinned, &free, &rows)
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn nearest_half(x: f64) -> f64 {
    (x * 2.0 + 0.5).floor() / 2.0
}
