//! Defines `AttackHistory`, which predicts the player's next weapon and other habits.

use std::iter::empty;
use std::sync::Arc;

use cripta_core::{Error, Favourite, Moment, WEAPON_HABIT, Weapon};
use cripta_support::convert::{dictionary, elements, from_json, problems_of, source_of, type_name};
use cripta_support::report::OrLog;
use cripta_support::signals::Signals;
use cripta_support::text::ToText;
use godot::prelude::*;

use super::context::{self, Choice, Optional, SpellCheck};
use crate::shared::Shared;

/// Remembers a player's attacks, and predicts which weapon the player will use next.
///
/// Call `record` each time that the player attacks. Give the same history to every `EnemyBrain`, so
/// that all enemies know what any of them has seen.
///
/// It can learn other habits in the same way, such as which way the player dodges. Name them in a
/// rule file or with `declare`, and call `observe` each time that the player chooses.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct AttackHistory {
    /// How many weapons the game has. The default is 3. The rule files of its brains set it to the
    /// length of their longest list of weapons, but never lower a number that you have set.
    #[var(get, set)]
    weapon_count: PhantomVar<i64>,
    pub(super) core: Arc<Shared<cripta_core::AttackHistory>>,
    spell_check: SpellCheck,
    base: Base<RefCounted>,
}

#[godot_api]
impl AttackHistory {
    /// Emitted when `record` has stored an attack.
    #[signal]
    fn recorded(weapon: i64);
    /// Emitted when `observe` has stored a choice of a declared habit.
    #[signal]
    fn observed(habit: GString, choice: GString);

    /// Stores one attack by the player. The dictionary must have the key `weapon`.
    ///
    /// These keys are optional, and improve the prediction: `distance` (in tiles), `time` (seconds
    /// since the run began), `target_weapon` (what the attacked enemy holds), `target_health` and
    /// `player_health` (both from 0 to 1).
    #[func]
    fn record(&mut self, attack: AnyDictionary) -> bool {
        const CALL: &str = "AttackHistory.record";
        let recorded = self.read(CALL, &attack).and_then(|(weapon, moment)| {
            let missing = || Error::Impossible("the key \"weapon\" is missing".into());
            let weapon = weapon.ok_or_else(missing)?;
            self.core.lock().record(weapon, &moment).map(|()| weapon)
        });
        self.announce(
            recorded
                .or_log(CALL)
                .map(|weapon| ("recorded", vec![weapon.0.to_variant()])),
        )
    }

    /// Returns the probability that the player uses each weapon next, in the order of the weapons'
    /// numbers. After an error it returns an empty array.
    ///
    /// The dictionary describes the current moment. It may have any of the keys `distance`, `time`,
    /// `target_weapon`, `target_health` and `player_health`, as in `record`.
    #[func]
    fn predict(&mut self, situation: AnyDictionary) -> Array<f64> {
        const CALL: &str = "AttackHistory.predict";
        let read = self.read(CALL, &situation);
        let prediction = read.and_then(|(_, moment)| self.core.lock().predict(&moment));
        let chances = prediction.or_log(CALL).map(|it| Array::from(it.chances()));
        chances.unwrap_or_default()
    }

    /// Declares a `habit` with 2 to 8 `choices`, such as "dodge" with "toward" and "away". The
    /// `habits` of a brain's rule file are declared for you. Declaring a habit again adds the
    /// choices that are new, and keeps what was learned.
    #[func]
    fn declare(&self, habit: GString, choices: Variant) -> bool {
        let wrong = || Error::invalid("choices", "an array", type_name(choices.get_type()));
        let names = elements(&choices).ok_or_else(wrong).and_then(|choices| {
            let choices = choices.iter_shared();
            choices.map(|it| context::name("a choice", &it)).collect()
        });
        let declared = names.and_then(|names| self.core.lock().declare(&habit.to_text(), names));
        declared.or_log("AttackHistory.declare").is_some()
    }

    /// Stores one `choice` that the player made in a declared `habit`, and returns whether it did.
    /// `situation` may have the keys `distance`, `time`, `target_health` and `player_health`, as in
    /// `record`. For the habit "weapon", it works like `record` and takes a weapon's id or number.
    #[func]
    fn observe(
        &mut self,
        habit: GString,
        choice: Variant,
        #[opt(default = Optional::empty())] situation: Optional,
    ) -> bool {
        const CALL: &str = "AttackHistory.observe";
        let signal = self.read(CALL, &situation.0).and_then(|(_, moment)| {
            let mut history = self.core.lock();
            if habit.to_text() != WEAPON_HABIT {
                let name = context::name("choice", &choice)?;
                history.observe(&habit.to_text(), &name, &moment)?;
                return Ok(("observed", vec![habit.to_variant(), name.to_variant()]));
            }
            let weapon = match Choice::read(&choice, history.weapon_count())? {
                Choice::Name(id) => history.weapon_named(&id)?,
                Choice::Weapon(weapon) => weapon,
            };
            history.record(weapon, &moment)?;
            Ok(("recorded", vec![weapon.0.to_variant()]))
        });
        self.announce(signal.or_log(CALL))
    }

    /// Returns a dictionary from each choice of `habit` to the probability that the player makes it
    /// next. `situation` is as in `observe`. After an error it returns an empty dictionary.
    #[func]
    fn predict_habit(
        &mut self,
        habit: GString,
        #[opt(default = Optional::empty())] situation: Optional,
    ) -> VarDictionary {
        const CALL: &str = "AttackHistory.predict_habit";
        let chances = self.read(CALL, &situation.0).and_then(|(_, moment)| {
            let (history, habit) = (self.core.lock(), habit.to_text());
            if habit != WEAPON_HABIT {
                return history.predict_habit(&habit, &moment).map(dictionary);
            }
            let mut chances = VarDictionary::new();
            for (weapon, &chance) in (0..).map(Weapon).zip(history.predict(&moment)?.chances()) {
                chances.set(&weapon_choice(&history, weapon), chance);
            }
            Ok(chances)
        });
        chances.or_log(CALL).unwrap_or_default()
    }

    /// Returns the player's commonest choice in each habit that has been observed, "weapon" included.
    /// Each value is a dictionary with the keys `choice`, `count` (how often it was made), `total`
    /// (how often any was) and `share` (from 0 to 1). A weapon is given by its id once a brain's rules
    /// have named it, and by its number before that.
    #[func]
    fn habits(&self) -> VarDictionary {
        let history = self.core.lock();
        let weapon = history.favourite_weapon();
        let weapon = weapon.map(|it| {
            (
                WEAPON_HABIT,
                summary(&it, weapon_choice(&history, it.choice)),
            )
        });
        let others = history
            .favourites()
            .map(|(habit, it)| (habit, summary(&it, it.choice.to_variant())));
        dictionary(weapon.into_iter().chain(others))
    }

    /// Forgets every attack, observation and bet. The habits stay declared.
    #[func]
    fn clear(&self) {
        self.core.lock().clear();
    }

    /// Returns a dictionary to save. Restore it with `from_dict`.
    #[func]
    fn to_dict(&self) -> VarDictionary {
        from_json(&self.core.lock().save()).to()
    }

    /// Restores a dictionary that `to_dict` made, and returns an empty array. If the dictionary
    /// cannot be read, it changes nothing and returns the problems.
    #[func(rename = from_dict)]
    fn restore(&self, d: AnyDictionary) -> Array<GString> {
        problems_of(source_of(&d).and_then(|saved| self.core.lock().restore(&saved)))
    }

    #[func]
    fn get_weapon_count(&self) -> i64 {
        self.core.lock().weapon_count() as i64
    }

    #[func]
    fn set_weapon_count(&self, count: i64) {
        let set = self.core.lock().set_weapon_count(count);
        set.or_log("AttackHistory");
    }
}

impl AttackHistory {
    /// Emits the signal, if there is one, and returns whether there was.
    fn announce(&self, signal: Option<(&'static str, Vec<Variant>)>) -> bool {
        let mut signals = Signals::default();
        if let Some((name, arguments)) = &signal {
            signals.add(&self.to_gd(), name, arguments);
        }
        signals.emit();
        signal.is_some()
    }

    fn read(
        &mut self,
        call: &str,
        facts: &AnyDictionary,
    ) -> Result<(Option<Weapon>, Moment), Error> {
        context::warn(call, self.spell_check.slips(facts, empty()));
        context::attack(facts, self.get_weapon_count() as usize)
    }
}

/// A weapon's id, or its number if no rules have named it.
fn weapon_choice(history: &cripta_core::AttackHistory, weapon: Weapon) -> Variant {
    let id = history.weapon_id(weapon);
    id.map_or_else(|| weapon.0.to_variant(), |id| id.to_variant())
}

fn summary<C>(favourite: &Favourite<C>, choice: Variant) -> VarDictionary {
    vdict! {
        "choice" => &choice,
        "share" => favourite.count as f64 / favourite.total as f64,
        "count" => favourite.count as i64,
        "total" => favourite.total as i64,
    }
}
