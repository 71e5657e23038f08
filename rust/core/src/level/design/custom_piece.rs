//! A custom piece: one that a designer wrote as rows of text in a theme file.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::Deserialize;

use super::StretchBuilder;
use super::builder::Roof;
use crate::data::{Report, SourceOffset};
use crate::level::generator::MAX_LENGTH;
use crate::level::{Grid, Tile};

/// A piece in the symbols of a level's text.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "piece")]
pub(in crate::level) struct CustomPiece {
    /// What beats and messages call it.
    #[schemars(length(min = 1))]
    pub id: String,
    /// How often it is chosen, against the families.
    #[serde(default = "usual_weight")]
    #[schemars(range(min = 0, max = 1000))]
    pub weight: f64,
    /// From the top. `S` is in the first column and `E` in the last, each on a `#`.
    rows: Vec<String>,
    #[serde(skip)]
    pub grid: Grid,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    at: SourceOffset,
}

fn usual_weight() -> f64 {
    1.0
}

impl CustomPiece {
    pub(super) fn parse(&mut self, taken_ids: &[String], report: &mut Report) {
        let mut add = |key, message: &str| {
            report.add(self.at, key, format!("piece \"{}\": {message}", self.id))
        };
        if taken_ids.contains(&self.id) {
            add("id", "its id is that of a family or of another piece");
        }
        match Grid::parse(&self.rows.join("\n")) {
            Err(error) => add("rows", &error.to_string().replacen("line", "row", 1)),
            Ok(grid) if i64::from(grid.width()) > MAX_LENGTH => {
                let message =
                    format!("it is wider than the longest level, which has {MAX_LENGTH} columns");
                add("rows", &message);
            }
            Ok(grid) => {
                for (letter, cell, column, side) in [
                    ('S', grid.start, 0, "first"),
                    ('E', grid.exit, grid.width() - 1, "last"),
                ] {
                    if cell.x != column || grid.tile(cell.x, cell.y + 1) != Tile::Solid {
                        add(
                            "rows",
                            &format!("{letter} must be in the {side} column, on a #"),
                        );
                    }
                }
                self.grid = grid;
            }
        }
    }

    /// Whether it fits in the level when it is entered on the row `floor`.
    pub fn fits(&self, floor: i32, floors: &RangeInclusive<i32>) -> bool {
        let top = floor - 1 - self.grid.start.y;
        top >= 1
            && top + self.grid.height() <= floors.end() + 2
            && floors.contains(&(top + self.grid.exit.y + 1))
    }
}

impl StretchBuilder<'_> {
    /// Solid tiles in the piece's top row are extended up to the roof. Solid tiles and spikes in
    /// its bottom row get solid tiles under them, down to the bottom of the level.
    pub fn add_custom_piece(&mut self, piece: &CustomPiece) {
        self.stretch.has_custom_piece = true;
        self.flat(self.foothold());
        let (grid, top) = (&piece.grid, self.floor() - 1 - piece.grid.start.y);
        for x in 0..grid.width() {
            let tile = |row: i32| match (
                grid.tile(x, (row - top).clamp(0, grid.height() - 1)),
                row - top,
            ) {
                (tile, y) if (0..grid.height()).contains(&y) => tile,
                (Tile::Solid, _) | (Tile::Spikes, 0..) => Tile::Solid,
                _ => Tile::Empty,
            };
            let is_ground = |&row: &i32| {
                matches!(tile(row), Tile::Solid | Tile::Platform) && tile(row - 1) == Tile::Empty
            };
            let highest = (top..top + grid.height())
                .find(is_ground)
                .unwrap_or(self.floor());
            self.push(tile, highest, Roof::Above(top));
        }
        self.shift(grid.start.y - grid.exit.y);
    }
}
