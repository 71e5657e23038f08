//! Defines `Estadistica`, a single stat with its modifiers.

use std::sync::Arc;

use cripta_core::{Error, Mode, Stat};
use cripta_support::enums::ScriptEnum;
use cripta_support::report::OrLog;
use cripta_support::signals::Signals;
use cripta_support::text::ToText;
use godot::prelude::*;

use super::announce::{StatView, StatsState};
use super::describe;
use crate::shared::{HotTable, Shared};

pub const MODO: ScriptEnum<Mode> = ScriptEnum {
    name: "Modo",
    members: &[
        ("PLANO", Mode::Flat),
        ("PORCENTUAL", Mode::Percent),
        ("MULTIPLICATIVO", Mode::Multiplier),
    ],
};

/// The key of a stat that belongs to no `Stats`.
const LONE_KEY: &str = "estadistica";

static HOT: HotTable<StatView> = HotTable::new();

impl StatView {
    fn lone() -> Self {
        let mut core = cripta_core::Stats::empty();
        core.declare(LONE_KEY, 0.0);
        let stats = Shared::new(StatsState {
            core,
            ..StatsState::default()
        });
        Self {
            stats,
            key: LONE_KEY.into(),
        }
    }

    fn read<R: Default>(&self, read: impl FnOnce(&Stat) -> R) -> R {
        self.stats
            .lock()
            .core
            .get(&self.key)
            .map(read)
            .unwrap_or_default()
    }
}

/// One stat: a base value, and the modifiers that change it.
///
/// Get one from `Stats.get_stat`, or make a separate one with `crear`.
///
/// Its value is `(base + flat) * (1 + percent) * multiplier`. In that formula the flat modifiers
/// are added together, and so are the percentages; the multipliers are multiplied together. By
/// default the value is never below 0. If two or more factors are negative, the result is 0, so
/// that two penalties never become a bonus.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct Estadistica {
    /// The value before any modifier is applied.
    #[var(get, set)]
    base: PhantomVar<f64>,
    #[init(val = Shared::new(StatView::lone()))]
    view: Arc<Shared<StatView>>,
    object: Base<RefCounted>,
}

impl Drop for Estadistica {
    fn drop(&mut self) {
        HOT.forget(&self.view);
    }
}

#[godot_api]
impl Estadistica {
    /// Emitted when the value changes. `nuevo` is the new value.
    #[signal]
    fn cambio(nuevo: f64);

    /// Creates a stat with this base value. It does not belong to any `Stats` object.
    #[func]
    fn crear(#[opt(default = 0.0)] base: f64) -> Option<Gd<Self>> {
        let stat = Self::new_gd();
        Self::call(&stat, "Estadistica.crear", |it| it.set_base(base)).then_some(stat)
    }

    /// Adds a modifier. `origen` is a name that you choose, by which you can remove it later.
    /// `modo` is an `Estadistica.Modo`.
    ///
    /// If `duracion` is above 0, the modifier ends after that many seconds, as counted by
    /// `avanzar`. Otherwise it stays until you remove it.
    #[func(gd_self)]
    fn agregar_mod(
        this: Gd<Self>,
        origen: GString,
        modo: i64,
        valor: f64,
        #[opt(default = 0.0)] duracion: f64,
    ) -> bool {
        Self::call(&this, "Estadistica.agregar_mod", |it| {
            it.add_modifier(
                &origen.to_text(),
                MODO.member("modo", modo)?,
                valor,
                duracion,
            )
        })
    }

    /// Removes every modifier that has the origin `origen`.
    #[func(gd_self)]
    fn quitar_mods_de(this: Gd<Self>, origen: GString) {
        Self::call(&this, "Estadistica.quitar_mods_de", |it| {
            it.remove_origin(&origen.to_text());
            Ok(())
        });
    }

    /// Keeps the value between `minimo` and `maximo`. The default limits are 0 and `INF`.
    #[func(gd_self)]
    fn limitar(this: Gd<Self>, minimo: f64, maximo: f64) -> bool {
        Self::call(&this, "Estadistica.limitar", |it| {
            it.set_limits(minimo, maximo)
        })
    }

    /// Counts down this stat's timed modifiers by `segundos`. They do not count down by themselves.
    #[func(gd_self)]
    fn avanzar(this: Gd<Self>, segundos: f64) -> bool {
        let StatView { stats, key } = this.bind().attached();
        stats
            .edit_and_emit(|it| it.advance(segundos, Some(&key)))
            .or_log("Estadistica.avanzar")
            .is_some()
    }

    /// Explains the value, for example for a tooltip. The dictionary has the keys `base`, `valor`,
    /// `minimo`, `maximo` and `origenes`. The last is a list that says what each origin adds.
    #[func]
    fn desglose(&self) -> VarDictionary {
        self.view.lock().read(describe::stat)
    }

    #[func]
    fn get_base(&self) -> f64 {
        self.view.lock().read(Stat::base)
    }

    #[func]
    fn set_base(&mut self, base: f64) {
        let (StatView { stats, key }, mut signals) = (self.attached(), Signals::default());
        stats
            .edit(&mut signals, |it| it.stat_mut(&key)?.set_base(base))
            .or_log("Estadistica");
        signals.emit();
    }
}

impl Estadistica {
    /// Returns the value, with all of its modifiers.
    pub(crate) fn valor(this: InstanceId) -> f64 {
        let share = |object: &Gd<Self>| object.bind().view.owned_by(this);
        HOT.read(this, share, |view| view.read(Stat::value))
    }

    pub(super) fn view(stats: Arc<Shared<StatsState>>, key: String) -> Gd<Self> {
        let view = Shared::new(StatView { stats, key });
        let made = Gd::from_init_fn(|object| Self {
            base: PhantomVar::default(),
            view,
            object,
        });
        made.bind().attached();
        made
    }

    /// The stat, with this object registered to announce its changes.
    fn attached(&self) -> StatView {
        let view = self.view.lock().clone();
        let handle = Arc::downgrade(&self.view.owned_by(self.base().instance_id()));
        view.stats.lock().views.insert(view.key.clone(), handle);
        view
    }

    fn call(
        this: &Gd<Self>,
        name: &str,
        edit: impl FnOnce(&mut Stat) -> Result<(), Error>,
    ) -> bool {
        let StatView { stats, key } = this.bind().attached();
        stats
            .edit_and_emit(|it| edit(&mut *it.stat_mut(&key)?))
            .or_log(name)
            .is_some()
    }
}
