//! Chooses a room's spot, and places its enemies and pickups. All of them go on floors that every
//! character is proven to reach, and to come back from.

use super::RoomRole;
use super::doorway::{Doorway, Side};
use super::interior::{Floor, floors_of};
use super::kit::Kit;
use super::plan::PlannedRoom;
use super::room_proof::RoomProof;
use super::room_tiles::RoomTiles;
use super::template::Markers;
use crate::level::{Cell, Enemy, Role, Tile};
use crate::random::Random;

/// No enemy stands this near a door, or another enemy, in tiles.
const SAFE_TILES: i32 = 5;
const SPACING: i32 = 3;
/// The enemies of a one-screen fight, at density 1 and difficulty 0.5.
const ENEMIES_PER_SCREEN: f64 = 2.5;

/// In the room's own cells.
#[derive(Default)]
pub(super) struct Contents {
    pub spot: Cell,
    /// For each doorway, where to put a player who has come in by it.
    pub door_spots: Vec<Cell>,
    pub enemies: Vec<Enemy>,
    pub pickups: Vec<Cell>,
}

pub(super) struct Furnisher<'f> {
    kit: &'f Kit,
    room: &'f PlannedRoom,
    tiles: &'f RoomTiles,
    /// The floors that can be visited, without the ends at which the body does not fit.
    floors: Vec<Floor>,
    doors: Vec<Cell>,
}

impl<'f> Furnisher<'f> {
    pub fn new(
        kit: &'f Kit,
        room: &'f PlannedRoom,
        tiles: &'f RoomTiles,
        proofs: &[RoomProof],
    ) -> Self {
        let is_in_door =
            |cell: Cell| (tiles.doorways.iter()).any(|it| it.opening.grown(1, 1).contains(cell));
        let is_usable = |cell: Cell| {
            cell.y >= 0
                && tiles.at(cell.x, cell.y) == Tile::Empty
                && !is_in_door(cell)
                && proofs.iter().all(|it| it.can_visit(cell))
        };
        let mut floors = Vec::new();
        for floor in floors_of(tiles, &kit.scale) {
            let columns = (floor.left..=floor.right).filter(|&x| {
                is_usable(Cell {
                    x,
                    y: floor.row - 1,
                })
            });
            floors.extend(
                columns
                    .collect::<Vec<_>>()
                    .chunk_by(|a, b| a + 1 == *b)
                    .map(|run| Floor {
                        left: run[0],
                        right: run[run.len() - 1],
                        ..floor
                    }),
            );
        }
        let door = |it: &Doorway| it.spot(&kit.scale).or(it.opening.cells().next());
        Self {
            doors: tiles.doorways.iter().filter_map(door).collect(),
            kit,
            room,
            tiles,
            floors,
        }
    }

    /// `progress` goes from 0 at the start to 1 in the deepest room. It gives `None` if the room has
    /// no floor for its spot.
    pub fn furnish(
        &self,
        markers: &Markers,
        progress: f64,
        random: &mut Random,
    ) -> Option<Contents> {
        let spot = markers.spot.or_else(|| self.choose_spot())?;
        let posts = match markers.enemies.is_empty() {
            true => self.choose_posts(spot, random),
            false => self.marked_posts(&markers.enemies, random),
        };
        let enemy = |cell| self.enemy(cell, progress, random);
        let enemies = posts.into_iter().map(enemy).collect();
        let pickups = match markers.pickups.is_empty() {
            true => self.choose_pickups(spot, random),
            false => markers.pickups.clone(),
        };
        let beside = |it| self.spot_beside(it).unwrap_or(spot);
        Some(Contents {
            spot,
            door_spots: self.tiles.doorways.iter().map(beside).collect(),
            enemies,
            pickups,
        })
    }

    /// A door in the ceiling has no floor in this room, so it gets the nearest one.
    fn spot_beside(&self, doorway: &Doorway) -> Option<Cell> {
        if doorway.side != Side::Top {
            return doorway.spot(&self.kit.scale);
        }
        let middle = doorway.opening.x + doorway.opening.width / 2;
        let cells = self.floors.iter().map(|it| {
            let inset = i32::from(it.length() > 2);
            Cell {
                x: middle.clamp(it.left + inset, it.right - inset),
                y: it.row - 1,
            }
        });
        let cells = cells.filter(|it| it.y >= self.kit.scale.body_rows);
        cells.min_by_key(|it| 2 * (it.x - middle).abs() + it.y)
    }

    fn has_reward(&self) -> bool {
        matches!(
            self.room.role,
            RoomRole::Treasure | RoomRole::Secret | RoomRole::Challenge
        )
    }

    /// Climbing counts more than walking.
    fn distance_from_doors(&self, cell: Cell) -> i32 {
        let distances = self
            .doors
            .iter()
            .map(|it| (it.x - cell.x).abs() + 2 * (it.y - cell.y).abs());
        distances.min().unwrap_or(0)
    }

    /// A reward is far from the doors. Anything else is on wide, solid ground near the middle.
    fn choose_spot(&self) -> Option<Cell> {
        let centre = self.tiles.width / 2;
        let rated = self.floors.iter().map(|floor| {
            let inset = (floor.length() / 2).min(3);
            let is_far = self.room.role == RoomRole::Challenge;
            let wanted = if is_far {
                self.tiles.width - self.doors[0].x
            } else {
                centre
            };
            let x = wanted
                .min(floor.right - inset)
                .max(floor.left + inset)
                .min(floor.right);
            let cell = Cell {
                x,
                y: floor.row - 1,
            };
            let is_solid = self.tiles.at(x, floor.row) == Tile::Solid;
            let headroom = (1..8)
                .take_while(|up| self.tiles.at(x, floor.row - up) == Tile::Empty)
                .count() as i32;
            let comfort =
                4 * floor.length().min(5) + 12 * i32::from(is_solid) + 2 * headroom.min(4);
            let place = match self.has_reward() || self.room.role == RoomRole::Item {
                true => self.distance_from_doors(cell) - i32::from(!is_far) * (x - centre).abs(),
                false => self.distance_from_doors(cell).min(6) - (x - centre).abs(),
            };
            (comfort + place, cell)
        });
        rated.max_by_key(|it| it.0).map(|it| it.1)
    }

    /// How many enemies the room gets, compared with a fight at density 1.
    fn crowding(&self) -> f64 {
        let by_role = match self.room.role {
            RoomRole::Fight | RoomRole::Custom(_) => 1.0,
            RoomRole::Item => 0.7,
            RoomRole::Challenge => 0.25,
            _ => 0.0,
        };
        by_role * self.kit.settings.enemy_density
    }

    fn choose_posts(&self, spot: Cell, random: &mut Random) -> Vec<Cell> {
        let screens = f64::from(self.tiles.width * self.tiles.height)
            / f64::from(self.kit.screen.0 * self.kit.screen.1);
        let wanted =
            ENEMIES_PER_SCREEN * (0.3 + 0.7 * screens) * (0.5 + self.kit.settings.difficulty);
        let count = (wanted * self.crowding() + random.unit()) as usize;
        let floors = self
            .floors
            .iter()
            .filter(|it| it.length() >= SPACING && count > 0);
        let mut cells: Vec<_> = floors
            .flat_map(|it| (it.left + 1..it.right).map(|x| Cell { x, y: it.row - 1 }))
            .filter(|&it| {
                it != spot
                    && self
                        .doors
                        .iter()
                        .all(|&door| !is_near(door, it, SAFE_TILES))
            })
            .collect();
        random.shuffle(&mut cells);
        // A fight on a short platform is poor, so those are used last.
        let length_at = |cell| {
            self.floors
                .iter()
                .find(|it| it.holds(cell))
                .map_or(0, Floor::length)
        };
        cells.sort_by_key(|&it| length_at(it) < self.kit.scale.foothold + SPACING);
        let mut posts: Vec<Cell> = Vec::new();
        for cell in cells {
            if posts.len() < count && !posts.iter().any(|&it| is_near(it, cell, SPACING)) {
                posts.push(cell);
            }
        }
        posts
    }

    /// A fight at density 1 uses every marker.
    fn marked_posts(&self, markers: &[Cell], random: &mut Random) -> Vec<Cell> {
        markers
            .iter()
            .copied()
            .filter(|_| random.chance(self.crowding()))
            .collect()
    }

    fn enemy(&self, cell: Cell, progress: f64, random: &mut Random) -> Enemy {
        let floor = self.floors.iter().find(|it| it.holds(cell));
        let overlooks = |it: &Floor| {
            it.row > cell.y + self.kit.scale.rise && it.length() > floor.map_or(1, Floor::length)
        };
        let is_archer = self.floors.iter().any(overlooks) && random.chance(0.5);
        let strength =
            progress * (1.0 + 4.0 * self.kit.settings.difficulty) * (0.5 + random.unit() / 2.0);
        Enemy {
            cell,
            // Level 1 has no bow.
            level: (1 + strength as i64).clamp(1 + i64::from(is_archer), 3),
            role: if is_archer {
                Role::Archer
            } else {
                Role::Fighter
            },
            patrol: floor.map_or((cell.x, cell.x), |it| (it.left, it.right)),
        }
    }

    /// A reward is a heap beside the spot. Other rooms have a few on their hardest floors.
    fn choose_pickups(&self, spot: Cell, random: &mut Random) -> Vec<Cell> {
        let mut pickups = Vec::new();
        if self.has_reward() {
            let cells = self
                .floors
                .iter()
                .flat_map(|it| (it.left..=it.right).map(|x| Cell { x, y: it.row - 1 }));
            pickups.extend(cells.filter(|&it| it != spot));
            pickups.sort_by_key(|it| (it.x - spot.x).abs() + 3 * (it.y - spot.y).abs());
            pickups.truncate(4);
        } else if self.room.role == RoomRole::Fight {
            let middles = self.floors.iter().map(|it| Cell {
                x: (it.left + it.right) / 2,
                y: it.row - 1,
            });
            let is_aside = |&cell: &Cell| {
                self.doors
                    .iter()
                    .all(|&door| !is_near(door, cell, SAFE_TILES))
            };
            pickups.extend(middles.filter(|&it| it != spot).filter(is_aside));
            pickups.sort_by_key(|&it| 2 * it.y - self.distance_from_doors(it));
            pickups.truncate((self.floors.len() / 8 + random.between(0, 1) as usize).min(3));
        }
        pickups
    }
}

fn is_near(a: Cell, b: Cell, tiles: i32) -> bool {
    (a.x - b.x).abs() < tiles && (a.y - b.y).abs() < tiles
}
