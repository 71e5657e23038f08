//! A room that a designer has made, and how it is read from text.

use super::doorway::{Doorway, Side};
use super::room_bound::Claim;
use super::room_proof::{Flaw, RoomProof, RoomView};
use super::room_tiles::RoomTiles;
use super::scale::Scale;
use super::{RoomRole, TileRect};
use crate::Error;
use crate::level::grid::rows_of;
use crate::level::{Cell, MovementProfile, Tile};

/// The most columns and rows that a template may have.
pub(super) const MAX_SIDE: i32 = 256;

/// A room that a designer has made.
#[derive(Clone, Debug, PartialEq)]
pub struct Template {
    /// What messages call it.
    pub name: String,
    /// What it may be used for. With none, it may have any built-in role but that of a gate.
    pub roles: Vec<RoomRole>,
    /// How likely it is, compared with other templates.
    pub weight: f64,
    /// With every door closed.
    pub(super) tiles: RoomTiles,
    /// Where it may have doors.
    pub(super) doorways: Vec<Doorway>,
    pub(super) markers: Markers,
    /// Where the designer's top left cell is. It is not (0, 0) if walls have been added.
    pub(super) corner: Cell,
}

/// The cells that a designer has marked.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Markers {
    pub enemies: Vec<Cell>,
    pub pickups: Vec<Cell>,
    pub spot: Option<Cell>,
}

impl Template {
    /// Reads the symbols of a level, and `D` for a door, `e` for an enemy, `p` for a pickup and `*`
    /// for the room's spot.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let rows: Vec<_> = rows_of(text)?.take(MAX_SIDE as usize + 1).collect();
        let width = rows.first().map_or(0, |it| it.1.chars().count());
        let mut tiles = sized(width, rows.len())?;
        let (mut markers, mut doors) = (Markers::default(), Vec::new());
        for (y, &(line, row)) in (0..).zip(&rows) {
            let fault = |message: String| Error::Impossible(format!("line {line}: {message}"));
            if let count = row.chars().count()
                && count != width
            {
                let message = format!("the row has {count} cells, but the first has {width}");
                return Err(fault(message));
            }
            for (x, symbol) in (0..).zip(row.chars()) {
                let cell = Cell { x, y };
                match symbol {
                    'D' => doors.push(cell),
                    'e' => markers.enemies.push(cell),
                    'p' => markers.pickups.push(cell),
                    '*' if markers.spot.replace(cell).is_some() => {
                        return Err(fault("there is a second *".into()));
                    }
                    '*' => {}
                    _ if Tile::of(symbol).is_some() => {}
                    _ => {
                        let known = "# = ^ H / \\ . D e p *";
                        let message = format!("{symbol:?} in column {} is none of {known}", x + 1);
                        return Err(fault(message));
                    }
                }
                tiles.set(x, y, Tile::of(symbol).unwrap_or(Tile::Empty));
            }
        }
        Self::new(tiles, &doors, markers)
    }

    /// `doors` has every cell of every door.
    pub(super) fn new(
        mut tiles: RoomTiles,
        doors: &[Cell],
        markers: Markers,
    ) -> Result<Self, Error> {
        let mut is_door = vec![false; (tiles.width * tiles.height) as usize];
        doors.iter().for_each(|&it| is_door[tiles.index(it)] = true);
        let mut doorways: Vec<Doorway> = Vec::new();
        for &cell in doors {
            if !doorways.iter().any(|it| it.opening.contains(cell)) {
                doorways.push(doorway_at(&tiles, cell, &is_door)?);
            }
        }
        doorways
            .iter()
            .for_each(|it| tiles.fill(it.opening, Tile::Solid));
        let inside = tiles.rect().grown(-1, -1);
        let mut border = tiles.rect().cells().filter(|&it| !inside.contains(it));
        if let Some(cell) = border.find(|it| tiles.at(it.x, it.y) != Tile::Solid) {
            return Err(at(cell, "the border must be solid, except for doors"));
        }
        if doorways.is_empty() {
            return Err(Error::Impossible("it has no door".into()));
        }
        Ok(Self {
            name: "the template".into(),
            roles: Vec::new(),
            weight: 1.0,
            tiles,
            doorways,
            markers,
            corner: Cell::default(),
        })
    }

    /// Its columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.tiles.width, self.tiles.height)
    }

    /// The text that [`Self::parse`] reads.
    pub fn to_text(&self) -> String {
        let Markers {
            enemies,
            pickups,
            spot,
        } = &self.markers;
        let symbol = |cell: Cell| match () {
            () if self.doorways.iter().any(|it| it.opening.contains(cell)) => 'D',
            () if *spot == Some(cell) => '*',
            () if enemies.contains(&cell) => 'e',
            () if pickups.contains(&cell) => 'p',
            () => self.tiles.at(cell.x, cell.y).symbol(),
        };
        let row = |y| {
            (0..self.tiles.width)
                .map(move |x| symbol(Cell { x, y }))
                .chain(['\n'])
        };
        (0..self.tiles.height).flat_map(row).collect()
    }

    pub(super) fn suits(&self, role: &RoomRole) -> bool {
        match self.roles.is_empty() {
            true => !matches!(role, RoomRole::Gate | RoomRole::Custom(_)),
            false => self.roles.contains(role),
        }
    }

    /// The same room with thicker walls, so that it fills whole screens.
    pub(super) fn padded(&self, (columns, rows): (i32, i32)) -> Self {
        let round_up = |size: i32, unit: i32| (size + unit - 1) / unit * unit;
        let (width, height) = (
            round_up(self.tiles.width, columns),
            round_up(self.tiles.height, rows),
        );
        let left = (width - self.tiles.width) / 2;
        let mut padded = Self {
            tiles: RoomTiles::solid(width, height),
            corner: Cell { x: left, y: 0 },
            ..self.clone()
        };
        for Cell { x, y } in self.tiles.rect().cells() {
            padded.tiles.set(x + left, y, self.tiles.at(x, y));
        }
        for Doorway { side, opening, .. } in &mut padded.doorways {
            let it = opening.shifted(left, 0);
            *opening = match side {
                Side::Left => TileRect::new(0..it.right(), it.rows()),
                Side::Right => TileRect::new(it.x..width, it.rows()),
                Side::Top => it,
                Side::Bottom => TileRect::new(it.columns(), it.y..height),
            };
        }
        let Markers {
            enemies,
            pickups,
            spot,
        } = &mut padded.markers;
        (enemies.iter_mut().chain(pickups).chain(spot)).for_each(|it| it.x += left);
        padded
    }

    /// Its tiles, with these doors open.
    pub(super) fn opened(&self, doorways: &[Doorway], scale: &Scale) -> RoomTiles {
        let mut tiles = self.tiles.clone();
        doorways.iter().for_each(|&it| tiles.open(it, scale));
        tiles
    }

    /// Proves `room`, which is this template with some doors open. Unlike a generated room, it may
    /// have ledges that lead nowhere, if nobody can get onto them.
    pub(super) fn prove(
        &self,
        room: &RoomTiles,
        view: &RoomView,
        profile: &MovementProfile,
        (scale, slack): (&Scale, u32),
    ) -> Result<RoomProof, Flaw> {
        let proof = RoomProof::of_whole_room(room, view, profile, slack)?;
        let claim = Claim {
            room,
            forbidden: None,
            from_every_floor: false,
            proof: Some(&proof),
        };
        let dead_end = proof
            .dead_end()
            .filter(|_| !claim.is_proven_for(profile, scale));
        match (
            dead_end,
            self.markers.spot.filter(|&it| !proof.can_visit(it)),
        ) {
            (Some(cell), _) => Err(Flaw::DeadEnd(cell)),
            (_, Some(cell)) => Err(Flaw::Marker(cell)),
            _ => Ok(proof),
        }
    }

    /// Says what is wrong, in the designer's own cells. `doorways` are those that were open.
    pub(super) fn explain(&self, flaw: Flaw, doorways: &[Doorway]) -> Error {
        let own = |x: i32, y: i32| format!("({}, {y})", (x - self.corner.x).clamp(0, MAX_SIDE));
        let door = |index: usize| {
            let Doorway { side, opening, .. } = doorways[index];
            let x = if side == Side::Left {
                opening.right() - 1
            } else {
                opening.x
            };
            format!("the door at cell {}", own(x, opening.y))
        };
        let fault = match flaw {
            Flaw::Door(0) => format!("a character cannot walk in at {}", door(0)),
            Flaw::Door(other) => format!(
                "no fair jumps lead from {} to {} and back",
                door(0),
                door(other)
            ),
            Flaw::DeadEnd(Cell { x, y }) => {
                format!("a character can get stuck at cell {}", own(x, y))
            }
            Flaw::Marker(Cell { x, y }) => format!(
                "a character cannot go to stand on the spot at cell {}, and come back",
                own(x, y)
            ),
        };
        Error::Impossible(format!("{}: {fault}", self.name))
    }
}

/// Solid tiles of that size, if a template may have it.
pub(super) fn sized(width: usize, height: usize) -> Result<RoomTiles, Error> {
    let allowed = 3..=MAX_SIDE as usize;
    if !allowed.contains(&width) || !allowed.contains(&height) {
        let message = format!("a template must have from 3 to {MAX_SIDE} columns and rows");
        return Err(Error::Impossible(message));
    }
    Ok(RoomTiles::solid(width as i32, height as i32))
}

pub(super) fn at(Cell { x, y }: Cell, message: &str) -> Error {
    Error::Impossible(format!("cell ({x}, {y}): {message}"))
}

/// The door that `cell` is a part of.
fn doorway_at(tiles: &RoomTiles, cell: Cell, is_door: &[bool]) -> Result<Doorway, Error> {
    let is_part = tiles.flood(cell, |it| is_door[tiles.index(it)]);
    let parts = tiles.rect().cells().filter(|&it| is_part[tiles.index(it)]);
    let rects = parts.map(|it| TileRect::new(it.x..it.x + 1, it.y..it.y + 1));
    let opening = rects.reduce(TileRect::union).unwrap_or_default();
    let sides = [
        (Side::Left, opening.x == 0),
        (Side::Right, opening.right() == tiles.width),
        (Side::Top, opening.y == 0),
        (Side::Bottom, opening.bottom() == tiles.height),
    ];
    let mut sides = sides.into_iter().filter(|it| it.1);
    let (Some((side, _)), None) = (sides.next(), sides.next()) else {
        return Err(at(cell, "a door must touch exactly one side of the room"));
    };
    if !opening.cells().all(|it| is_part[tiles.index(it)]) {
        return Err(at(cell, "a door must be a rectangle"));
    }
    let has_floor = (opening.columns()).all(|x| tiles.at(x, opening.bottom()) == Tile::Solid);
    if side.is_wall() && !has_floor {
        return Err(at(cell, "a door in a wall needs solid ground under it"));
    }
    Ok(Doorway {
        side,
        opening,
        is_drop: false,
    })
}
