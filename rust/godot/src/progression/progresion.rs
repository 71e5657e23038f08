use std::convert::Infallible;
use std::sync::Arc;

use cripta_core::{Cause, Error, Event, Problem, Progression, Rewards, Source};
use godot::prelude::*;

use super::announce::ProgressionState;
use super::curva_xp::CurvaXP;
use super::describe;
use super::stats::Stats;
use crate::convert::{from_json, problems_of, source_of, strings};
use crate::files::read_source;
use crate::report::{OrLog, required};
use crate::shared::{HotTable, Shared};
use crate::signals::Signals;

static HOT: HotTable<ProgressionState> = HotTable::new();

/// XP, the points that its levels pay, and unlocks. The level is derived from the XP and the curve.
///
/// Each level pays once. Spend its points in an `ArbolHabilidades`, and save it with `a_dict`.
///
/// ```gdscript
/// var progresion := Progresion.new()
/// progresion.ganar_xp(1400)
/// print(progresion.nivel())  # 4
/// ```
#[derive(GodotClass)]
#[class(tool, base = RefCounted)]
pub struct Progresion {
    /// The XP that each level takes. Editing or replacing it takes effect at once.
    #[var(get, set)]
    curva: PhantomVar<Option<Gd<CurvaXP>>>,
    /// All the XP gained. Assigning it pays nothing; `conciliar` does.
    #[var(get, set)]
    xp_total: PhantomVar<i64>,
    /// The points that any branch takes.
    #[var(get, set)]
    puntos_disponibles: PhantomVar<i64>,
    /// What each level pays, besides its rewards. If it rises, `conciliar` or the next XP pays the
    /// difference for the levels already passed.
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
    /// The default of `puntos_por_nivel`.
    #[constant]
    const PUNTOS_POR_NIVEL: i64 = Progression::DEFAULT_POINTS_PER_LEVEL;

    /// XP was gained. `cantidad` is less than was given if the total has saturated.
    #[signal]
    fn xp_ganada(cantidad: i64, total: i64);
    /// A level was paid. Each level pays once, ever.
    #[signal]
    fn subio_nivel(nuevo: i64, puntos_ganados: i64);
    /// `puntos_disponibles` changed.
    #[signal]
    fn puntos_cambiaron(disponibles: i64);
    /// The points that only `rama` takes changed.
    #[signal]
    fn puntos_de_rama_cambiaron(rama: GString, disponibles: i64);
    /// An unlock got its first source.
    #[signal]
    fn desbloqueado(id: GString);
    /// An unlock lost its last source.
    #[signal]
    fn bloqueado(id: GString);
    /// Anything changed, loading included.
    #[signal]
    fn cambio();

    /// The XP gained since the current level began.
    #[func(gd_self)]
    fn xp_en_nivel_actual(this: Gd<Self>) -> i64 {
        Self::read(&this, Progression::xp_in_level)
    }

    /// The current level's whole cost; 0 at the last level.
    #[func(gd_self)]
    fn xp_para_siguiente(this: Gd<Self>) -> i64 {
        Self::read(&this, Progression::level_cost)
    }

    /// Adds XP and pays every level owed. Ignores 0 or less.
    #[func(gd_self)]
    fn ganar_xp(this: Gd<Self>, cantidad: i64) {
        Self::call(&this, "Progresion.ganar_xp", |it| Ok(it.gain_xp(cantidad)));
    }

    /// Pays the levels that a new curve, an assigned `xp_total` or a load has left owing, and the
    /// points that a patch has added to levels already passed. Call it once everything is loaded.
    #[func(gd_self)]
    fn conciliar(this: Gd<Self>) {
        Self::call(&this, "Progresion.conciliar", |it| Ok(it.reconcile()));
    }

    /// Gives points that only `rama` takes, or that any branch takes if it is empty.
    #[func(gd_self)]
    fn dar_puntos(this: Gd<Self>, cantidad: i64, #[opt(default = "")] rama: GString) -> bool {
        Self::call(&this, "Progresion.dar_puntos", |it| {
            it.grant_points(&rama.to_string(), cantidad)
        })
    }

    /// The points that only `rama` takes.
    #[func(gd_self)]
    fn puntos_de_rama(this: Gd<Self>, rama: GString) -> i64 {
        Self::read(&this, |it| it.points().in_branch(&rama.to_string()))
    }

    /// Unlocks `id` for good: no refund takes it back.
    #[func(gd_self)]
    fn desbloquear(this: Gd<Self>, id: GString) -> bool {
        Self::call(&this, "Progresion.desbloquear", |it| {
            it.unlock(&id.to_string())
        })
    }

    /// Whether `id` is unlocked.
    #[func(gd_self)]
    fn tiene_desbloqueo(this: Gd<Self>, id: GString) -> bool {
        Self::read(&this, |it| it.has_unlock(&id.to_string()))
    }

    /// Every unlock, sorted.
    #[func(gd_self)]
    fn desbloqueos(this: Gd<Self>) -> Array<GString> {
        Self::read(&this, |it| strings(it.unlock_ids()))
    }

    /// Loads what each level gives, and returns the file's problems. `stats` gets the effects, and
    /// may be `null` if there are none. Files whose effects share a Stats each need their own `id`.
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

    /// What reaching `nivel` gives: `puntos`, `puntos_de_rama`, `efectos` and `desbloqueos`.
    #[func(gd_self)]
    fn recompensa_de(this: Gd<Self>, nivel: i64) -> VarDictionary {
        describe::reward(&Self::read(&this, |it| it.reward_at(nivel)))
    }

    /// The state to save.
    #[func(gd_self)]
    fn a_dict(this: Gd<Self>) -> VarDictionary {
        from_json(&Self::read(&this, Progression::save)).to()
    }

    /// Replaces the state, or changes nothing and returns the problems.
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
    /// The level that the curve gives `xp_total`.
    pub(super) fn nivel(this: InstanceId) -> i64 {
        HOT.read(this, Self::share, |state| state.core.level())
    }

    fn shared(&self) -> Arc<Shared<ProgressionState>> {
        self.state.owned_by(self.base().instance_id())
    }

    pub(super) fn share(this: &Gd<Self>) -> Arc<Shared<ProgressionState>> {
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
        // Removed in silence, so that a value which stays is not announced as falling and rising.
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
