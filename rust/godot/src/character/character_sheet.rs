//! Defines `CharacterSheet`: its properties, its signals, and how its methods reach the core.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use cripta_core::{Combat, Error, MAX_AMOUNT, Sheet, SheetId, Sheets};
use cripta_support::boundary::lock::locked;
use cripta_support::report::OrLog;
use cripta_support::text::ToText;
use godot::prelude::*;

use super::party::{NAMES, Party, SHEETS, SheetState, sheet_id};
use super::signals::Follower;
use crate::progression::{ArbolHabilidades, Progresion, Stats};
use crate::shared::Shared;

/// One character: its level, stats, pools, skill trees, gear, statuses and abilities.
///
/// A data file describes them, and `load` reads it. Call `advance` in every frame, and save the
/// whole character with `to_dict`.
///
/// ```gdscript
/// var hero := CharacterSheet.new()
/// hero.load_text('{"stats": {"vitality": 5}, "pools": {"health": "50 + 10 * vitality"}}')
/// hero.take_damage(30)
/// print(hero.amount("health"))  # 70.0
/// ```
///
/// A pool is an amount that is spent and refilled, such as health. A status lasts for a time, such
/// as a poison. A trigger is a rule in the data that acts when an event happens, such as a hit.
#[derive(GodotClass)]
#[class(tool, base = RefCounted)]
pub struct CharacterSheet {
    /// The character's stats. The sheet follows any change that you make to them, but it does not
    /// save a modifier that you add there; `set_bonus` adds one that is saved.
    #[var(get, no_set)]
    stats: PhantomVar<Option<Gd<Stats>>>,
    /// The character's XP, skill points and unlocks. Assign it to an `XpProgressBar`.
    #[var(get, no_set)]
    progression: PhantomVar<Option<Gd<Progresion>>>,
    /// The character's first skill tree. Assign it to a `SkillTreeView`. `trees` returns all of them.
    #[var(get, no_set)]
    tree: PhantomVar<Option<Gd<ArbolHabilidades>>>,
    /// A name that no other sheet has, such as "hero". With it, the save of another character can
    /// remember that this one poisoned it, or is the target of its cast. It is not saved itself.
    #[var(get, set)]
    id: PhantomVar<GString>,
    /// Decides the character's chances, such as its critical hits. It is random at first. Assign it
    /// to get the same results every time. It is saved.
    #[var(get, set)]
    seed: PhantomVar<i64>,
    /// Why the last `load`, `load_text` or `from_dict` failed. It is empty if that worked.
    #[var(no_set)]
    pub(super) error: GString,
    pub(super) parts: (Gd<Stats>, Gd<Progresion>),
    pub(super) tree_objects: Vec<Gd<ArbolHabilidades>>,
    pub(super) state: Arc<Shared<SheetState>>,
    base: Base<RefCounted>,
}

#[godot_api]
impl IRefCounted for CharacterSheet {
    fn init(base: Base<RefCounted>) -> Self {
        Self::holding(Sheet::default(), base)
    }
}

impl Drop for CharacterSheet {
    fn drop(&mut self) {
        locked(|| {
            self.forget_name();
            SHEETS.forget(&self.state);
        });
    }
}

#[godot_api]
impl CharacterSheet {
    /// Emitted after any change, except for a pool's amount and the passing of time.
    #[signal]
    fn changed();
    /// Emitted after `load` or `from_dict`. Those emit no `equipped`, and `from_dict` emits no `died`,
    /// so show the character's gear and state again here.
    #[signal]
    fn loaded();
    /// Emitted when the value of `stat` changes. That includes stats that are derived from others.
    #[signal]
    fn stat_changed(stat: GString, value: f64);
    /// Emitted when the amount or the maximum of `pool` changes.
    #[signal]
    fn pool_changed(pool: GString, amount: f64, maximum: f64);
    /// Emitted when the character gains `amount` XP.
    #[signal]
    fn xp_gained(amount: i64, total: i64);
    /// Emitted once for each level that the character reaches.
    #[signal]
    fn leveled_up(level: i64);
    /// Emitted when the unspent skill points change. `branch` is empty for those that any branch
    /// takes.
    #[signal]
    fn points_changed(branch: GString, points: i64);
    /// Emitted when a rank of `node` is bought or refunded.
    #[signal]
    fn rank_changed(node: GString, rank: i64);
    /// Emitted when every rank of a tree has been refunded at once, by `respec`.
    #[signal]
    fn tree_reset();
    /// Emitted when the character gains an unlock, such as an ability.
    #[signal]
    fn unlocked(id: GString);
    /// Emitted when the character loses an unlock.
    #[signal]
    fn locked(id: GString);
    /// Emitted when a copy of `item` is equipped.
    #[signal]
    fn equipped(item: GString);
    /// Emitted when a copy of `item` comes off: through `unequip`, because another item takes its
    /// slot, or because a patch no longer allows it. Put it back in the player's inventory here.
    #[signal]
    fn unequipped(item: GString);
    /// Emitted when `status` is applied, loses stacks or ends. `stacks` is 0 when it has ended.
    #[signal]
    fn status_changed(status: GString, stacks: i64);
    /// Emitted when the cast time of `ability` begins. Start its animation here.
    #[signal]
    fn cast_started(ability: GString, seconds: f64);
    /// Emitted when a cast is stopped before its effect. It has cost nothing.
    #[signal]
    fn cast_interrupted(ability: GString);
    /// Emitted when `ability` takes effect. Launch its projectile here, or find its targets and
    /// call `land`.
    #[signal]
    fn ability_used(ability: GString, targets: Array<Gd<CharacterSheet>>);
    /// Emitted when the recovery time of `ability` ends.
    #[signal]
    fn recovered(ability: GString);
    /// Emitted when an ability, or a trigger with a cooldown, gets a charge back.
    #[signal]
    fn recharged(id: GString);
    /// Emitted when the character takes damage. `source` may be `null`. `tags` has the id and the
    /// tags of the ability or status, and may have "critical", "periodic" or "triggered".
    #[signal]
    fn damaged(amount: f64, source: Option<Gd<CharacterSheet>>, tags: Array<GString>);
    /// Emitted when the character gains health, other than by regeneration or `set_amount`.
    #[signal]
    fn healed(amount: f64);
    /// Emitted when the character dodges a hit from `source`.
    #[signal]
    fn dodged(source: Option<Gd<CharacterSheet>>);
    /// Emitted when the health pool becomes empty. `killer` may be `null`.
    #[signal]
    fn died(killer: Option<Gd<CharacterSheet>>);
    /// Emitted when the health pool of a dead character is no longer empty.
    #[signal]
    fn revived();
    /// Emitted when an action in the data raises `event`. Use it for what only your game can do,
    /// such as an explosion. `target` is the character that the action was done to, and `meta` is
    /// the action's own.
    #[signal]
    fn event_raised(
        event: GString,
        target: Option<Gd<CharacterSheet>>,
        value: f64,
        meta: VarDictionary,
    );

    #[func]
    fn get_stats(&self) -> Option<Gd<Stats>> {
        self.register();
        Some(self.parts.0.clone())
    }

    #[func]
    fn get_progression(&self) -> Option<Gd<Progresion>> {
        self.register();
        Some(self.parts.1.clone())
    }

    #[func]
    fn get_tree(&self) -> Option<Gd<ArbolHabilidades>> {
        self.filled_trees()
            .next()
            .or_else(|| self.tree_objects.first().cloned())
    }

    #[func]
    fn get_id(&self) -> GString {
        self.state
            .lock()
            .core
            .as_ref()
            .map(|it| GString::from(&*it.name))
            .unwrap_or_default()
    }

    #[func]
    fn set_id(&mut self, id: GString) {
        let (name, own) = (id.to_text(), self.register());
        self.forget_name();
        if let Some(sheet) = &mut self.state.lock().core {
            sheet.name = name.as_str().into();
        }
        if !name.is_empty() {
            NAMES.lock().entry(name).or_default().push(own);
        }
    }

    #[func]
    fn get_seed(&self) -> i64 {
        self.state.lock().core.as_ref().map_or(0, |it| it.seed())
    }

    #[func]
    fn set_seed(&mut self, seed: i64) {
        if let Some(sheet) = &mut self.state.lock().core {
            sheet.set_seed(seed);
        }
    }
}

impl CharacterSheet {
    pub(super) fn holding(mut core: Sheet, base: Base<RefCounted>) -> Self {
        core.set_seed(RandomState::new().hash_one(0).cast_signed() & MAX_AMOUNT);
        let parts = (Stats::new_gd(), Progresion::new_gd());
        let (stats, progression) = (Stats::share(&parts.0), Progresion::share(&parts.1));
        progression.lock().stats = Some(stats.clone());
        stats.lock().progressions.add(&progression);
        let state = Shared::new(SheetState {
            core: None,
            stats,
            progression,
            trees: Vec::new(),
        });
        let mut sheet = Self {
            stats: PhantomVar::default(),
            progression: PhantomVar::default(),
            tree: PhantomVar::default(),
            id: PhantomVar::default(),
            seed: PhantomVar::default(),
            error: GString::new(),
            parts,
            tree_objects: Vec::new(),
            state,
            base,
        };
        sheet.add_tree_objects(core.trees.len());
        let mut state = sheet.state.lock();
        state.swap_parts(&mut core);
        state.core = Some(Box::new(core));
        drop(state);
        sheet.parts.1.bind_mut().follow_core_curve();
        sheet
    }

    pub(super) fn add_tree_objects(&mut self, count: usize) {
        while self.tree_objects.len() < count {
            let tree = ArbolHabilidades::of(self.parts.0.clone(), self.parts.1.clone());
            self.state.lock().trees.push(ArbolHabilidades::share(&tree));
            self.tree_objects.push(tree);
        }
    }

    /// The trees that have nodes.
    pub(super) fn filled_trees(&self) -> impl Iterator<Item = Gd<ArbolHabilidades>> {
        self.register();
        let has_nodes = |it: &&Gd<_>| {
            !ArbolHabilidades::share(it)
                .lock()
                .core
                .definition()
                .nodes()
                .is_empty()
        };
        self.tree_objects.iter().filter(has_nodes).cloned()
    }

    /// Lets other sheets, and its own parts, find this one. An object has no id while it is built.
    fn register(&self) -> InstanceId {
        let id = self.base().instance_id();
        if SHEETS.get(id).is_none() {
            SHEETS.insert(id, &self.state.owned_by(id));
            let (state, follower) = (self.state.lock(), Arc::new(Follower(id)));
            state.stats.lock().listener = Some(follower.clone());
            state.progression.lock().listener = Some(follower);
        }
        id
    }

    fn forget_name(&self) {
        let name = self
            .state
            .lock()
            .core
            .as_ref()
            .map(|it| it.name.clone())
            .unwrap_or_default();
        let mut names = NAMES.lock();
        if let Some(ids) = names.get_mut(&*name) {
            ids.retain(|&it| Some(it) != self.state.owner_id());
            if ids.is_empty() {
                names.remove(&*name);
            }
        }
    }

    pub(super) fn id_of(this: &Gd<Self>) -> SheetId {
        let id = this.instance_id_unchecked();
        sheet_id(if SHEETS.get(id).is_some() {
            id
        } else {
            this.bind().register()
        })
    }

    /// Reads the state without lending it, which is quicker. The core's stats, progression and
    /// trees are then placeholders.
    pub(super) fn peek<R>(this: InstanceId, read: impl FnOnce(&SheetState) -> R) -> R {
        let share = |it: &Gd<Self>| {
            it.bind().register();
            it.bind().state.clone()
        };
        SHEETS.read(this, share, read)
    }

    /// Like [`Self::peek`], for a method `call` that logs a wrong argument.
    pub(super) fn peek_core<R: Default>(
        this: InstanceId,
        call: &str,
        read: impl FnOnce(&Sheet) -> Result<R, Error>,
    ) -> R {
        let result = Self::peek(this, |state| state.core.as_deref().map(read));
        result.and_then(|it| log(it, call)).unwrap_or_default()
    }

    /// Lends the whole character to `act`.
    pub fn lend<R>(this: &Gd<Self>, act: impl FnOnce(&mut Sheet) -> R) -> Option<R> {
        Party::default().get(Self::id_of(this)).map(act)
    }

    /// Like [`Self::lend`], for a method `call` that logs a wrong argument.
    pub(super) fn call<R, E: Display>(
        this: &Gd<Self>,
        call: &str,
        act: impl FnOnce(&mut Sheet) -> Result<R, E>,
    ) -> Option<R> {
        log(Self::lend(this, act)?, call)
    }

    /// Like [`Self::call`], for what may reach other characters.
    pub(super) fn fight<R>(
        this: &Gd<Self>,
        call: &str,
        act: impl FnOnce(&mut Combat, SheetId) -> Result<R, Error>,
    ) -> Option<R> {
        let result = act(&mut Party::default().combat(), Self::id_of(this));
        log(result, call)
    }
}

/// Logs an error under the name of the method `call`.
pub(super) fn log<R, E: Display>(result: Result<R, E>, call: &str) -> Option<R> {
    result
        .map_err(|error| Err::<(), _>(error).or_log(&format!("CharacterSheet.{call}")))
        .ok()
}
