//! Judges one player's presses in Treadmill Shift, where a series of arrows changes gear.

use cripta_core::{Error, within};

use super::shifts::{Arrow, FIRST_GEAR, gear_number};
use super::{MAX_ROUND_SECONDS, Tunables, round_time};

const MAX_ARROWS: usize = 64;

/// What failing costs on a treadmill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GearboxRules {
    /// How many places there are to stand on.
    pub places: i64,
    /// The share of the time left that a wrong arrow takes.
    pub mistake_cost: f64,
}

impl Default for GearboxRules {
    fn default() -> Self {
        Self {
            places: 3,
            mistake_cost: 0.3,
        }
    }
}

impl Tunables for GearboxRules {
    fn validate(&self) -> Result<(), Error> {
        within("places", self.places, 1, 100)?;
        within("mistake_cost", self.mistake_cost, 0.0, 1.0)?;
        Ok(())
    }
}

/// What happened on a treadmill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GearboxEvent {
    /// A shift to this gear was asked for.
    Asked(i64),
    /// The right arrow was pressed. The number is how many have been pressed so far.
    Advanced(usize),
    /// A wrong arrow was pressed, which grinds the gears and costs time.
    Ground,
    /// The shift to this gear was made in time.
    Shifted(i64),
    /// Time ran out, and the player fell to this place.
    Dropped(i64),
    /// Time ran out in the bottom place.
    Exploded,
}

#[derive(Clone, Debug)]
struct Combo {
    target: i64,
    arrows: Vec<Arrow>,
    progress: usize,
    start: f64,
    deadline: f64,
}

/// One player's treadmill.
#[derive(Clone, Debug)]
pub struct Gearbox {
    /// The treadmill's settings.
    pub rules: GearboxRules,
    gear: i64,
    place: i64,
    has_exploded: bool,
    combo: Option<Combo>,
}

impl Default for Gearbox {
    fn default() -> Self {
        Self {
            rules: GearboxRules::default(),
            gear: FIRST_GEAR,
            place: 0,
            has_exploded: false,
            combo: None,
        }
    }
}

impl Gearbox {
    /// The gear that it is in.
    pub fn gear(&self) -> i64 {
        self.gear
    }

    /// Where the player stands; 0 is the top.
    pub fn place(&self) -> i64 {
        self.place
    }

    /// Whether he has failed in the bottom place.
    pub fn has_exploded(&self) -> bool {
        self.has_exploded
    }

    /// The gear that is asked for, if any.
    pub fn target(&self) -> Option<i64> {
        self.combo.as_ref().map(|combo| combo.target)
    }

    /// The arrows that are asked for.
    pub fn arrows(&self) -> &[Arrow] {
        self.combo.as_ref().map_or(&[], |combo| &combo.arrows)
    }

    /// How many of them have been pressed.
    pub fn progress(&self) -> usize {
        self.combo.as_ref().map_or(0, |combo| combo.progress)
    }

    /// When the shift that is asked for fails.
    pub fn deadline(&self) -> Option<f64> {
        self.combo.as_ref().map(|combo| combo.deadline)
    }

    /// The seconds that the shift has left at `time`; 0 with none.
    pub fn time_left(&self, time: f64) -> Result<f64, Error> {
        round_time("time", time)?;
        let left = |combo: &Combo| (combo.deadline - time.max(combo.start)).max(0.0);
        Ok(self.combo.as_ref().map_or(0.0, left))
    }

    /// Asks for a shift to the gear `to`. An earlier one that had run out by `start` fails first.
    pub fn ask(
        &mut self,
        to: i64,
        arrows: &[Arrow],
        start: f64,
        seconds: f64,
    ) -> Result<Vec<GearboxEvent>, Error> {
        gear_number("to", to)?;
        within("the number of arrows", arrows.len(), 1, MAX_ARROWS)?;
        round_time("start", start)?;
        within("seconds", seconds, 0.01, MAX_ROUND_SECONDS)?;
        if let Some(deadline) = self.deadline().filter(|&deadline| deadline > start) {
            let expected = format!("at or after {deadline}, when the shift in hand ends");
            return Err(Error::invalid("start", expected, start));
        }
        let mut events = Vec::from_iter(self.advance(start)?);
        if !self.has_exploded {
            let (arrows, deadline) = (arrows.to_vec(), start + seconds);
            self.combo = Some(Combo {
                target: to,
                arrows,
                progress: 0,
                start,
                deadline,
            });
            events.push(GearboxEvent::Asked(to));
        }
        Ok(events)
    }

    /// Takes a press, which does nothing outside a shift's time.
    pub fn press(&mut self, arrow: Arrow, time: f64) -> Result<Vec<GearboxEvent>, Error> {
        self.rules.validate()?;
        round_time("time", time)?;
        let is_open = |combo: &&mut Combo| (combo.start..combo.deadline).contains(&time);
        let Some(combo) = self.combo.as_mut().filter(is_open) else {
            return Ok(Vec::new());
        };
        if arrow != combo.arrows[combo.progress] {
            combo.deadline -= (combo.deadline - time) * self.rules.mistake_cost;
            return Ok(vec![GearboxEvent::Ground]);
        }
        combo.progress += 1;
        let mut events = vec![GearboxEvent::Advanced(combo.progress)];
        if combo.progress == combo.arrows.len() {
            self.gear = combo.target;
            self.combo = None;
            events.push(GearboxEvent::Shifted(self.gear));
        }
        Ok(events)
    }

    /// Fails the shift if its deadline has come.
    pub fn advance(&mut self, time: f64) -> Result<Option<GearboxEvent>, Error> {
        self.rules.validate()?;
        round_time("time", time)?;
        let Some(failed) = self.combo.take_if(|combo| time >= combo.deadline) else {
            return Ok(None);
        };
        // Everyone's next shift starts from there.
        self.gear = failed.target;
        if self.place + 1 >= self.rules.places {
            self.has_exploded = true;
            return Ok(Some(GearboxEvent::Exploded));
        }
        self.place += 1;
        Ok(Some(GearboxEvent::Dropped(self.place)))
    }

    /// Continues from another gearbox's gear and place, with no shift asked for.
    pub fn resume(&mut self, gear: i64, place: i64) -> Result<(), Error> {
        self.rules.validate()?;
        gear_number("gear", gear)?;
        within("place", place, 0, self.rules.places - 1)?;
        *self = Self {
            rules: self.rules,
            gear,
            place,
            ..Self::default()
        };
        Ok(())
    }
}
