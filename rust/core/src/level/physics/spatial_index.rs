//! Finds the rectangles that are near a place, without looking at all of them.

use crate::level::{Rect, Vec2};

/// A grid of square cells. Each cell lists the rectangles that touch it.
#[derive(Clone, Debug)]
pub(in crate::level) struct SpatialIndex {
    origin: Vec2,
    cells_per_pixel: f64,
    columns: usize,
    rows: usize,
    /// Where each cell's list begins in `entries`.
    starts: Vec<u32>,
    entries: Vec<u32>,
}

impl SpatialIndex {
    /// The cells have a side of `cell_size`, or more if that would take too much memory.
    pub fn new(rects: &[Rect], cell_size: f64) -> Self {
        let whole = rects
            .iter()
            .copied()
            .reduce(Rect::union)
            .unwrap_or_default();
        let mut size = cell_size;
        let cells_in = |it: &Rect, size: f64| {
            ((it.max.x - it.min.x) / size + 2.0) * ((it.max.y - it.min.y) / size + 2.0)
        };
        let limit = 64.0 * rects.len() as f64 + 4096.0;
        while rects
            .iter()
            .chain([&whole])
            .map(|it| cells_in(it, size))
            .sum::<f64>()
            > limit
        {
            size *= 2.0;
        }
        let mut index = Self {
            origin: whole.min,
            cells_per_pixel: 1.0 / size,
            columns: ((whole.max.x - whole.min.x) / size) as usize + 1,
            rows: ((whole.max.y - whole.min.y) / size) as usize + 1,
            starts: Vec::new(),
            entries: Vec::new(),
        };
        let mut ends = vec![0_u32; index.columns * index.rows + 1];
        for rect in rects {
            index.cells(rect).for_each(|cell| ends[cell] += 1);
        }
        for cell in 1..ends.len() {
            ends[cell] += ends[cell - 1];
        }
        let mut entries = vec![0; ends[ends.len() - 1] as usize];
        for (number, rect) in rects.iter().enumerate().rev() {
            for cell in index.cells(rect) {
                ends[cell] -= 1;
                entries[ends[cell] as usize] = number as u32;
            }
        }
        (index.starts, index.entries) = (ends, entries);
        index
    }

    /// The numbers of the rectangles that may touch `point`.
    #[inline]
    pub fn at(&self, point: Vec2) -> &[u32] {
        let (column, row) = self.cell(point);
        self.list(column * self.rows + row)
    }

    /// The numbers of the rectangles that may touch `area`, in order, and each only once.
    pub fn within(&self, area: &Rect) -> Vec<usize> {
        let lists = self.cells(area).flat_map(|cell| self.list(cell));
        let mut found: Vec<_> = lists.map(|&number| number as usize).collect();
        found.sort_unstable();
        found.dedup();
        found
    }

    fn list(&self, cell: usize) -> &[u32] {
        &self.entries[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// A point outside the grid belongs to the nearest cell.
    fn cell(&self, point: Vec2) -> (usize, usize) {
        let Vec2 { x, y } = (point - self.origin) * self.cells_per_pixel;
        (
            (x as u32 as usize).min(self.columns - 1),
            (y as u32 as usize).min(self.rows - 1),
        )
    }

    fn cells(&self, area: &Rect) -> impl Iterator<Item = usize> + use<> {
        let (first, last, rows) = (self.cell(area.min), self.cell(area.max), self.rows);
        (first.0..last.0 + 1).flat_map(move |x| x * rows + first.1..x * rows + last.1 + 1)
    }
}
