//! Builds the rooms of one plan, and proves each of them.
//!
//! A jump up through a door in the ceiling passes through the room above. So the rooms are built from
//! the top down, and each is proven with the real tiles that are over it.

use super::contents::{Contents, Furnisher};
use super::doorway::Side;
use super::explorer::without_covered;
use super::interior::{self, Brief};
use super::kit::Kit;
use super::plan::{Plan, PlannedRoom, Source};
use super::room_bound::Claim;
use super::room_proof::{Overhead, RoomProof, RoomView};
use super::room_tiles::RoomTiles;
use super::template::Markers;
use super::{RoomRole, Style, TileRect};
use crate::Error;
use crate::level::grid::MAX_CELLS;
use crate::level::{Cell, Grid, Tile};
use crate::random::Random;

/// How many styles a generated room tries. The second half get only the easiest jumps.
const STYLES: usize = 10;
/// How often each is tried. With only one try, the styles that fail more often would be rare.
const TRIES: usize = 3;

pub(super) struct BuiltRoom {
    pub style: Option<Style>,
    pub contents: Contents,
}

pub(super) struct Site {
    pub plan: Plan,
    pub grid: Grid,
    /// For each room of the plan.
    pub built: Vec<Option<BuiltRoom>>,
    /// The rooms that are left, from the bottom up.
    waiting: Vec<usize>,
    deepest: usize,
}

impl Site {
    pub fn new(plan: Plan) -> Result<Self, Error> {
        let TileRect { width, height, .. } = plan.bounds();
        if i64::from(width) * i64::from(height) > MAX_CELLS as i64 {
            return Err(Error::Impossible(format!(
                "the dungeon exceeds the limit of {MAX_CELLS} cells; lower room_count, screen_size or room_sizes"
            )));
        }
        let mut waiting: Vec<_> = (0..plan.rooms.len()).collect();
        waiting.sort_by_key(|&it| -plan.rooms[it].rect.y);
        Ok(Self {
            grid: Grid::from_fn(width, height, |_, _| Tile::Solid),
            built: plan.rooms.iter().map(|_| None).collect(),
            deepest: plan.rooms.iter().map(|it| it.depth).max().unwrap_or(1),
            waiting,
            plan,
        })
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn build_next(&mut self, kit: &Kit, random: &mut Random) -> Result<(), Error> {
        let Some(index) = self.waiting.pop() else {
            return Ok(());
        };
        let room = &self.plan.rooms[index];
        let (tiles, built) = match room.source {
            Source::Generated => (0..STYLES)
                .find_map(|number| {
                    let style = self.choose_style(kit, room, random)?;
                    (0..TRIES).find_map(|_| self.generate(kit, room, style, 2 * number < STYLES, random))
                })
                .ok_or_else(|| {
                    Error::Impossible(format!(
                        "no {} room could be proven for this movement; try a larger screen_size, other styles or a lower difficulty",
                        room.role.name()
                    ))
                })?,
            Source::Template(_) | Source::Gate(_) => self.copy(kit, room, random)?,
        };
        for Cell { x, y } in tiles.rect().cells() {
            self.grid
                .set(room.rect.x + x, room.rect.y + y, tiles.at(x, y));
        }
        self.built[index] = Some(built);
        Ok(())
    }

    fn generate(
        &self,
        kit: &Kit,
        room: &PlannedRoom,
        style: Style,
        is_early: bool,
        random: &mut Random,
    ) -> Option<(RoomTiles, BuiltRoom)> {
        let stage = self.plan.stage_of(room.region);
        let brief = Brief {
            width: room.rect.width,
            height: room.rect.height,
            doorways: &room.doorways,
            style,
            danger: match room.role {
                RoomRole::Challenge => 1.0,
                ref role => f64::from(!role.is_safe()) * (0.2 + 0.6 * kit.settings.difficulty),
            },
            scale: if is_early {
                kit.scale_from(stage)
            } else {
                kit.scale.easier()
            },
            door_scale: &kit.scale,
        };
        let tiles = interior::build(&brief, random)?;
        // Doors can take away the spikes. Only a late try may do without, as some styles have none.
        let has_spikes = || {
            tiles
                .rect()
                .cells()
                .any(|it| tiles.at(it.x, it.y) == Tile::Spikes)
        };
        (room.role != RoomRole::Challenge || !is_early || has_spikes()).then_some(())?;
        let view = self.view(kit, room, &tiles)?;
        let prove = |profile| {
            let proof = RoomProof::of_whole_room(&tiles, &view, profile, kit.slack).ok()?;
            proof.dead_end().is_none().then_some(proof)
        };
        let profiles = without_covered(kit.profiles_from(stage));
        let proofs: Vec<_> = profiles.iter().map(prove).collect::<Option<_>>()?;
        let drops = (0..)
            .zip(&room.doorways)
            .filter(|it| it.1.is_drop && it.1.side == Side::Top);
        for (door, _) in drops {
            let claim = Claim {
                room: &tiles,
                forbidden: Some(door),
                from_every_floor: true,
                proof: None,
            };
            (kit.profiles([stage])
                .iter()
                .all(|it| claim.is_proven_for(it, &kit.scale)))
            .then_some(())?;
        }
        let furnisher = Furnisher::new(kit, room, &tiles, &proofs);
        let contents = furnisher.furnish(&Markers::default(), self.progress(room), random)?;
        let style = Some(style);
        Some((tiles, BuiltRoom { style, contents }))
    }

    /// A style that the rooms next door have, or that many rooms have, is less likely.
    fn choose_style(&self, kit: &Kit, room: &PlannedRoom, random: &mut Random) -> Option<Style> {
        let style_of = |room: usize| self.built[room].as_ref().and_then(|it| it.style);
        let neighbours = room.doors.iter().flat_map(|&it| self.plan.doors[it].rooms);
        let near: Vec<_> = neighbours.filter_map(style_of).collect();
        let screens = (
            room.rect.width / kit.screen.0,
            room.rect.height / kit.screen.1,
        );
        let weights = Style::ALL.map(|style| {
            let repeats = if near.contains(&style) { 0.1 } else { 1.0 };
            kit.settings.style_weight(style)
                * style.liking(&room.role, screens, &room.doorways)
                * repeats
        });
        random.weighted(&weights).map(|it| Style::ALL[it])
    }

    fn copy(
        &self,
        kit: &Kit,
        room: &PlannedRoom,
        random: &mut Random,
    ) -> Result<(RoomTiles, BuiltRoom), Error> {
        let missing = || Error::Impossible("a room has lost its template or its door".into());
        let template = room.source.template(kit).ok_or_else(missing)?;
        let tiles = template.opened(&room.doorways, &kit.scale);
        let contents = if room.role == RoomRole::Gate {
            // It has only doors in its walls, so its proof does not depend on where it is.
            let door_spots: Vec<_> = room
                .doorways
                .iter()
                .filter_map(|it| it.spot(&kit.scale))
                .collect();
            Contents {
                spot: *door_spots.first().ok_or_else(missing)?,
                door_spots,
                ..Contents::default()
            }
        } else {
            let view = self.view(kit, room, &tiles).ok_or_else(missing)?;
            let prove = |profile| template.prove(&tiles, &view, profile, (&kit.scale, kit.slack));
            let profiles = kit.profiles_from(self.plan.stage_of(room.region));
            let proofs = profiles.iter().map(prove).collect::<Result<Vec<_>, _>>();
            let proofs = proofs.map_err(|flaw| template.explain(flaw, &room.doorways))?;
            let furnisher = Furnisher::new(kit, room, &tiles, &proofs);
            let contents = furnisher.furnish(&template.markers, self.progress(room), random);
            contents.ok_or_else(|| {
                Error::Impossible(format!("{}: it has no floor for its spot", template.name))
            })?
        };
        Ok((
            tiles,
            BuiltRoom {
                style: None,
                contents,
            },
        ))
    }

    fn progress(&self, room: &PlannedRoom) -> f64 {
        room.depth as f64 / self.deepest as f64
    }

    fn view(&self, kit: &Kit, room: &PlannedRoom, tiles: &RoomTiles) -> Option<RoomView> {
        let (scale, TileRect { x, y, .. }) = (&kit.scale, room.rect);
        let tops = room
            .doorways
            .iter()
            .zip(&room.doors)
            .filter(|it| it.0.side == Side::Top);
        let overheads = tops.map(|(doorway, &door)| {
            let index = self.plan.doors[door]
                .rooms
                .into_iter()
                .find(|&it| self.plan.rooms[it].rect != room.rect)?;
            let (above, half) = (
                self.plan.rooms[index].rect.shifted(-x, -y),
                self.plan.doorway(index, door)?,
            );
            let rows = -half.opening.height - scale.highest_jump - scale.body_rows..0;
            let window = TileRect::new(doorway.opening.columns(), rows).grown(scale.porch(), 0);
            let spot = half.spot(scale)?;
            Some(Overhead {
                // The walls of that room may have doors, which can be open or closed.
                window: window.common(TileRect::new(
                    above.x + 1..above.right() - 1,
                    above.y + 1..0,
                )),
                tile: Box::new(move |column, row| self.grid.tile(x + column, y + row)),
                spot: Cell {
                    x: above.x + spot.x,
                    y: above.y + spot.y,
                },
            })
        });
        RoomView::new(
            tiles,
            &overheads.collect::<Option<Vec<_>>>()?,
            scale,
            kit.tile(),
        )
    }
}
