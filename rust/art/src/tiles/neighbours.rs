//! Lists the 47 ways in which a block can join the eight cells around it.

/// Clockwise from the right, with Godot's name for each.
const AROUND: [(i32, i32, &str); 8] = [
    (1, 0, "right_side"),
    (1, 1, "bottom_right_corner"),
    (0, 1, "bottom_side"),
    (-1, 1, "bottom_left_corner"),
    (-1, 0, "left_side"),
    (-1, -1, "top_left_corner"),
    (0, -1, "top_side"),
    (1, -1, "top_right_corner"),
];

/// One bit for each solid neighbour.
#[derive(Clone, Copy)]
pub struct Neighbours(pub u8);

impl Neighbours {
    /// A corner counts only when both sides that touch it are solid.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self).filter(|joins| {
            [1, 3, 5, 7].into_iter().all(|corner| {
                !joins.has(corner) || (joins.has(corner - 1) && joins.has(corner + 1))
            })
        })
    }

    fn has(self, index: usize) -> bool {
        self.0 >> (index % 8) & 1 == 1
    }

    /// The interior, or a straight face of a thick mass.
    pub fn is_common(self) -> bool {
        matches!(self.0.count_ones(), 5 | 8)
            && [0, 2, 4, 6]
                .into_iter()
                .filter(|&side| !self.has(side))
                .count()
                <= 1
    }

    pub fn is_open(self, x: i32, y: i32) -> bool {
        self.open_cells().any(|cell| cell == (x, y))
    }

    pub fn open_cells(self) -> impl Iterator<Item = (i32, i32)> {
        (0..8)
            .filter(move |&index| !self.has(index))
            .map(|index| (AROUND[index].0, AROUND[index].1))
    }

    pub fn peering_bits(self) -> impl Iterator<Item = &'static str> {
        (0..8)
            .filter(move |&index| self.has(index))
            .map(|index| AROUND[index].2)
    }
}
