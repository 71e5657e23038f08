use std::sync::Arc;

use cripta_core::{BUILT_IN_RULES, Problem, Source};
use godot::prelude::*;

use super::context;
use crate::convert::{dictionary, from_json, problems_of, source_of, strings};
use crate::files::{read_source, text_source};
use crate::report::OrLog;
use crate::shared::Shared;

/// The weapons, the rules, and each level's learned weights. Many brains share one.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct RuleBook {
    /// While this is `false`, reports move no weight.
    #[var(get, set)]
    learning: PhantomVar<bool>,
    /// The share of fights, told by `EnemyBrain.end_fight`, above which each level holds back its
    /// strongest rules. 0, the default, turns it off.
    #[var(get, set)]
    target_win_rate: PhantomVar<f64>,
    pub(super) core: Arc<Shared<cripta_core::RuleBook>>,
}

#[godot_api]
impl RuleBook {
    /// Reads a rule file, and returns its problems; with any, nothing changes. Rules that keep their
    /// id keep what was learned about them.
    #[func]
    fn load(&self, path: GString) -> Array<GString> {
        self.load_source(read_source(&path))
    }

    /// `load`, for JSON in a string.
    #[func]
    fn load_text(&self, json: GString) -> Array<GString> {
        self.load_source(text_source(&json))
    }

    /// The built-in rule file, to start your own from.
    #[func]
    fn built_in_text() -> GString {
        BUILT_IN_RULES.into()
    }

    /// The weapons' ids, in the order of their numbers.
    #[func]
    fn weapons(&self) -> Array<GString> {
        strings(self.core.lock().rules().weapon_ids())
    }

    /// 1 if `weapon` beats `other`, −1 if it loses to it, and otherwise 0.
    #[func]
    fn edge(&self, weapon: i64, other: i64) -> i64 {
        let rules = self.core.lock().rules().clone();
        let known = |name, number| context::weapon(name, number, rules.weapon_ids().len());
        let edge =
            known("weapon", weapon).and_then(|it| Ok(rules.edge(it, known("other", other)?)));
        edge.or_log("RuleBook.edge").unwrap_or_default().into()
    }

    /// The present weight of each rule that `level` draws from, by id.
    #[func]
    fn weights(&self, level: i64) -> VarDictionary {
        let weights = self.core.lock().weights(level).map(dictionary);
        weights.or_log("RuleBook.weights").unwrap_or_default()
    }

    /// How many of its strongest rules `level` holds back in a draw, on average.
    #[func]
    fn restraint(&self, level: i64) -> f64 {
        let restraint = self.core.lock().restraint(level);
        restraint.or_log("RuleBook.restraint").unwrap_or_default()
    }

    /// Goes back to the written weights.
    #[func]
    fn forget(&self) {
        self.core.lock().forget();
    }

    /// What has been learned, to save. It holds neither the rules nor the two settings.
    #[func]
    fn to_dict(&self) -> VarDictionary {
        from_json(&self.core.lock().save()).to()
    }

    /// Replaces what has been learned; call it after `load`. Returns the saved rules that the book no
    /// longer has or, changing nothing, what is wrong with the dictionary.
    #[func(rename = from_dict)]
    fn restore(&self, d: AnyDictionary) -> Array<GString> {
        let restored = source_of(&d).and_then(|saved| self.core.lock().restore(&saved));
        strings(restored.unwrap_or_else(|problems| problems))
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
    fn load_source(&self, source: Result<Source, Problem>) -> Array<GString> {
        problems_of(
            source
                .map_err(Vec::from)
                .and_then(|it| self.core.lock().load(&it)),
        )
    }
}
