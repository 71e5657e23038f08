//! Defines `Stats`, which holds all the stats of one character.

use std::fmt::Display;
use std::sync::Arc;

use cripta_core::{Effect, Error, Stat};
use cripta_support::convert::{from_json, problems_of, source_of, strings, with_str};
use cripta_support::report::{OrLog, joined};
use cripta_support::signals::Signals;
use cripta_support::text::ToText;
use godot::prelude::*;

use super::announce::StatsState;
use super::describe;
use super::estadistica::Estadistica;
use crate::shared::{HotTable, Shared};

static HOT: HotTable<StatsState> = HotTable::new();

/// Holds the stats of one character, such as strength and defence.
///
/// A new object has `fuerza` (strength), `constitucion` (constitution) and `destreza` (dexterity)
/// at 10. It has `ataque` (attack), `defensa` (defence), `velocidad` (speed) and `vida_bonus`
/// (extra health) at 0.
///
/// Each stat has a base value, and modifiers that change it. Every modifier has an origin, which is
/// a name that you choose, such as "ring". You remove modifiers by their origin.
///
/// ```gdscript
/// var stats := Stats.new()
/// stats.aplicar_efectos("ring", [{"stat": "fuerza", "valor": 5}])
/// print(stats.valor("fuerza"))  # 15.0
/// stats.retirar_origen("ring")
/// ```
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct Stats {
    state: Arc<Shared<StatsState>>,
    /// Kept alive so that what scripts connect to them stays connected.
    views: Vec<Gd<Estadistica>>,
    base: Base<RefCounted>,
}

impl Drop for Stats {
    fn drop(&mut self) {
        HOT.forget(&self.state);
    }
}

#[godot_api]
impl Stats {
    /// Emitted when the value of the stat `clave` changes. `valor` is the new value.
    #[signal]
    fn cambio(clave: GString, valor: f64);
    /// Emitted when a timed modifier of `origen` ends.
    #[signal]
    fn expiro(origen: GString);

    /// Creates an object with no stats at all, not even the seven that `Stats.new` has.
    #[func]
    fn empty() -> Gd<Self> {
        Self::holding(cripta_core::Stats::empty())
    }

    /// Adds the stat `clave` with this base value. If the stat already exists, this changes its
    /// base value.
    #[func(gd_self)]
    fn definir(this: Gd<Self>, clave: GString, base: f64) -> bool {
        Self::call(&this, "Stats.definir", |it| {
            it.define(&clave.to_text(), base)
        })
    }

    /// Returns `true` if there is a stat called `clave`.
    #[func(gd_self)]
    fn existe(this: Gd<Self>, clave: GString) -> bool {
        Self::read(&this, |it| it.get(&clave.to_text()).is_some())
    }

    /// Returns the name of every stat, in the order in which they were defined.
    #[func(gd_self)]
    fn claves(this: Gd<Self>) -> Array<GString> {
        Self::read(&this, |it| strings(it.keys()))
    }

    /// Returns the stat `clave` as an `Estadistica`. Every call returns the same object, and it
    /// always shows the current value.
    #[func]
    fn get_stat(&mut self, clave: GString) -> Option<Gd<Estadistica>> {
        let (key, shared) = (
            clave.to_text(),
            self.state.owned_by(self.base().instance_id()),
        );
        let known = shared.lock().core.stat(&key).map(drop);
        known.or_log("Stats.get_stat")?;
        let existing = shared.lock().view(&key);
        Some(existing.map(Gd::cast).unwrap_or_else(|| {
            let view = Estadistica::view(shared, key);
            self.views.push(view.clone());
            view
        }))
    }

    /// Adds a modifier for each effect in `efectos`. An effect is a dictionary such as
    /// `{"stat": "fuerza", "modo": "porcentual", "valor": 0.5}`. If any effect is wrong, none is
    /// added. Calling this twice adds the modifiers twice.
    ///
    /// If `duracion` is above 0, the modifiers end after that many seconds, as counted by
    /// `avanzar`. Otherwise they stay until you remove them.
    #[func(gd_self)]
    fn aplicar_efectos(
        this: Gd<Self>,
        origen: GString,
        efectos: Variant,
        #[opt(default = 0.0)] duracion: f64,
    ) -> bool {
        let effects = effects_in("efectos", &efectos);
        Self::call(&this, "Stats.aplicar_efectos", |it| {
            it.apply(&origen.to_text(), &effects?, duracion)
        })
    }

    /// Works like `aplicar_efectos`, but first removes the modifiers that `origen` already has. Use
    /// it to renew a temporary bonus.
    #[func(gd_self)]
    fn reemplazar_efectos(
        this: Gd<Self>,
        origen: GString,
        efectos: Variant,
        #[opt(default = 0.0)] duracion: f64,
    ) -> bool {
        let effects = effects_in("efectos", &efectos);
        Self::call(&this, "Stats.reemplazar_efectos", |it| {
            it.replace(&origen.to_text(), &effects?, duracion)
        })
    }

    /// Removes the modifiers of `origen` from every stat.
    #[func(gd_self)]
    fn retirar_origen(this: Gd<Self>, origen: GString) {
        Self::share(&this).edit_and_emit(|it| it.remove_origin(&origen.to_text()));
    }

    /// Counts down timed modifiers by `segundos`. They do not count down by themselves, so call
    /// this from `_physics_process`, or once in each turn.
    #[func(gd_self)]
    fn avanzar(this: Gd<Self>, segundos: f64) -> bool {
        Self::call(&this, "Stats.avanzar", |it| it.advance(segundos, None))
    }

    /// Keeps the value of the stat `clave` between `minimo` and `maximo`. The default limits are 0
    /// and `INF`.
    #[func(gd_self)]
    fn limitar(this: Gd<Self>, clave: GString, minimo: f64, maximo: f64) -> bool {
        Self::call(&this, "Stats.limitar", |it| {
            it.stat_mut(&clave.to_text())?.set_limits(minimo, maximo)
        })
    }

    /// Explains the value of the stat `clave`, for example for a tooltip. The dictionary has the
    /// keys `base`, `valor`, `minimo`, `maximo` and `origenes`. The last is a list that says what
    /// each origin adds. For a derived stat, `base` is the result of its `formula`, which is then a
    /// key too.
    #[func(gd_self)]
    fn desglose(this: Gd<Self>, clave: GString) -> VarDictionary {
        let breakdown = Self::read(&this, |it| it.stat(&clave.to_text()).map(describe::stat));
        breakdown.or_log("Stats.desglose").unwrap_or_default()
    }

    /// Returns the maximum health: `50 + 10 * constitucion + vida_bonus`, without its fraction.
    #[func(gd_self)]
    fn vida_maxima(this: Gd<Self>) -> i64 {
        Self::read(&this, cripta_core::Stats::max_health)
    }

    /// Returns the damage of a physical attack: `ataque + fuerza / 2`.
    #[func(gd_self)]
    fn dano_fisico(this: Gd<Self>) -> f64 {
        Self::read(&this, cripta_core::Stats::physical_damage)
    }

    /// Returns the base values as a dictionary to save. A base that only a data file has set is
    /// left out, so that players get its new value when you change the file. Modifiers are not
    /// saved: whatever added them must add them again.
    #[func(gd_self)]
    fn a_dict(this: Gd<Self>) -> VarDictionary {
        from_json(&Self::read(&this, cripta_core::Stats::save)).to()
    }

    /// Restores the base values from a dictionary that `a_dict` made, and returns an empty array.
    /// If the dictionary cannot be read, it changes nothing and returns the problems.
    #[func(gd_self)]
    fn de_dict(this: Gd<Self>, d: Variant) -> Array<GString> {
        let state = Self::share(&this);
        let loaded = source_of(&d).and_then(|saved| state.edit_and_emit(|it| it.restore(&saved)));
        let trees = state.lock().trees.alive();
        super::announce::follow_loaded_stats(trees);
        problems_of(loaded)
    }
}

impl Stats {
    /// Returns the value of the stat `clave`, with all of its modifiers.
    pub(crate) fn valor(this: InstanceId, clave: GString) -> f64 {
        let value = with_str(&clave, |key| {
            HOT.read(this, Self::share, |it| it.core.stat(key).map(Stat::value))
        });
        value.or_log("Stats.valor").unwrap_or_default()
    }

    pub(super) fn holding(core: cripta_core::Stats) -> Gd<Self> {
        let stats = Self::new_gd();
        stats.bind().state.lock().core = core;
        stats
    }

    pub(crate) fn share(this: &Gd<Self>) -> Arc<Shared<StatsState>> {
        this.bind().state.owned_by(this.instance_id())
    }

    fn read<R>(this: &Gd<Self>, read: impl FnOnce(&cripta_core::Stats) -> R) -> R {
        HOT.read(this.instance_id(), Self::share, |state| read(&state.core))
    }

    fn call<E: Display>(
        this: &Gd<Self>,
        name: &str,
        edit: impl FnOnce(&mut cripta_core::Stats) -> Result<(), E>,
    ) -> bool {
        Self::share(this).edit_and_emit(edit).or_log(name).is_some()
    }
}

impl Shared<StatsState> {
    pub(super) fn edit_and_emit<R>(&self, edit: impl FnOnce(&mut cripta_core::Stats) -> R) -> R {
        let mut signals = Signals::default();
        let result = self.edit(&mut signals, edit);
        signals.emit();
        result
    }
}

pub fn effects_in(name: &str, list: &Variant) -> Result<Vec<Effect>, Error> {
    let effects = source_of(list).and_then(|source| Effect::read_list(&source));
    effects.map_err(|problems| Error::Impossible(format!("{name}: {}", joined(problems))))
}
