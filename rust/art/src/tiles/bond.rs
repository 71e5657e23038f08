//! Describes how the stones of one tile are laid.

use super::TILE;
use crate::draw::random;

/// Sixteen rows of sixteen marks. A letter is a stone, `.` is mortar, and `*` is a stud on the
/// stone to its left. A capital is part of a stone that runs on into the next tile.
pub struct Bond {
    marks: Vec<u8>,
    stones: Vec<Stone>,
}

#[derive(Clone, Copy)]
pub struct Stone {
    letter: u8,
    pub middle: (i32, i32),
}

impl Stone {
    /// In `0..1`, and the same in every tile for a stone that two of them share.
    pub fn luck(self, seed: i32) -> f32 {
        if self.letter.is_ascii_uppercase() {
            0.5
        } else {
            random(self.letter.into(), 1, seed)
        }
    }
}

impl Bond {
    pub fn read(picture: &str) -> Self {
        let marks: Vec<u8> = picture
            .bytes()
            .filter(|mark| !mark.is_ascii_whitespace())
            .collect();
        assert_eq!(marks.len() as i32, TILE * TILE, "not one tile: {picture}");
        let stone = |letter| {
            let cells = (0..TILE * TILE).filter(|&index| marks[index as usize] == letter);
            let (count, x, y) = cells.fold((0, 0, 0), |(count, x, y), index| {
                (count + 1, x + index % TILE, y + index / TILE)
            });
            (count > 0).then(|| Stone {
                letter,
                middle: (x / count, y / count),
            })
        };
        let stones = (b'A'..=b'z').filter_map(stone).collect();
        Self { marks, stones }
    }

    fn mark(&self, x: i32, y: i32) -> u8 {
        self.marks[(y.rem_euclid(TILE) * TILE + x.rem_euclid(TILE)) as usize]
    }

    pub fn is_mortar(&self, x: i32, y: i32) -> bool {
        self.mark(x, y) == b'.'
    }

    pub fn is_stud(&self, x: i32, y: i32) -> bool {
        self.mark(x, y) == b'*'
    }

    pub fn stone_at(&self, x: i32, y: i32) -> Option<Stone> {
        let letter = self.mark(x - i32::from(self.is_stud(x, y)), y);
        self.stones
            .iter()
            .find(|stone| stone.letter == letter)
            .copied()
    }
}
