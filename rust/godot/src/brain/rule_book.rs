//! Defines `RuleBook`, which holds the enemies' rules and what they have learned.

use std::sync::Arc;

use cripta_core::{BUILT_IN_RULES, Problem, Source};
use cripta_support::convert::{
    dictionary, from_json, notes_or_problems, problems_of, source_of, strings,
};
use cripta_support::report::OrLog;
use godot::prelude::*;

use super::context;
use crate::files::{read_source, text_source, with_includes};
use crate::shared::{Observers, Shared};

/// Holds the rules by which enemies fight, and what they have learned about those rules.
///
/// A rule is a behaviour, such as "attack when the player is in range". Each rule has a weight, and
/// a rule with a higher weight is chosen more often. Rules that work well against the player gain
/// weight. The enemies of each level learn separately.
///
/// A new book has the built-in rules. Assign the same book to the `EnemyBrain.rules` of many
/// enemies, so that they learn together.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct RuleBook {
    /// Whether `EnemyBrain.report` changes the weights. Set it to `false` to stop the learning.
    #[var(get, set)]
    learning: PhantomVar<bool>,
    /// The largest share of fights that enemies should win, from 0 to 1. When the enemies of one
    /// level win more often, they sometimes do not use their best rules. Call
    /// `EnemyBrain.end_fight` to count the fights. The default, 0, turns this off.
    #[var(get, set)]
    target_win_rate: PhantomVar<f64>,
    /// How many levels of enemy the rules have.
    #[var(get, no_set)]
    level_count: PhantomVar<i64>,
    /// Why the last `from_dict` failed. It is empty if that worked.
    #[var(no_set)]
    error: GString,
    pub(super) core: Arc<Shared<cripta_core::RuleBook>>,
    /// The histories of the brains that use this book, which take over its weapons and habits.
    histories: Shared<Observers<cripta_core::AttackHistory>>,
}

#[godot_api]
impl RuleBook {
    /// Loads a rule file, and returns an empty array. If the file has problems, it returns all of
    /// them and changes nothing. A rule with the same id as before keeps what was learned about it.
    #[func]
    fn load(&self, path: GString) -> Array<GString> {
        self.load_source(read_source(&path))
    }

    /// Works like `load`, but reads the JSON from a string. Its `include` paths start at `res://`.
    #[func]
    fn load_text(&self, json: GString) -> Array<GString> {
        self.load_source(text_source(&json))
    }

    /// Returns the paths of the files that the rule file at `path` includes, directly or through
    /// others. It leaves out those that cannot be read.
    #[func]
    fn included_by(path: GString) -> Array<GString> {
        let files = read_source(&path).map(with_includes);
        strings(files.iter().flat_map(|files| files.names().skip(1)))
    }

    /// Returns the text of the built-in rule file. Copy it to start a rule file of your own.
    #[func]
    fn built_in_text() -> GString {
        BUILT_IN_RULES.into()
    }

    /// Returns the id of each weapon. A weapon's number is its index in this array.
    #[func]
    fn weapons(&self) -> Array<GString> {
        strings(self.core.lock().rules().weapon_ids())
    }

    /// Compares two weapons. Returns 1 if `weapon` beats `other`, −1 if `other` beats `weapon`, and
    /// 0 if neither does.
    #[func]
    fn edge(&self, weapon: i64, other: i64) -> i64 {
        let rules = self.core.lock().rules().clone();
        let known = |name, number| context::weapon(name, number, rules.weapon_ids().len());
        let edge =
            known("weapon", weapon).and_then(|it| Ok(rules.edge(it, known("other", other)?)));
        edge.or_log("RuleBook.edge").unwrap_or_default().into()
    }

    /// Returns a dictionary from rule ids to their current weights, for the rules that enemies of
    /// this `level` choose from.
    #[func]
    fn weights(&self, level: i64) -> VarDictionary {
        let weights = self.core.lock().weights(level).map(dictionary);
        weights.or_log("RuleBook.weights").unwrap_or_default()
    }

    /// Returns how many of their best rules the enemies of this `level` leave out of a choice, on
    /// average, because of `target_win_rate`.
    #[func]
    fn restraint(&self, level: i64) -> f64 {
        let restraint = self.core.lock().restraint(level);
        restraint.or_log("RuleBook.restraint").unwrap_or_default()
    }

    /// Forgets what was learned. Every rule gets the weight that its rule file gives it.
    #[func]
    fn forget(&self) {
        self.core.lock().forget();
    }

    /// Returns what was learned, as a dictionary to save. It does not contain the rules themselves,
    /// `learning` or `target_win_rate`.
    #[func]
    fn to_dict(&self) -> VarDictionary {
        from_json(&self.core.lock().save()).to()
    }

    /// Restores a dictionary that `to_dict` made. Call it after `load`. The returned array names
    /// each saved rule or level that the book no longer has. If the dictionary cannot be read, it changes
    /// nothing, returns the problems, and sets `error`.
    #[func(rename = from_dict)]
    fn restore(&mut self, d: AnyDictionary) -> Array<GString> {
        let restored = source_of(&d).and_then(|saved| self.core.lock().restore(&saved));
        notes_or_problems(restored, &mut self.error)
    }

    #[func]
    fn get_level_count(&self) -> i64 {
        self.core.lock().rules().level_count() as i64
    }

    #[func]
    fn get_learning(&self) -> bool {
        self.core.lock().is_learning
    }

    #[func]
    fn set_learning(&self, is_on: bool) {
        self.core.lock().is_learning = is_on;
    }

    #[func]
    fn get_target_win_rate(&self) -> f64 {
        self.core.lock().target_win_rate().unwrap_or_default()
    }

    #[func]
    fn set_target_win_rate(&self, share: f64) {
        let set = self.core.lock().set_target_win_rate(share);
        set.or_log("RuleBook");
    }
}

impl RuleBook {
    /// Gives `history` the weapons and habits of these rules, and of those that are loaded later.
    pub(super) fn introduce(&self, history: &Arc<Shared<cripta_core::AttackHistory>>) {
        let mut histories = self.histories.lock();
        histories.remove(history);
        histories.add(history);
        // The built-in rules are often replaced before they are used, so they wait for a decision.
        let book = self.core.lock();
        if !book.is_built_in() {
            history.lock().adopt(book.rules()).or_log("EnemyBrain");
        }
    }

    fn load_source(&self, source: Result<Source, Problem>) -> Array<GString> {
        let files = source.map(with_includes).map_err(Vec::from);
        problems_of(files.and_then(|files| {
            let mut book = self.core.lock();
            let old = book.rules().clone();
            book.load_all(&files)?;
            for history in self.histories.lock().alive() {
                let mut history = history.lock();
                history.release(&old);
                history.adopt(book.rules()).or_log("RuleBook.load");
            }
            Ok(())
        }))
    }
}
