//! Reads a room that is written as rows of text. Each letter that is not a tile marks its cells.

use std::collections::BTreeMap;

use super::{Mark, RoomContents};
use crate::Error;
use crate::level::grid::{MAX_CELLS, rows_of};
use crate::level::{Geometry, Grid, Machines, Material, Rect, Shape, Tile, Vec2};

/// `locks` are the letters whose cells are solid until they are opened.
pub(super) fn read(rows: &[String], locks: &[&str], tile: f64) -> Result<RoomContents, Error> {
    let text = rows.join("\n");
    crate::error::within("the number of cells", text.len(), 1, MAX_CELLS)?;
    let rows: Vec<Vec<char>> = rows_of(&text)?.map(|it| it.1.chars().collect()).collect();
    let width = rows.first().map_or(0, Vec::len);
    let mut cells: BTreeMap<String, Vec<Rect>> = BTreeMap::new();
    for (y, row) in rows.iter().enumerate() {
        let fault = |message| Err(Error::Impossible(format!("row {}: {message}", y + 1)));
        if row.len() != width {
            return fault(format!(
                "it has {} cells, but the first has {width}",
                row.len()
            ));
        }
        for (x, &symbol) in row
            .iter()
            .enumerate()
            .filter(|it| Tile::of(*it.1).is_none())
        {
            if !symbol.is_ascii_alphanumeric() {
                return fault(format!("{symbol:?} is not a tile, a letter or a digit"));
            }
            let corner = Vec2::new(x as f64, y as f64) * tile;
            let cell = Rect::between(corner, corner + Vec2::new(tile, tile));
            cells.entry(symbol.into()).or_default().push(cell);
        }
    }
    let tile_at = |x: i32, y: i32| Tile::of(rows[y as usize][x as usize]).unwrap_or(Tile::Empty);
    let grid = Grid::from_fn(width as i32, rows.len() as i32, tile_at);
    let mut contents = RoomContents {
        geometry: Geometry::from_tiles(&grid, &Machines::default(), tile)?,
        area: Some(Rect::between(
            Vec2::ZERO,
            Vec2::new(width as f64, rows.len() as f64) * tile,
        )),
        ..RoomContents::default()
    };
    for (letter, cells) in cells {
        let mut shapes = Geometry::default();
        cells
            .iter()
            .for_each(|&it| shapes.add(Shape::of(it), Material::Solid));
        shapes.merge_rectangles();
        let outlines: Vec<_> = shapes.parts.iter().map(|it| it.shape.clone()).collect();
        if let Some(mark) = Mark::of_shapes(&outlines) {
            let feet = Vec2::new(mark.middle().x, mark.inner.max.y);
            contents.marks.insert(letter.clone(), (mark, feet));
        }
        if locks.contains(&letter.as_str()) {
            contents.locks.insert(letter, shapes);
        }
    }
    Ok(contents)
}
