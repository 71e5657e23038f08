//! A level's tiles, start and exit, and how they are read from and written as text.

use std::fmt;

use crate::Error;

/// The most cells that a level may have.
pub(super) const MAX_CELLS: usize = 16_000_000;

/// A column and a row, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    pub(super) fn shifted(self, columns: i32) -> Self {
        Self {
            x: self.x + columns,
            ..self
        }
    }
}

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// `.`
    Empty,
    /// `#`
    Solid,
    /// `=`: a one-way platform at the top of its cell.
    Platform,
    /// `^`: touching the cell fails.
    Spikes,
    /// `H`: it can be climbed.
    Ladder,
    /// `/`: solid below the diagonal that rises to the right.
    SlopeUp,
    /// `\`: solid below the diagonal that falls to the right.
    SlopeDown,
}

impl Tile {
    /// The tile that a letter stands for.
    pub(super) fn of(symbol: char) -> Option<Self> {
        Some(match symbol {
            '.' => Self::Empty,
            '#' => Self::Solid,
            '=' => Self::Platform,
            '^' => Self::Spikes,
            'H' => Self::Ladder,
            '/' => Self::SlopeUp,
            '\\' => Self::SlopeDown,
            _ => return None,
        })
    }

    /// Its letter in a level's text.
    pub fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Solid => '#',
            Self::Platform => '=',
            Self::Spikes => '^',
            Self::Ladder => 'H',
            Self::SlopeUp => '/',
            Self::SlopeDown => '\\',
        }
    }
}

/// A level's tiles, start and exit. It prints as a line of symbols for each row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    height: i32,
    /// Column by column, so that a level can grow to the right.
    tiles: Vec<Tile>,
    /// The empty cell at whose bottom centre the feet start.
    pub start: Cell,
    /// The empty cell that wins when touched.
    pub exit: Cell,
}

impl Grid {
    pub(super) fn new(height: i32) -> Self {
        Self {
            height,
            ..Self::default()
        }
    }

    pub(super) fn from_fn(width: i32, height: i32, tile: impl Fn(i32, i32) -> Tile) -> Self {
        let mut grid = Self::new(height);
        (0..width).for_each(|x| grid.push_column(|y| tile(x, y)));
        grid
    }

    pub(super) fn push_column(&mut self, tile: impl Fn(i32) -> Tile) {
        self.tiles.extend((0..self.height).map(tile));
        self.width += 1;
    }

    /// Adds the columns of `other` from `first` on.
    pub(super) fn append(&mut self, other: &Self, first: i32) {
        self.tiles
            .extend(&other.tiles[(first * self.height) as usize..]);
        self.width += other.width - first;
    }

    /// Cells outside the level stay empty.
    pub(super) fn set(&mut self, x: i32, y: i32, tile: Tile) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.tiles[(x * self.height + y) as usize] = tile;
        }
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The tile at a cell; everything outside the level is empty.
    pub fn tile(&self, x: i32, y: i32) -> Tile {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.tiles[(x * self.height + y) as usize]
        } else {
            Tile::Empty
        }
    }

    /// The tiles of a column inside the level, from the top.
    pub(super) fn column(&self, x: i32) -> &[Tile] {
        &self.tiles[(x * self.height) as usize..][..self.height as usize]
    }

    /// The symbol at a cell: its tile's, or `S` or `E`.
    pub fn symbol(&self, cell: Cell) -> char {
        match cell {
            _ if cell == self.start => 'S',
            _ if cell == self.exit => 'E',
            Cell { x, y } => self.tile(x, y).symbol(),
        }
    }

    /// Reads a level's text. Blank lines around it are ignored, and so are spaces after each row and
    /// an indentation that all rows share.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let (mut grid, mut marks) = (Self::default(), [('S', None), ('E', None)]);
        for (line, row) in rows_of(text)? {
            let fault = |message: String| Error::Impossible(format!("line {line}: {message}"));
            if grid.tiles.len() + row.len() > MAX_CELLS {
                return Err(fault(format!(
                    "the level exceeds the limit of {MAX_CELLS} cells"
                )));
            }
            for (x, symbol) in (0..).zip(row.chars()) {
                if let Some((_, mark)) = marks.iter_mut().find(|(letter, _)| *letter == symbol)
                    && mark.replace(Cell { x, y: grid.height }).is_some()
                {
                    return Err(fault(format!("there is a second {symbol}")));
                }
                let tile = Tile::of(symbol).or("SE".contains(symbol).then_some(Tile::Empty));
                grid.tiles.push(tile.ok_or_else(|| {
                    fault(format!(
                        "{symbol:?} in column {} is none of # = ^ H / \\ . S E",
                        x + 1
                    ))
                })?);
            }
            let width = row.len() as i32;
            if grid.height > 0 && width != grid.width {
                return Err(fault(format!(
                    "the row has {width} cells, but the first has {}",
                    grid.width
                )));
            }
            (grid.width, grid.height) = (width, grid.height + 1);
        }
        let [start, exit] = marks.map(|(letter, cell)| {
            cell.ok_or_else(|| Error::Impossible(format!("the level has no {letter}")))
        });
        (grid.start, grid.exit) = (start?, exit?);
        let by_column =
            (0..grid.width).flat_map(|x| (0..grid.height).map(move |y| y * grid.width + x));
        grid.tiles = by_column.map(|index| grid.tiles[index as usize]).collect();
        Ok(grid)
    }
}

/// The rows of a text of tiles, without the space around them. Each has the number of its line.
pub(super) fn rows_of(text: &str) -> Result<impl Iterator<Item = (u32, &str)>, Error> {
    let lines = text.trim_start_matches('\u{feff}').trim_end().lines();
    let rows = (1..).zip(lines.map(str::trim_end));
    let rows = rows.skip_while(|(_, row)| row.is_empty());
    check_indentation(rows.clone())?;
    Ok(rows.map(|(line, row)| (line, row.trim_start())))
}

/// Uneven spaces could be meant as empty cells, and dropping them would shift a row.
fn check_indentation<'a>(rows: impl Iterator<Item = (u32, &'a str)>) -> Result<(), Error> {
    let rows = rows.filter(|(_, row)| !row.is_empty());
    let mut indents = rows.map(|(line, row)| (line, &row[..row.len() - row.trim_start().len()]));
    let Some(mut first) = indents.next() else {
        return Ok(());
    };
    for (line, indent) in indents {
        // In a script, the first row may follow the opening quotes while tabs indent the rest.
        if first == (1, "") && line == 2 && indent.chars().all(|letter| letter == '\t') {
            first = (line, indent);
        }
        if indent != first.1 {
            return Err(Error::Impossible(format!(
                "line {line}: the row is not indented as line {} is; indent all rows alike, and write . for an empty cell",
                first.0
            )));
        }
    }
    Ok(())
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.height).try_for_each(|y| {
            let row: String = (0..self.width)
                .map(|x| self.symbol(Cell { x, y }))
                .collect();
            writeln!(f, "{row}")
        })
    }
}
