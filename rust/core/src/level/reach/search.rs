//! Spreads from support to support, until the goal is touched or nothing new is left.

use super::abilities::{Extent, Takeoff};
use super::flight::{Flight, Jumps};
use super::prover::OutOfBudget;
use super::spans::{Region, Span, Spans};
use super::surfaces::{Footing, Place, Support};
use super::{Goal, Origin, TOLERANCE, Zone};
use crate::level::Rect;

/// How the flights from some supports begin.
#[derive(Default)]
struct Departure {
    /// Where the body is, with all its air jumps and its dash.
    ground: Region,
    falls: Region,
    jumps: Vec<Jumps>,
    /// The jumps that follow a dash off a ledge, within the coyote time.
    jumps_after_dash: Vec<Jumps>,
}

pub(super) struct Search<'l> {
    pub flight: Flight<'l>,
    supports: &'l [Support],
    goal: Goal,
    /// Whether each support has been reached, or is left out.
    is_closed: Vec<bool>,
    /// The indices of the supports, in the order in which they were reached.
    pub reached: Vec<usize>,
    /// How many of those have been compared with the goal and with their neighbours.
    settled: usize,
    has_arrived: bool,
    zones: Vec<Rect>,
    /// For each zone.
    pub is_touched: Vec<bool>,
    /// For each support, whether reaching it counts as arriving.
    is_stop: Vec<bool>,
    #[cfg(test)]
    pub visited: Region,
}

impl<'l> Search<'l> {
    pub fn new(flight: Flight<'l>, supports: &'l [Support], goal: Goal, origin: &Origin) -> Self {
        let mut is_closed = origin.is_closed.clone();
        origin.supports.iter().for_each(|&it| is_closed[it] = true);
        Self {
            flight,
            supports,
            goal,
            is_closed,
            reached: origin.supports.clone(),
            settled: 0,
            has_arrived: false,
            zones: Vec::new(),
            is_touched: Vec::new(),
            is_stop: vec![false; supports.len()],
            #[cfg(test)]
            visited: Region::default(),
        }
    }

    pub fn look_out_for(&mut self, zones: &[Zone], stops: &[usize]) {
        self.zones = zones.iter().map(|it| it.area).collect();
        self.is_touched = vec![false; zones.len()];
        stops.iter().for_each(|&it| self.is_stop[it] = true);
    }

    /// The supports that were reached. A later run does not leave from them again.
    pub fn take_reached(&mut self) -> Vec<usize> {
        self.settled = 0;
        std::mem::take(&mut self.reached)
    }

    /// Whether a body may get to the goal from its origin, or from rest in `start`.
    pub fn run(&mut self, start: Option<Rect>) -> Result<bool, OutOfBudget> {
        let mut ground = Region::default();
        if let Some(start) = start {
            self.draw(Place::Area(start), &mut ground)?;
        }
        let drop = Departure {
            falls: ground.clone(),
            ground,
            ..Departure::default()
        };
        self.fly(&drop)?;
        // The highest jumps are cheap, and reach most supports. So all the other moves wait, and are
        // then tried from many supports at once.
        let (mut quick, mut thorough) = (0, None);
        while !self.has_arrived {
            let count = self.reached.len();
            self.flight.is_thorough = quick == count;
            if quick < count {
                self.leave(std::mem::replace(&mut quick, count)..count)?;
                continue;
            }
            match thorough.replace(count) {
                Some(first) if first == count => break,
                Some(first) => self.leave(first..count)?,
                None => {
                    self.flight.speed = self.flight.abilities.speed;
                    self.fly(&drop)?;
                    self.leave(0..count)?;
                }
            }
        }
        Ok(self.has_arrived)
    }

    /// Adds `place` to the rows that it is in.
    fn draw(&mut self, place: Place, region: &mut Region) -> Result<(), OutOfBudget> {
        let (bounds, rows) = (place.bounds(), &self.flight.rows);
        let last = rows.row_of(bounds.max.y).min(self.flight.last_row);
        for number in rows.row_of(bounds.min.y)..=last {
            let (row, rows) = (self.flight.row(number)?, &self.flight.rows);
            let span = place.between(rows.top(number) - 1e-6, rows.top(number + 1) + 1e-6);
            region.add(number, span.iter().flat_map(|&it| row.free.spread(it, 0.0)));
        }
        Ok(())
    }

    /// Notes the supports that a body in `region` may touch, and whether it may touch the goal.
    fn touch(&mut self, region: &Region) -> Result<(), OutOfBudget> {
        #[cfg(test)]
        self.visited.join(region, 0);
        let touches = |Rect { min, max }| {
            let span = Span::new(min.x, max.x).grown(TOLERANCE);
            let mut rows = region.0.range(self.flight.rows.bands(min.y, max.y));
            rows.any(|it| it.1.touches(span))
        };
        if let Goal::Touch(area) = self.goal {
            self.has_arrived |= touches(area);
        }
        for (&area, is_touched) in self.zones.iter().zip(&mut self.is_touched) {
            *is_touched = *is_touched || touches(area);
        }
        for (&number, spans) in &region.0 {
            let row = self.flight.row(number)?;
            for index in spans.all().iter().flat_map(|&it| row.supports(it)) {
                self.flight.budget.spend(1)?;
                if !std::mem::replace(&mut self.is_closed[index], true) {
                    self.reached.push(index);
                    self.has_arrived |= self.is_stop[index];
                }
            }
        }
        Ok(())
    }

    /// Walks from the newly reached supports to those that they touch.
    fn settle(&mut self) -> Result<(), OutOfBudget> {
        while let Some(&index) = self.reached.get(self.settled).filter(|_| !self.has_arrived) {
            self.settled += 1;
            let Support { footing, ends, .. } = self.supports[index];
            let Rect { min, max } = self.goal.rect().grown(TOLERANCE, TOLERANCE);
            let span = ends
                .between(min.y, max.y)
                .filter(|_| footing != Footing::Wall);
            self.has_arrived |= span.is_some_and(|it| it.left <= max.x && min.x <= it.right);
            let mut region = Region::default();
            self.draw(ends, &mut region)?;
            self.touch(&region)?;
        }
        Ok(())
    }

    fn leave(&mut self, range: std::ops::Range<usize>) -> Result<(), OutOfBudget> {
        let abilities = self.flight.abilities;
        let is_fast = |it: &Support| {
            abilities.top_speed > abilities.speed
                && matches!(it.footing, Footing::Wall | Footing::Platform)
        };
        let supports = self.reached[range].iter().map(|&it| self.supports[it]);
        let (fast, usual): (Vec<_>, Vec<_>) = supports.partition(is_fast);
        for (supports, speed) in [(usual, abilities.speed), (fast, abilities.top_speed)] {
            if !supports.is_empty() && !self.has_arrived {
                self.flight.speed = speed;
                let departure = self.depart(&supports)?;
                self.fly(&departure)?;
            }
        }
        Ok(())
    }

    fn depart(&mut self, supports: &[Support]) -> Result<Departure, OutOfBudget> {
        let (abilities, speed) = (self.flight.abilities, self.flight.speed);
        let (profile, late) = (&abilities.profile, abilities.late_ticks);
        let mut departure = Departure::default();
        let mut by_footing: [Region; 5] = Default::default();
        let mut edges = Region::default();
        for support in supports {
            let mut region = Region::default();
            self.draw(support.ends, &mut region)?;
            departure.ground.join(&region, 0);
            self.add_edges(support, &region, &mut edges)?;
            if support.rise_speed * late > 0.0 {
                // The coyote time also runs while the body rises on from a slope.
                let extent = Extent::new(speed * late, support.rise_speed * late, 0.0);
                region = self.flight.expand(&region, extent)?;
            }
            by_footing[support.footing as usize].join(&region, 0);
        }
        // There is no gravity in the first tick after a floor.
        departure.falls = self.flight.widen(&edges, speed + profile.error_px)?;
        let [mut flat, uneven, wall, ladder, platform] = by_footing;
        if late > 0.0 {
            let mut way = Region::default();
            self.flight
                .fall(&departure.falls, Some(late - 1.0), &mut way)?;
            flat.join(&way, 0);
            flat.join(&way, 1);
        }
        let mut any_height = uneven;
        any_height.join(&ladder, 0);
        any_height.join(&platform, 0);
        let jumps = |takeoff, from, has_any_height| Jumps {
            takeoff,
            from,
            has_any_height,
        };
        let coyote = f64::from(profile.ticks(profile.coyote_time));
        if coyote > 0.0 && profile.has_dash() {
            let dash_ticks = f64::from(profile.ticks(profile.dash_time));
            let is_free = profile.dash_in_eight_directions && dash_ticks <= coyote;
            let vertical = f64::from(is_free) * abilities.dash_speed * dash_ticks;
            let sideways = abilities.dash_speed.max(speed) * coyote + speed * (late - coyote);
            let drop = abilities.fall.distance_after(late) + self.flight.rows.height;
            let mut from = departure.ground.clone();
            from.join(&any_height, 0);
            let extent = Extent::new(sideways, vertical, vertical + drop);
            let from = self.flight.expand(&from, extent)?;
            departure.jumps_after_dash = vec![jumps(Takeoff::Ground, from, false)];
        }
        departure.jumps = vec![
            jumps(Takeoff::Ground, flat, false),
            jumps(Takeoff::Ground, any_height, true),
            jumps(Takeoff::Wall, wall, false),
            jumps(Takeoff::Ladder, ladder, true),
            jumps(Takeoff::Platform, platform, true),
        ];
        Ok(departure)
    }

    /// Adds the parts of a support's `region` that have no floor under them.
    fn add_edges(
        &mut self,
        support: &Support,
        region: &Region,
        edges: &mut Region,
    ) -> Result<(), OutOfBudget> {
        let Rect { min, max } = support.ends.bounds();
        if max.y - min.y > 1e-6 {
            edges.join(region, 0);
            return Ok(());
        }
        for (&number, spans) in &region.0 {
            let row = self.flight.row(number)?;
            let before = &row.floors[..row.floors.partition_point(|it| it.0.left <= max.x)];
            self.flight.budget.spend(before.len() / 16)?;
            let below = before
                .iter()
                .filter(|it| it.0.right >= min.x && it.1 >= min.y - 1e-6);
            let floors: Spans = below.map(|it| it.0).collect();
            for &span in spans.all() {
                floors.outside(span, |span| edges.add(number, [span]));
            }
        }
        Ok(())
    }

    /// Follows a departure through every order of its air jumps and its dash.
    fn fly(&mut self, departure: &Departure) -> Result<(), OutOfBudget> {
        let abilities = self.flight.abilities;
        let air_jumps = abilities.profile.air_jumps as usize;
        // For each number of air jumps used, where the next jump or dash can begin.
        let mut before_dash = Vec::<Region>::new();
        for has_dashed in [false, true] {
            if has_dashed && abilities.dashes.is_empty() {
                break;
            }
            let mut before_jump = Region::default();
            for used in 0..=air_jumps {
                let (mut visited, mut falls) = (Region::default(), Region::default());
                if let Some(from) = before_dash.get(used).filter(|_| has_dashed) {
                    for &extent in &abilities.dashes {
                        visited.join(&self.flight.expand(from, extent)?, 0);
                    }
                    falls = in_both_rows(&visited);
                } else if used == 0 {
                    (visited, falls) = (departure.ground.clone(), departure.falls.clone());
                }
                let in_air = [Jumps {
                    takeoff: Takeoff::Air,
                    from: in_both_rows(&before_jump),
                    has_any_height: false,
                }];
                let all_jumps = match (used, has_dashed) {
                    (0, false) => &departure.jumps[..],
                    (0, true) => &departure.jumps_after_dash[..],
                    _ => &in_air,
                };
                for jumps in all_jumps.iter().filter(|it| !it.from.0.is_empty()) {
                    self.flight.rise(jumps, &mut visited, &mut falls)?;
                }
                self.flight.fall(&falls, None, &mut visited)?;
                self.touch(&visited)?;
                self.settle()?;
                if self.has_arrived {
                    return Ok(());
                }
                before_jump = match self.flight.is_thorough {
                    true => visited,
                    false => falls,
                };
                before_dash.push(before_jump.clone());
            }
        }
        Ok(())
    }
}

/// A body that is followed through a row may really be in the next one.
fn in_both_rows(region: &Region) -> Region {
    let mut both = region.clone();
    both.join(region, 1);
    both
}
