//! Defines `Progresion`, which holds a character's XP, level and skill points.

use std::convert::Infallible;
use std::sync::Arc;

use cripta_core::{Cause, Error, Event, Problem, Progression, Rewards, Source};
use cripta_support::convert::{from_json, problems_of, source_of, strings};
use cripta_support::report::{OrLog, required};
use cripta_support::signals::{Signals, free_after_call};
use cripta_support::text::ToText;
use godot::prelude::*;

use super::announce::ProgressionState;
use super::curva_xp::CurvaXP;
use super::describe;
use super::stats::Stats;
use crate::files::read_source;
use crate::shared::{HotTable, Shared};

static HOT: HotTable<ProgressionState> = HotTable::new();

/// Holds one character's XP, level, skill points and unlocks.
///
/// The level is calculated from the XP and `curva`. Each level gives its skill points once, and the
/// player spends them in an `ArbolHabilidades`. An unlock is an id, such as "forge", that your game
/// can test for. Save the object with `a_dict`.
///
/// ```gdscript
/// var progresion := Progresion.new()
/// progresion.ganar_xp(1400)
/// print(progresion.nivel())  # 4
/// ```
#[derive(GodotClass)]
#[class(tool, base = RefCounted)]
pub struct Progresion {
    /// The curve that says how much XP each level needs. If you edit or replace it, the level
    /// changes at once.
    #[var(get, set)]
    curva: PhantomVar<Option<Gd<CurvaXP>>>,
    /// All the XP that the character has gained. Assigning it changes the level, but gives no skill
    /// points until you call `conciliar`.
    #[var(get, set)]
    xp_total: PhantomVar<i64>,
    /// The unspent skill points that can be used in any branch of a skill tree.
    #[var(get, set)]
    puntos_disponibles: PhantomVar<i64>,
    /// The skill points that each level gives, in addition to those in a rewards file. If you raise
    /// it, the character also gets the difference for the levels already reached, at the next call
    /// of `conciliar` or `ganar_xp`.
    #[var(get, set)]
    puntos_por_nivel: PhantomVar<i64>,
    curve: Gd<CurvaXP>,
    state: Arc<Shared<ProgressionState>>,
    base: Base<RefCounted>,
}

#[godot_api]
impl IRefCounted for Progresion {
    fn init(base: Base<RefCounted>) -> Self {
        let (mut curve, state) = (CurvaXP::new_gd(), Arc::default());
        curve.bind_mut().users.add(&state);
        Self {
            curva: PhantomVar::default(),
            xp_total: PhantomVar::default(),
            puntos_disponibles: PhantomVar::default(),
            puntos_por_nivel: PhantomVar::default(),
            curve,
            state,
            base,
        }
    }
}

impl Drop for Progresion {
    fn drop(&mut self) {
        HOT.forget(&self.state);
    }
}

#[godot_api]
impl Progresion {
    /// The default value of `puntos_por_nivel`.
    #[constant]
    const PUNTOS_POR_NIVEL: i64 = Progression::DEFAULT_POINTS_PER_LEVEL;

    /// Emitted when XP is gained. `cantidad` is the XP that was added, and `total` is the new
    /// total. Less is added than you gave if the total reaches its limit of 2^53 − 1.
    #[signal]
    fn xp_ganada(cantidad: i64, total: i64);
    /// Emitted when the character reaches the level `nuevo` and receives its `puntos_ganados`. It
    /// is emitted only once for each level, even if the character loses that level and reaches it
    /// again.
    #[signal]
    fn subio_nivel(nuevo: i64, puntos_ganados: i64);
    /// Emitted when `puntos_disponibles` changes.
    #[signal]
    fn puntos_cambiaron(disponibles: i64);
    /// Emitted when the number of points that can be spent only in the branch `rama` changes.
    #[signal]
    fn puntos_de_rama_cambiaron(rama: GString, disponibles: i64);
    /// Emitted when the character gains the unlock `id`. It is not emitted if something else
    /// already gave that unlock.
    #[signal]
    fn desbloqueado(id: GString);
    /// Emitted when the character loses the unlock `id` because nothing gives it any more, for
    /// example after a refund.
    #[signal]
    fn bloqueado(id: GString);
    /// Emitted after any change, including a load.
    #[signal]
    fn cambio();

    /// Returns the XP gained since the character reached the current level. Use it as the value of
    /// an XP bar.
    #[func(gd_self)]
    fn xp_en_nivel_actual(this: Gd<Self>) -> i64 {
        Self::read(&this, Progression::xp_in_level)
    }

    /// Returns the XP needed to go from the start of the current level to the next level. Use it as
    /// the maximum of an XP bar. It returns 0 at the highest level.
    #[func(gd_self)]
    fn xp_para_siguiente(this: Gd<Self>) -> i64 {
        Self::read(&this, Progression::level_cost)
    }

    /// Adds `cantidad` XP, and gives the points and rewards of every level reached. It does nothing
    /// if `cantidad` is 0 or less.
    #[func(gd_self)]
    fn ganar_xp(this: Gd<Self>, cantidad: i64) {
        Self::call(&this, "Progresion.ganar_xp", |it| Ok(it.gain_xp(cantidad)));
    }

    /// Gives the character any points and rewards that are still missing. Call it once, after you
    /// have loaded the curve, the data files and the save.
    ///
    /// Something can be missing if the level rose through a new curve, an assigned `xp_total` or a
    /// load. It can also be missing if an update of your game added points to levels that the
    /// character had already reached.
    #[func(gd_self)]
    fn conciliar(this: Gd<Self>) {
        Self::call(&this, "Progresion.conciliar", |it| Ok(it.reconcile()));
        let trees = Self::share(&this).lock().trees.alive();
        super::announce::follow_loaded_stats(trees);
    }

    /// Returns how many points for the branch `branch`, or general points if it is empty, the
    /// character owes. A debt arises when a patch lowers the points that a bought node gives, after
    /// they were spent. The next points of that kind pay it.
    #[func]
    fn point_debt(&self, #[opt(default = "")] branch: GString) -> i64 {
        let debt = self.state.lock().core.debt().clone();
        match branch.to_text().as_str() {
            "" => debt.general(),
            branch => debt.in_branch(branch),
        }
    }

    /// Gives `cantidad` skill points that can be spent only in the branch `rama`. If `rama` is
    /// empty, they can be spent in any branch.
    #[func(gd_self)]
    fn dar_puntos(this: Gd<Self>, cantidad: i64, #[opt(default = "")] rama: GString) -> bool {
        Self::call(&this, "Progresion.dar_puntos", |it| {
            it.grant_points(&rama.to_text(), cantidad)
        })
    }

    /// Returns the unspent points that can be used only in the branch `rama`.
    #[func(gd_self)]
    fn puntos_de_rama(this: Gd<Self>, rama: GString) -> i64 {
        Self::read(&this, |it| it.points().in_branch(&rama.to_text()))
    }

    /// Gives the unlock `id` permanently. No refund removes it.
    #[func(gd_self)]
    fn desbloquear(this: Gd<Self>, id: GString) -> bool {
        Self::call(&this, "Progresion.desbloquear", |it| {
            it.unlock(&id.to_text())
        })
    }

    /// Returns `true` if the character has the unlock `id`.
    #[func(gd_self)]
    fn tiene_desbloqueo(this: Gd<Self>, id: GString) -> bool {
        Self::read(&this, |it| it.has_unlock(&id.to_text()))
    }

    /// Returns the ids of all the character's unlocks, sorted.
    #[func(gd_self)]
    fn desbloqueos(this: Gd<Self>) -> Array<GString> {
        Self::read(&this, |it| strings(it.unlock_ids()))
    }

    /// Loads a rewards file, which says what each level gives. Returns the file's problems, or an
    /// empty array if it worked.
    ///
    /// The file's effects are applied to `stats`, which may be `null` if the file has no effects.
    /// If several rewards files change the same `Stats`, give each file its own top-level id.
    #[func(gd_self)]
    fn cargar_recompensas(
        this: Gd<Self>,
        ruta: GString,
        stats: Option<Gd<Stats>>,
    ) -> Array<GString> {
        let loaded = read_source(&ruta)
            .map_err(Vec::from)
            .and_then(|source| Self::adopt_rewards(&this, &source, stats));
        problems_of(loaded.map(Signals::emit))
    }

    /// Returns what the character gets on reaching level `nivel`. The dictionary has the keys
    /// `puntos` (points for any branch), `puntos_de_rama` (points for one branch), `efectos`
    /// (changes to stats) and `desbloqueos` (unlocks).
    #[func(gd_self)]
    fn recompensa_de(this: Gd<Self>, nivel: i64) -> VarDictionary {
        describe::reward(&Self::read(&this, |it| it.reward_at(nivel)))
    }

    /// Returns a dictionary to save. Restore it with `de_dict`.
    #[func(gd_self)]
    fn a_dict(this: Gd<Self>) -> VarDictionary {
        from_json(&Self::read(&this, Progression::save)).to()
    }

    /// Restores a dictionary that `a_dict` made, and returns an empty array. If the dictionary
    /// cannot be read, it changes nothing and returns the problems.
    #[func(gd_self)]
    fn de_dict(this: Gd<Self>, d: Variant) -> Array<GString> {
        let loaded =
            source_of(&d).and_then(|saved| Self::share(&this).edit(|it| it.restore(&saved)));
        problems_of(loaded.map(Signals::emit))
    }

    #[func]
    fn get_curva(&self) -> Option<Gd<CurvaXP>> {
        // Whoever has the curve can edit it, and `cambio` must then find this object.
        self.shared();
        Some(self.curve.clone())
    }

    #[func]
    fn set_curva(&mut self, curva: Option<Gd<CurvaXP>>) {
        let Some(curve) = required("curva", curva).or_log("Progresion") else {
            return;
        };
        self.curve.bind_mut().users.remove(&self.state);
        free_after_call(&self.curve);
        self.curve = curve;
        self.curve.bind_mut().users.add(&self.state);
        let curve = self.curve.bind().curve.clone();
        self.assign(|it| Ok(it.set_curve(curve)));
    }

    #[func]
    fn get_xp_total(&self) -> i64 {
        self.state.lock().core.xp()
    }

    #[func]
    fn set_xp_total(&mut self, xp_total: i64) {
        self.assign(|it| it.set_xp(xp_total));
    }

    #[func]
    fn get_puntos_disponibles(&self) -> i64 {
        self.state.lock().core.points().general()
    }

    #[func]
    fn set_puntos_disponibles(&mut self, puntos_disponibles: i64) {
        self.assign(|it| it.set_points(puntos_disponibles));
    }

    #[func]
    fn get_puntos_por_nivel(&self) -> i64 {
        self.state.lock().core.points_per_level()
    }

    #[func]
    fn set_puntos_por_nivel(&mut self, puntos_por_nivel: i64) {
        self.assign(|it| it.set_points_per_level(puntos_por_nivel));
    }
}

impl Progresion {
    /// Returns the character's level, which is calculated from `xp_total` and `curva`.
    pub(crate) fn nivel(this: InstanceId) -> i64 {
        HOT.read(this, Self::share, |state| state.core.level())
    }

    /// Call it when a `CharacterSheet` may have given the core another curve. The old `CurvaXP` is
    /// left as it is, because other characters may share it.
    pub(crate) fn follow_core_curve(&mut self) {
        let curve = self.state.lock().core.curve().clone();
        if *self.curve.bind().curve != curve {
            self.curve.bind_mut().users.remove(&self.state);
            free_after_call(&self.curve);
            self.curve = CurvaXP::new_gd();
            self.curve.bind_mut().curve = Arc::new(curve);
            self.curve.bind_mut().users.add(&self.state);
        }
    }

    fn shared(&self) -> Arc<Shared<ProgressionState>> {
        self.state.owned_by(self.base().instance_id())
    }

    pub(crate) fn share(this: &Gd<Self>) -> Arc<Shared<ProgressionState>> {
        this.bind().shared()
    }

    fn read<R>(this: &Gd<Self>, read: impl FnOnce(&Progression) -> R) -> R {
        HOT.read(this.instance_id(), Self::share, |state| read(&state.core))
    }

    fn call(
        this: &Gd<Self>,
        name: &str,
        edit: impl FnOnce(&mut Progression) -> Result<Vec<Event>, Error>,
    ) -> bool {
        Self::share(this)
            .edit(edit)
            .or_log(name)
            .map(Signals::emit)
            .is_some()
    }

    fn assign(&mut self, edit: impl FnOnce(&mut Progression) -> Result<Vec<Event>, Error>) {
        if let Some(signals) = self.shared().edit(edit).or_log("Progresion") {
            signals.emit();
        }
    }

    fn adopt_rewards(
        this: &Gd<Self>,
        source: &Source,
        stats: Option<Gd<Stats>>,
    ) -> Result<Signals, Vec<Problem>> {
        let (shared, stats) = (Self::share(this), stats.as_ref().map(Stats::share));
        let (cap, old_rewards) = Self::read(this, |it| (it.curve().cap(), it.rewards().cloned()));
        let rewards = Rewards::read(source, &stats.clone().unwrap_or_default().lock().core, cap)?;
        if rewards.has_effects() && stats.is_none() {
            return Err(Problem::new(
                "the rewards have effects; pass the Stats that get them as well",
            )
            .into());
        }
        let sharers = stats.iter().flat_map(|it| it.lock().progressions.alive());
        for other in sharers.filter(|other| !Arc::ptr_eq(other, &shared)) {
            if let Some(theirs) = other.lock().core.rewards() {
                rewards.check_beside(theirs, source)?;
            }
        }
        let old_stats = std::mem::replace(&mut shared.lock().stats, stats.clone());
        // No signal is emitted for this removal. Otherwise a value that ends up unchanged would be
        // announced as falling and then rising.
        if let Some((old, old_rewards)) = old_stats.as_ref().zip(old_rewards) {
            let mut old = old.lock();
            old_rewards.withdraw(&mut old.core, &rewards);
            old.progressions.remove(&shared);
        }
        let Ok(mut signals) = shared.edit(|it| Ok::<_, Infallible>(it.set_rewards(rewards)));
        if let Some(stats) = stats {
            stats.lock().progressions.add(&shared);
            let state = shared.lock();
            stats.edit(&mut signals, |stats| state.core.apply_level_effects(stats));
        }
        if let Some(old) = old_stats {
            old.edit(&mut signals, |_| ());
        }
        shared.settle_trees(Cause::Load, &mut signals);
        Ok(signals)
    }
}
