//! Finds the ledges of a level. A ledge is a length of ground, flat or sloping, along which the
//! character can walk without jumping, falling or getting hurt.

use crate::level::physics::{Body, Floor, Obstacle, SKIN, Space, SpatialIndex};
use crate::level::{Material, Rect, Vec2};

/// Floors that are this near to each other belong to one ledge, unless there is a step between them.
const JOIN: f64 = 0.3;
/// A body hovers a little above its floor, but a step of more than this stops it.
const STEP: f64 = 1.2 * SKIN;
/// Where a round body rolls off a corner, the ledge ends at this slope.
const STEEPEST_CORNER: f64 = 0.27;

#[derive(Clone, Debug)]
pub(in crate::level) struct Ledge {
    /// The positions of the feet, from left to right. On a platform they are relative to its origin.
    pub points: Vec<Vec2>,
    /// The range of x in which it is safe to stand.
    pub left: f64,
    pub right: f64,
    /// Whether a wall ends it on the left, and on the right.
    walls: [bool; 2],
    /// The index in [`Space::moving`] of the platform that it is on.
    pub platform: Option<u32>,
    /// Whether all of it has one height, except for corners.
    pub is_level: bool,
    pub has_one_way_part: bool,
    /// Whether it has a one-way part or a ladder, so that what a body touches varies along it.
    pub has_changing_contacts: bool,
    /// Everywhere that it can be.
    pub bounds: Rect,
}

impl Ledge {
    /// Its safe end towards `direction`.
    pub fn end(&self, direction: f64) -> f64 {
        if direction < 0.0 {
            self.left
        } else {
            self.right
        }
    }

    pub fn ends_at_wall(&self, direction: f64) -> bool {
        self.walls[usize::from(direction > 0.0)]
    }

    pub fn middle(&self) -> f64 {
        (self.left + self.right) / 2.0
    }

    pub fn clamp(&self, x: f64) -> f64 {
        x.max(self.left).min(self.right)
    }

    /// The x nearest to `x` that is `inset` from both safe ends, or else the middle.
    pub fn clamp_inside(&self, x: f64, inset: f64) -> f64 {
        let inset = inset.min((self.right - self.left) / 2.0);
        x.max(self.left + inset).min(self.right - inset)
    }

    pub fn height_at(&self, x: f64) -> f64 {
        height_at(&self.points, x)
    }

    /// The x of each corner from which the ground falls away.
    pub fn crests(&self) -> impl Iterator<Item = f64> {
        let corners = self.points.iter().filter(|_| !self.is_level);
        let sides = |x: f64| self.height_at(x - 1.0) + self.height_at(x + 1.0);
        corners
            .filter(move |it| sides(it.x) - 2.0 * it.y > 0.2)
            .map(|it| it.x)
    }

    /// What to add to its points, to get their positions in the level at `tick`.
    pub fn origin(&self, space: &Space, tick: u64) -> Vec2 {
        let pose = |platform: u32| space.moving[platform as usize].pose(tick).origin;
        self.platform.map_or(Vec2::ZERO, pose)
    }

    /// The position in the level of the feet that stand at `x`, or as near to it as is safe.
    pub fn feet(&self, space: &Space, x: f64, tick: u64) -> Vec2 {
        let x = self.clamp(x);
        self.origin(space, tick) + Vec2::new(x, self.height_at(x))
    }

    /// How far `feet` are from standing on it, even on an unsafe part.
    pub fn distance(&self, space: &Space, feet: Vec2, tick: u64) -> f64 {
        let Vec2 { x, y } = feet - self.origin(space, tick);
        let (first, last) = (self.points[0].x, self.points[self.points.len() - 1].x);
        (first - x).max(x - last).max((self.height_at(x) - y).abs())
    }
}

fn height_at(points: &[Vec2], x: f64) -> f64 {
    let next = points.partition_point(|it| it.x < x);
    match (points.get(next.wrapping_sub(1)), points.get(next)) {
        (Some(a), Some(b)) => a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x),
        (a, b) => a.or(b).map_or(0.0, |it| it.y),
    }
}

#[derive(Clone, Debug)]
pub(in crate::level) struct Ledges {
    pub all: Vec<Ledge>,
    index: SpatialIndex,
}

impl Ledges {
    /// Their safe parts end `margin` pixels before a drop.
    pub fn of(space: &Space, margin: f64) -> Self {
        let floors = space.floors().into_iter();
        let safe = floors.flat_map(|floor| floor.without(dangers(space, floor, margin)));
        let mut all: Vec<_> = (chains(safe.collect()).iter())
            .map(|chain| ledge(space, chain, None, margin))
            .collect();
        for (platform, moving) in (0..).zip(&space.moving) {
            let obstacles = moving.steady_obstacles().unwrap_or_default();
            let floors = space.floors_of(obstacles).into_iter();
            let safe = floors.flat_map(|floor| floor.without(breaks(floor, obstacles.iter())));
            for chain in chains(safe.collect()) {
                all.push(Ledge {
                    bounds: moving.bounds,
                    ..ledge(space, &chain, Some(platform), margin)
                });
            }
        }
        let rects: Vec<_> = all.iter().map(|it| it.bounds.grown(1.0, 1.0)).collect();
        let index = SpatialIndex::new(&rects, 4.0 * space.profile.body_size.y);
        Self { all, index }
    }

    /// The ledges that can touch `area`, with their numbers.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = (usize, &Ledge)> {
        let found = self.index.within(&area).into_iter();
        found
            .map(|number| (number, &self.all[number]))
            .filter(move |(_, ledge)| ledge.bounds.touches(&area))
    }

    /// The ledges with these numbers, the nearest to `point` first.
    pub fn nearest_first(&self, numbers: impl Iterator<Item = usize>, point: Vec2) -> Vec<usize> {
        let distance = |it: usize| (self.all[it].bounds.nearest_to(point) - point).length();
        let mut sorted: Vec<_> = numbers.collect();
        sorted.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        sorted
    }

    /// The ledge on whose safe part `body` stands.
    pub fn under(&self, space: &Space, body: &Body) -> Option<usize> {
        let numbers = self.index.at(body.feet).iter().map(|&it| it as usize);
        numbers.filter(|_| body.contacts.on_floor).find(|&number| {
            let ledge = &self.all[number];
            let Vec2 { x, y } = body.feet - ledge.origin(space, body.tick);
            ledge.platform == body.platform
                && (ledge.clamp(x) - x).abs() <= 2.0 * SKIN
                && (ledge.height_at(x) - y).abs() <= 2.0 * JOIN
        })
    }

    /// The nearest ledge that is at most `tolerance` pixels from `feet`.
    pub fn near(&self, space: &Space, feet: Vec2, tick: u64, tolerance: f64) -> Option<usize> {
        let area = Rect::between(feet, feet).grown(tolerance, tolerance);
        let distances = self
            .within(area)
            .map(|(it, ledge)| (it, ledge.distance(space, feet, tick)));
        let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (nearest.1 <= tolerance).then_some(nearest.0)
    }
}

/// The shares of `floor` on which the character must not stay: hazards, and the paths of whatever
/// moves.
fn dangers(space: &Space, floor: Floor, margin: f64) -> Vec<(f64, f64)> {
    let area = floor.bounds().grown(margin, 1.0);
    let mut gaps = breaks(floor, space.obstacles_in(area));
    let swept = space.moving_in(area).flat_map(|it| &it.swept);
    for (rect, _) in swept.filter(|it| it.1 != Material::Ladder) {
        gaps.extend(rect.grown(margin, JOIN).crossing(floor.left, floor.right));
    }
    gaps
}

/// The shares of `floor` that are in a hazard, or where a one-way wall or ramp stands on it.
fn breaks<'o>(floor: Floor, obstacles: impl Iterator<Item = &'o Obstacle>) -> Vec<(f64, f64)> {
    let (along, mut gaps) = (floor.right - floor.left, Vec::new());
    let width = 2.0 * JOIN / along.x;
    for obstacle in obstacles {
        match obstacle.material {
            Material::Solid | Material::Ladder => {}
            Material::OneWay { .. } => {
                gaps.extend(
                    obstacle
                        .hit(floor.left, along)
                        .map(|(share, _)| (share, share + width)),
                );
                let back = obstacle.hit(floor.right, -along);
                gaps.extend(back.map(|(share, _)| (1.0 - share - width, 1.0 - share)));
            }
            _ => gaps.extend(obstacle.crossing(floor.left, floor.right, SKIN / 2.0)),
        }
    }
    gaps
}

/// Floors that are joined end to end.
struct Chain {
    points: Vec<Vec2>,
    /// For each line between two points.
    is_round: Vec<bool>,
    has_one_way_part: bool,
}

fn chains(mut floors: Vec<Floor>) -> Vec<Chain> {
    floors.sort_by(|a, b| a.left.x.total_cmp(&b.left.x));
    let (mut chains, mut open) = (Vec::<Chain>::new(), Vec::<usize>::new());
    let last = |chain: &Chain| chain.points[chain.points.len() - 1];
    for floor in floors {
        open.retain(|&it| last(&chains[it]).x + JOIN >= floor.left.x);
        let continued = open.iter().copied().find(|&it| {
            let shared_end = last(&chains[it]).x.min(floor.right.x);
            let gap = floor.left.x - shared_end.min(floor.left.x);
            [floor.left.x, shared_end].into_iter().all(|x| {
                let height = height_at(&[floor.left, floor.right], x);
                (height_at(&chains[it].points, x) - height).abs() <= STEP + 2.0 * gap
            })
        });
        let number = continued.unwrap_or_else(|| {
            open.push(chains.len());
            chains.push(Chain {
                points: vec![floor.left],
                is_round: Vec::new(),
                has_one_way_part: false,
            });
            chains.len() - 1
        });
        let chain = &mut chains[number];
        chain.has_one_way_part |= floor.is_one_way;
        if floor.right.x > last(chain).x {
            chain.points.push(floor.right);
            chain.is_round.push(floor.is_round);
        }
    }
    chains
}

fn ledge(space: &Space, chain: &Chain, platform: Option<u32>, margin: f64) -> Ledge {
    let (points, profile) = (&chain.points, &space.profile);
    let (mut first, mut last) = (0, points.len() - 1);
    let walls = [(first, -JOIN), (last, JOIN)]
        .map(|(end, side)| platform.is_none() && space.has_wall(points[end], side));
    // On a steeper corner, a running body would leave the ground.
    let steepest = STEEPEST_CORNER.min(0.5 * profile.floor_snap_length / profile.pixels_per_tick());
    let is_corner = |line: usize| {
        let along = points[line + 1] - points[line];
        chain.is_round[line] && along.y.abs() > steepest * along.x
    };
    while !walls[0] && first + 1 < last && is_corner(first) {
        first += 1;
    }
    while !walls[1] && first + 1 < last && is_corner(last - 1) {
        last -= 1;
    }
    // A body bounces down a steep slope, and so stops less exactly.
    let inset = |has_wall, end: Vec2, inwards: f64| {
        let stride = profile.pixels_per_tick();
        let drop = (end.y - height_at(points, end.x + 4.0 * stride * inwards)) / 4.0;
        match (has_wall, drop > profile.floor_snap_length) {
            (true, _) => SKIN / 5.0,
            (false, true) => margin + 2.0 * drop,
            (false, false) => margin,
        }
    };
    let (left, right) = (
        points[first].x + inset(walls[0], points[first], 1.0),
        points[last].x - inset(walls[1], points[last], -1.0),
    );
    let middle = (points[first].x + points[last].x) / 2.0;
    let around = |points: &[Vec2]| {
        let rects = points.iter().map(|&it| Rect::between(it, it));
        rects.reduce(Rect::union).unwrap_or_default()
    };
    let safe = around(&points[first..=last]);
    Ledge {
        left: if left <= right { left } else { middle },
        right: if left <= right { right } else { middle },
        walls,
        platform,
        is_level: safe.max.y - safe.min.y < 2.0 * JOIN,
        has_one_way_part: chain.has_one_way_part,
        has_changing_contacts: chain.has_one_way_part
            || profile.climb_speed > 0.0 && {
                let mut near = space.obstacles_in(around(points).grown(0.0, 2.0));
                near.any(|it| it.material == Material::Ladder)
            },
        bounds: around(points),
        points: points.clone(),
    }
}
