//! The facts that a rule's conditions can test, such as `distance` or `rested`, and their values at
//! one moment.

use std::borrow::Cow;

use crate::brain::vocabulary::Habit;
use crate::brain::weapon::WeaponKind;
use crate::brain::{Action, WEAPON_HABIT, Weapon};

/// A walk continues for this many tiles past the edge of a range, so that the enemy does not start
/// and stop repeatedly there.
const RANGE_SLACK: f64 = 0.3;
/// The value of `predicted`, or of a habit, while no choice is expected.
pub(super) const NO_CHOICE: f64 = -1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::brain) enum Fact {
    Distance,
    Height,
    Health,
    PlayerHealth,
    FightTime,
    Confidence,
    PlayerAttacking,
    LineOfSight,
    CanAdvance,
    CanRetreat,
    Rested,
    InRange,
    TooNear,
    TooFar,
    Stranded,
    Habit,
    Predicted,
    Held,
    Custom(usize),
    /// The choice that is expected in one of the file's habits.
    Choice(usize),
    ChoiceConfidence(usize),
}

/// The values that a fact can have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Domain {
    Flag,
    Number(f64, f64),
    Weapon,
    /// The choices of one of the file's habits.
    Choice(usize),
}

/// A fact that a rule file declares.
#[derive(Debug)]
pub(in crate::brain) struct CustomFact {
    pub name: String,
    pub is_flag: bool,
    pub default: f64,
}

const ANY_NUMBER: Domain = Domain::Number(f64::MIN, f64::MAX);
const SHARE: Domain = Domain::Number(0.0, 1.0);
const LENGTH: Domain = Domain::Number(0.0, f64::MAX);

pub(super) const BUILT_IN: [(&str, Fact, Domain); 18] = [
    ("distance", Fact::Distance, LENGTH),
    ("height", Fact::Height, ANY_NUMBER),
    ("health", Fact::Health, SHARE),
    ("player_health", Fact::PlayerHealth, SHARE),
    ("fight_time", Fact::FightTime, LENGTH),
    ("confidence", Fact::Confidence, SHARE),
    ("player_attacking", Fact::PlayerAttacking, Domain::Flag),
    ("line_of_sight", Fact::LineOfSight, Domain::Flag),
    ("can_advance", Fact::CanAdvance, Domain::Flag),
    ("can_retreat", Fact::CanRetreat, Domain::Flag),
    ("rested", Fact::Rested, Domain::Flag),
    ("in_range", Fact::InRange, Domain::Flag),
    ("too_near", Fact::TooNear, Domain::Flag),
    ("too_far", Fact::TooFar, Domain::Flag),
    ("stranded", Fact::Stranded, Domain::Flag),
    ("habit", Fact::Habit, Domain::Flag),
    ("predicted", Fact::Predicted, Domain::Weapon),
    ("held", Fact::Held, Domain::Weapon),
];

/// Every fact that a file's conditions may name. Of two with the same name, the first counts: a
/// file may have a fact of its own that is called "weapon".
pub(super) fn all<'n>(
    custom: &'n [CustomFact],
    habits: &'n [Habit],
) -> impl Iterator<Item = (Cow<'n, str>, Fact, Domain)> {
    let declared = custom.iter().enumerate().map(|(index, fact)| {
        let domain = [ANY_NUMBER, Domain::Flag][usize::from(fact.is_flag)];
        (fact.name.as_str(), Fact::Custom(index), domain)
    });
    let weapon = [
        (WEAPON_HABIT, Fact::Predicted, Domain::Weapon),
        ("weapon.confidence", Fact::Confidence, SHARE),
    ];
    let habits = habits.iter().enumerate().flat_map(|(index, habit)| {
        let (name, confidence) = (habit.name.as_str(), format!("{}.confidence", habit.name));
        [
            (name.into(), Fact::Choice(index), Domain::Choice(index)),
            (confidence.into(), Fact::ChoiceConfidence(index), SHARE),
        ]
    });
    let named = BUILT_IN.into_iter().chain(declared).chain(weapon);
    (named.map(|(name, fact, domain)| (name.into(), fact, domain))).chain(habits)
}

impl Fact {
    /// The fact that must be true for `action`, so that the enemy does not walk off safe ground or
    /// attack through a wall.
    pub fn needed_by(action: Action) -> Option<(&'static str, Self)> {
        match action {
            Action::Approach => Some(("can_advance", Self::CanAdvance)),
            Action::Retreat | Action::Dodge => Some(("can_retreat", Self::CanRetreat)),
            Action::Attack => Some(("line_of_sight", Self::LineOfSight)),
            Action::Wait | Action::Guard | Action::Jump => None,
        }
    }
}

/// What a brain expects of one habit.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::brain) struct HabitFact {
    /// The position of the choice in the rule file, if one is clearly the most likely.
    pub expected: Option<usize>,
    /// The chance of the most likely choice.
    pub confidence: f64,
}

/// What one brain believes at one moment.
#[derive(Clone, Debug, Default)]
pub(in crate::brain) struct Facts {
    pub distance: f64,
    pub height: f64,
    pub health: f64,
    pub player_health: f64,
    pub fight_time: f64,
    pub confidence: f64,
    pub player_attacking: bool,
    pub line_of_sight: bool,
    pub can_advance: bool,
    pub can_retreat: bool,
    pub rested: bool,
    pub stranded: bool,
    pub habit: Option<Weapon>,
    pub held: Weapon,
    pub doing: Action,
    pub custom: Vec<f64>,
    pub habits: Vec<HabitFact>,
}

impl Facts {
    /// `weapon` is the weapon that the rule would use. Facts such as `in_range` use its range.
    pub fn value(&self, fact: Fact, weapon: &WeaponKind) -> f64 {
        let slack = |walk| if self.doing == walk { RANGE_SLACK } else { 0.0 };
        match fact {
            Fact::Distance => self.distance,
            Fact::Height => self.height,
            Fact::Health => self.health,
            Fact::PlayerHealth => self.player_health,
            Fact::FightTime => self.fight_time,
            Fact::Confidence => self.confidence,
            Fact::PlayerAttacking => self.player_attacking.into(),
            Fact::LineOfSight => self.line_of_sight.into(),
            Fact::CanAdvance => self.can_advance.into(),
            Fact::CanRetreat => self.can_retreat.into(),
            Fact::Rested => self.rested.into(),
            Fact::InRange => {
                (self.distance <= weapon.far && self.height.abs() <= weapon.height).into()
            }
            Fact::TooNear => {
                (weapon.near > 0.0 && self.distance < weapon.near + slack(Action::Retreat)).into()
            }
            Fact::TooFar => {
                let slack = slack(Action::Approach).min(weapon.far / 4.0);
                (self.distance > weapon.far - slack).into()
            }
            Fact::Stranded => self.stranded.into(),
            Fact::Habit => self.habit.is_some().into(),
            Fact::Predicted => self.habit.map_or(NO_CHOICE, |habit| habit.0.into()),
            Fact::Held => self.held.0.into(),
            Fact::Custom(index) => self.custom[index],
            Fact::Choice(index) => (self.habits[index].expected).map_or(NO_CHOICE, |it| it as f64),
            Fact::ChoiceConfidence(index) => self.habits[index].confidence,
        }
    }

    /// The name of the fact that makes `action` unsafe.
    pub fn forbids(&self, action: Action, weapon: &WeaponKind) -> Option<&'static str> {
        let (name, fact) = Fact::needed_by(action)?;
        (self.value(fact, weapon) == 0.0).then_some(name)
    }
}
