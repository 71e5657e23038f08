//! A text level as the check sees it: its shapes, its start, its exit and its closed sides.

use crate::Error;
use crate::level::physics::{Body, Caution, Obstacle, SKIN, Space};
use crate::level::reach::Span;
use crate::level::{
    Geometry, Grid, Machines, Material, Move, MovementProfile, Rect, Shape, Tile, Vec2,
};

/// A jump that rises for longer, or a fall that takes longer for one tile, cannot be searched.
const LONGEST_SECONDS: f64 = 60.0;
/// The most ticks of a route that are played to see how far it goes back.
const MAX_REPLAY: usize = 10_000_000;

pub(super) struct TextLevel {
    pub geometry: Geometry,
    pub space: Space,
    pub without_momentum: Space,
    pub start: Body,
    /// Where the feet are when the body touches the exit's cell.
    pub exit: Obstacle,
    /// The bottom centre of that cell.
    pub exit_feet: Vec2,
    /// How far the character may go back, in pixels; infinite for no limit.
    pub backtrack: f64,
}

impl TextLevel {
    pub fn new(grid: &Grid, profile: &MovementProfile, backtrack: f64) -> Result<Self, Error> {
        refuse_endless_flight(profile)?;
        let profile = &MovementProfile {
            error_px: 0.0,
            ..*profile
        };
        let (tile, size) = (profile.tile(), profile.body_size);
        let mut geometry = Geometry::from_tiles(grid, &Machines::default(), tile)?;
        // The character has fallen out when its head is below the last row.
        let (right, bottom) = (
            f64::from(grid.width()) * tile,
            f64::from(grid.height()) * tile,
        );
        geometry.bottom = Some(bottom + size.y);
        // A solid top corner means that the level has a roof or a wall, and nothing outside it. A
        // hazard closes that side, since a wall would be something to jump off.
        for (column, side, outwards) in [(0, 0.0, -1.0), (grid.width() - 1, right, 1.0)] {
            if grid.tile(column, 0) == Tile::Solid {
                let near = side + outwards * (size.x - 0.5);
                let far = Vec2::new(near + outwards * 25.0 * tile, bottom + size.y);
                let outside = Rect::between(Vec2::new(near, 0.0), far);
                geometry.add(Shape::of(outside), Material::Hazard);
            }
        }
        let space = Space::new(&geometry, profile, Caution::default())?;
        let mut without_momentum = space.clone();
        without_momentum.profile = profile.without_momentum();

        // The engine pushes a body that is wider than a tile out of the wall beside it.
        let feet = profile.feet_in(grid.start);
        let start = space.place(feet, 0);
        let overhang = (size.x - tile).max(0.0) / 2.0 + 4.0 * SKIN;
        if start.has_failed || (start.feet - feet).length() > overhang {
            let message = format!("a body_size of {}×{} does not fit at S", size.x, size.y);
            return Err(Error::Impossible(message));
        }
        let exit_feet = profile.feet_in(grid.exit);
        let half = Vec2::new(tile / 2.0, 0.0);
        let cell = Rect::between(exit_feet - half - Vec2::new(0.0, tile), exit_feet + half);
        Ok(Self {
            exit: Obstacle::new(&Shape::of(cell), Material::Ladder, profile, 0.0),
            geometry,
            space,
            without_momentum,
            start,
            exit_feet,
            backtrack,
        })
    }

    pub fn touches_exit(&self, y: f64, span: Span) -> bool {
        let (left, right) = (Vec2::new(span.left, y), Vec2::new(span.right, y));
        self.exit.crossing(left, right, 0.0).is_some()
    }

    /// Whether `route` ends in the exit, and never goes back too far.
    pub fn is_finished_by(&self, route: &[Move]) -> bool {
        let is_in_exit = |feet: Vec2| self.exit.contains(feet - Vec2::new(0.0, SKIN));
        if self.backtrack.is_infinite() {
            return route.last().is_some_and(|it| is_in_exit(it.to));
        }
        let inputs = route.iter().flat_map(|it| &it.inputs);
        let ticks = inputs.flat_map(|it| std::iter::repeat_n(it.controls, it.ticks as usize));
        let (mut body, mut furthest_x) = (self.start, self.start.feet.x);
        for controls in ticks.take(MAX_REPLAY) {
            self.space.step(&mut body, controls);
            furthest_x = furthest_x.max(body.feet.x);
            if body.has_failed || body.feet.x < furthest_x - self.backtrack - SKIN {
                return false;
            }
            if self.exit.contains(body.feet) {
                return true;
            }
        }
        false
    }

    /// The level for the upper bound. That lets a body cut the corners of hazards, so its sides are
    /// closed with thin walls instead.
    pub fn with_side_walls(&self) -> Result<Space, Error> {
        let mut geometry = self.geometry.clone();
        let bottom = geometry.bottom;
        let sides = geometry.parts.iter_mut().rev();
        for part in sides.take_while(|it| Some(it.shape.bounds().max.y) == bottom) {
            let mut wall = part.shape.bounds();
            match wall.min.x < 0.0 {
                true => wall.min.x = wall.max.x,
                false => wall.max.x = wall.min.x,
            }
            (part.shape, part.material) = (Shape::of(wall), Material::Solid);
        }
        Space::new(&geometry, &self.space.profile, Caution::default())
    }
}

fn refuse_endless_flight(profile: &MovementProfile) -> Result<(), Error> {
    let cause = if profile.jump_speed > profile.gravity * LONGEST_SECONDS {
        "a jump rises for over a minute; raise gravity, or lower jump_speed"
    } else if profile.max_fall_speed > 0.0
        && profile.max_fall_speed * LONGEST_SECONDS < profile.tile()
    {
        "a fall of one tile takes over a minute; raise max_fall_speed"
    } else {
        return Ok(());
    };
    Err(Error::Impossible(cause.into()))
}
