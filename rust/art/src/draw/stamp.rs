//! Provides stamps, which are small pictures written as text.

use super::Canvas;
use crate::palette::{CLEAR, INK, Ramp};

/// Reads rows split by white space. `0-7`, `a-e`, `A-E` and `v-z` are the steps of the first to
/// fourth ramp, `#` is ink and `.` is clear.
pub fn stamp(picture: &str, ramps: &[Ramp]) -> Canvas {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    Canvas::from_fn(width as i32, rows.len() as i32, |x, y| {
        let mark = rows[y as usize].get(x as usize).copied().unwrap_or(b'.');
        let (ramp, darkest) = match mark {
            b'.' => return CLEAR,
            b'#' => return INK,
            b'0'..=b'7' => (0, b'0'),
            b'a'..=b'e' => (1, b'a'),
            b'A'..=b'E' => (2, b'A'),
            b'v'..=b'z' => (3, b'v'),
            _ => panic!("unknown mark {:?} in the stamp {picture}", mark as char),
        };
        ramps[ramp].at(i32::from(mark - darkest))
    })
}
