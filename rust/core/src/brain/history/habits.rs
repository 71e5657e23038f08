//! The habits that a game declares besides the weapon, such as which way the player dodges.

use super::{Attack, AttackHistory, Moment, Track};
use crate::Error;
use crate::brain::vocabulary::{Habit, MAX_CHOICES, MAX_HABITS};
use crate::brain::{MAX_WEAPONS, WEAPON_HABIT, Weapon};

#[derive(Clone, Debug)]
pub(in crate::brain) struct TrackedHabit {
    pub habit: Habit,
    pub track: Track,
}

/// The commonest choice among those that a history remembers of one habit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Favourite<C> {
    /// In a tie, the one that was made last.
    pub choice: C,
    /// How often it was made.
    pub count: usize,
    /// How often any choice was made.
    pub total: usize,
}

impl AttackHistory {
    /// Starts to track a habit. If it has the habit already, it adds the choices that are new.
    pub fn declare(&mut self, name: &str, choices: Vec<String>) -> Result<(), Error> {
        let habit = Habit {
            name: name.into(),
            choices,
        };
        match habit.fault() {
            Some(cause) => Err(Error::Impossible(format!("the habit {cause}"))),
            None => self.declare_all(&[habit]),
        }
    }

    /// Learns from one choice of a declared habit. The moment's `target_weapon` is not used.
    pub fn observe(&mut self, habit: &str, choice: &str, moment: &Moment) -> Result<(), Error> {
        let (index, moment) = (self.habit_index(habit)?, for_habits(moment)?);
        let TrackedHabit { habit, track } = &mut self.habits[index];
        let unknown = || Error::unknown("choice", choice, habit.choices.iter().map(String::as_str));
        let weapon = Weapon(habit.position(choice).ok_or_else(unknown)? as u8);
        track.record(Attack { weapon, moment });
        Ok(())
    }

    /// Each choice of a declared habit, with the chance that the player makes it at this moment.
    pub fn predict_habit(&self, habit: &str, moment: &Moment) -> Result<Vec<(&str, f64)>, Error> {
        let TrackedHabit { habit, track } = &self.habits[self.habit_index(habit)?];
        let prediction = track.predict_as_of(&for_habits(moment)?, f64::INFINITY);
        let choices = habit.choices.iter().map(String::as_str);
        Ok(choices.zip(prediction.chances().iter().copied()).collect())
    }

    /// The weapon that was used most, if any attack is remembered.
    pub fn favourite_weapon(&self) -> Option<Favourite<Weapon>> {
        favourite(&self.weapons, |weapon| weapon)
    }

    /// Each declared habit that has been observed, with its commonest choice.
    pub fn favourites(&self) -> impl Iterator<Item = (&str, Favourite<&str>)> {
        self.habits.iter().filter_map(|it| {
            let favourite = favourite(&it.track, |at| it.habit.choices[at.index()].as_str())?;
            Some((it.habit.name.as_str(), favourite))
        })
    }

    pub(in crate::brain) fn habit(&self, name: &str) -> Option<&TrackedHabit> {
        self.habits.iter().find(|it| it.habit.name == name)
    }

    /// Brains will not bet on this choice again until it has proved to be a habit again.
    pub(in crate::brain) fn note_wrong_bet(&mut self, habit: &str, choice: &str) {
        let tracked = self.habits.iter_mut().find(|it| it.habit.name == habit);
        if let Some(TrackedHabit { habit, track }) = tracked
            && let Some(choice) = habit.position(choice)
        {
            track.trust.note_wrong_bet(choice);
        }
    }

    /// Declares all of these sound habits, or none.
    pub(super) fn declare_all(&mut self, habits: &[Habit]) -> Result<(), Error> {
        let joined = habits.iter().map(|habit| self.joined_with_known(habit));
        let joined: Vec<_> = joined.collect::<Result<_, _>>()?;
        let new = habits.iter().filter(|it| self.habit(&it.name).is_none());
        let count = self.habits.len() + new.count();
        if count > MAX_HABITS {
            return Err(Error::Impossible(format!(
                "the history would have {count} habits; the limit is {MAX_HABITS}"
            )));
        }
        for habit in joined {
            let (count, mut known) = (habit.choices.len(), self.habits.iter_mut());
            if let Some(known) = known.find(|it| it.habit.name == habit.name) {
                known.track.resize(count);
                known.habit = habit;
            } else {
                let track = Track::replay(count, &[]);
                self.habits.push(TrackedHabit { habit, track });
            }
        }
        Ok(())
    }

    /// The choices that it knows keep their positions, since observations are stored by position.
    fn joined_with_known(&self, new: &Habit) -> Result<Habit, Error> {
        let known = self.habit(&new.name).map_or(new, |known| &known.habit);
        let added = new.choices.iter().filter(|it| known.position(it).is_none());
        let choices: Vec<_> = known.choices.iter().chain(added).cloned().collect();
        let name = new.name.clone();
        if choices.len() > MAX_CHOICES {
            return Err(Error::Impossible(format!(
                "the habit \"{name}\" would have the choices {}; the limit is {MAX_CHOICES}",
                choices.join(", ")
            )));
        }
        Ok(Habit { name, choices })
    }

    fn habit_index(&self, name: &str) -> Result<usize, Error> {
        let names = self.habits.iter().map(|it| it.habit.name.as_str());
        names.clone().position(|it| it == name).ok_or_else(|| {
            let unknown = Error::unknown("habit", name, names.chain([WEAPON_HABIT]));
            Error::Impossible(format!("{unknown}; it must be declared first"))
        })
    }
}

/// The patterns that use the target's weapon compare it with the player's choice, as in
/// rock-paper-scissors. That means nothing for other habits, and without it those patterns are silent.
fn for_habits(moment: &Moment) -> Result<Moment, Error> {
    let moment = Moment {
        target_weapon: None,
        ..*moment
    };
    moment.validate(MAX_WEAPONS).map(|()| moment)
}

fn favourite<C>(track: &Track, name: impl FnOnce(Weapon) -> C) -> Option<Favourite<C>> {
    let (attacks, mut counts) = (track.attacks(), [0; MAX_CHOICES]);
    for attack in attacks {
        counts[attack.weapon.index()] += 1;
    }
    let most = attacks.iter().max_by_key(|it| counts[it.weapon.index()])?;
    Some(Favourite {
        choice: name(most.weapon),
        count: counts[most.weapon.index()],
        total: attacks.len(),
    })
}
