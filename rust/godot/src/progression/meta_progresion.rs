use std::convert::Infallible;
use std::sync::Arc;

use cripta_core::{Catalogue, Error, Meta, Problem};
use godot::prelude::*;

use super::describe;
use super::progresion::Progresion;
use super::stats::Stats;
use crate::containers::OpenDictionary;
use crate::convert::{dictionary, number, problems_of, source_of, strings, type_name};
use crate::files::read_source;
use crate::report::{OrLog, joined, required};
use crate::signals::Signals;

/// What survives death: fragments, the upgrades that they buy, and records.
///
/// Load the upgrades with `cargar_catalogo`, sell them with `comprar`, and call `aplicar_a` when a
/// run begins.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct MetaProgresion {
    /// The currency of upgrades.
    #[var(get, set)]
    fragmentos: PhantomVar<i64>,
    /// Ranks by id. Scripts may edit it in place, which emits nothing.
    #[var(get, set)]
    mejoras: PhantomVar<OpenDictionary>,
    /// Best values by key. Scripts may edit it in place, which emits nothing.
    #[var(get, set)]
    records: PhantomVar<OpenDictionary>,
    ranks: VarDictionary,
    bests: VarDictionary,
    /// Its ranks are not kept current: `ranks` holds them.
    core: Meta,
    base: Base<RefCounted>,
}

#[godot_api]
impl MetaProgresion {
    /// `fragmentos` changed.
    #[signal]
    fn fragmentos_cambiaron(total: i64);
    /// An upgrade rose to `rango`.
    #[signal]
    fn mejora_comprada(id: GString, rango: i64);
    /// A record was set or beaten.
    #[signal]
    fn record_batido(clave: GString, valor: Variant);

    /// Loads the upgrades on sale, or keeps what it had and returns every problem.
    #[func]
    fn cargar_catalogo(&mut self, ruta: GString) -> Array<GString> {
        let catalogue = read_source(&ruta)
            .map_err(Vec::from)
            .and_then(|source| Catalogue::read(&source));
        problems_of(catalogue.map(|catalogue| self.core.catalogue = Some(Arc::new(catalogue))))
    }

    /// The id of every upgrade on sale, in the file's order.
    #[func]
    fn ids(&self) -> Array<GString> {
        strings(
            self.core
                .catalogue
                .iter()
                .flat_map(|it| &it.upgrades)
                .map(|upgrade| &upgrade.id),
        )
    }

    /// An upgrade with the keys of the file, defaults filled in. `coste` has an entry for each rank.
    #[func]
    fn mejora(&self, id: GString) -> VarDictionary {
        self.core
            .upgrade(&id.to_string())
            .map(describe::upgrade)
            .or_log("MetaProgresion.mejora")
            .unwrap_or_default()
    }

    /// The ranks bought of `id`.
    #[func]
    fn rango(&self, id: GString) -> i64 {
        self.current()
            .or_log("MetaProgresion.rango")
            .map_or(0, |meta| meta.rank(&id.to_string()).into())
    }

    /// What the next rank of `id` costs; −1 if there is none.
    #[func]
    fn coste(&self, id: GString) -> i64 {
        let cost = self
            .current()
            .and_then(|meta| meta.next_cost(&id.to_string()));
        cost.or_log("MetaProgresion.coste").flatten().unwrap_or(-1)
    }

    /// Whether `comprar` would work.
    #[func]
    fn puede_comprar(&self, id: GString) -> bool {
        matches!(
            self.current().and_then(|meta| meta.quote(&id.to_string())),
            Ok(Ok(_))
        )
    }

    /// Buys one rank of `id`, if there is one and the fragments cover it.
    #[func(gd_self)]
    fn comprar(mut this: Gd<Self>, id: GString) -> bool {
        let signals = this.bind_mut().buy(&id).or_log("MetaProgresion.comprar");
        signals.flatten().map(Signals::emit).is_some()
    }

    /// Adds fragments. Ignores 0 or less.
    #[func(gd_self)]
    fn ganar_fragmentos(mut this: Gd<Self>, cantidad: i64) {
        let mut meta = this.bind().core.clone();
        meta.gain_fragments(cantidad);
        let signals = this.bind_mut().adopt(meta);
        signals.emit();
    }

    /// Keeps `valor` if it beats the record `clave`, and returns whether it did. Higher is better,
    /// unless the catalogue says `"menor"`.
    #[func(gd_self)]
    fn registrar_record(mut this: Gd<Self>, clave: GString, valor: Variant) -> bool {
        let best = this
            .bind()
            .bests
            .get(&clave)
            .and_then(|best| number("", &best).ok());
        let beats = number("valor", &valor).and_then(|value| {
            this.bind()
                .core
                .beats_record(&clave.to_string(), best, value)
        });
        if beats.or_log("MetaProgresion.registrar_record") != Some(true) {
            return false;
        }
        writable(&mut this.bind_mut().bests).set(&clave, &valor);
        let mut signals = Signals::default();
        signals.add(&this, "record_batido", vslice![clave, valor]);
        signals.emit();
        true
    }

    /// Gives `stats` the upgrades' effects, with the origin `meta:<id>`. It never stacks.
    #[func(gd_self)]
    fn aplicar_a(this: Gd<Self>, stats: Option<Gd<Stats>>) -> bool {
        let meta = this.bind().current().or_log("MetaProgresion.aplicar_a");
        let both = meta.zip(required("stats", stats).or_log("MetaProgresion.aplicar_a"));
        both.map(|(meta, stats)| Stats::share(&stats).edit_and_emit(|stats| meta.apply_to(stats)))
            .is_some()
    }

    /// Gives `progresion` the upgrades' unlocks, in place of any that it had from them.
    #[func(gd_self)]
    fn desbloquear_en(this: Gd<Self>, progresion: Option<Gd<Progresion>>) -> bool {
        let meta = this
            .bind()
            .current()
            .or_log("MetaProgresion.desbloquear_en");
        let Some((meta, progression)) =
            meta.zip(required("progresion", progresion).or_log("MetaProgresion.desbloquear_en"))
        else {
            return false;
        };
        let Ok(signals) =
            Progresion::share(&progression).edit(|it| Ok::<_, Infallible>(meta.unlock_in(it)));
        signals.emit();
        true
    }

    /// Whether a bought upgrade unlocks `id`.
    #[func]
    fn tiene_desbloqueo(&self, id: GString) -> bool {
        let meta = self.current().or_log("MetaProgresion.tiene_desbloqueo");
        meta.is_some_and(|meta| meta.unlocks().contains(id.to_string().as_str()))
    }

    /// The state to save, as a copy.
    #[func]
    fn a_dict(&self) -> VarDictionary {
        vdict! {
            "fragmentos" => self.core.fragments(),
            "mejoras" => &self.ranks.duplicate_deep(),
            "records" => &self.bests.duplicate_deep(),
        }
    }

    /// Replaces the state, or changes nothing and returns the problems.
    #[func(gd_self)]
    fn de_dict(mut this: Gd<Self>, d: Variant) -> Array<GString> {
        let loaded = this.bind_mut().restore(&d);
        problems_of(loaded.map(Signals::emit))
    }

    #[func]
    fn get_mejoras(&self) -> OpenDictionary {
        OpenDictionary::showing(&self.ranks)
    }

    #[func]
    fn set_mejoras(&mut self, mejoras: OpenDictionary) {
        self.ranks = mejoras.into_writable();
    }

    #[func]
    fn get_records(&self) -> OpenDictionary {
        OpenDictionary::showing(&self.bests)
    }

    #[func]
    fn set_records(&mut self, records: OpenDictionary) {
        self.bests = records.into_writable();
    }

    #[func]
    fn get_fragmentos(&self) -> i64 {
        self.core.fragments()
    }

    #[func]
    fn set_fragmentos(&mut self, fragmentos: i64) {
        let mut meta = self.core.clone();
        if meta
            .set_fragments(fragmentos)
            .or_log("MetaProgresion")
            .is_some()
        {
            self.adopt(meta).emit_from_setter(self);
        }
    }
}

impl MetaProgresion {
    /// The state, with the ranks that scripts may have edited in place.
    fn current(&self) -> Result<Meta, Error> {
        let mut meta = self.core.clone();
        let state = vdict! { "fragmentos" => meta.fragments(), "mejoras" => &self.ranks };
        let restored = source_of(&state).and_then(|state| meta.restore(&state));
        restored
            .map(|()| meta)
            .map_err(|problems| Error::Impossible(joined(problems)))
    }

    fn adopt(&mut self, meta: Meta) -> Signals {
        let mut signals = Signals::default();
        if meta.fragments() != self.core.fragments() {
            signals.add(
                &self.to_gd(),
                "fragmentos_cambiaron",
                vslice![meta.fragments()],
            );
        }
        self.core = meta;
        signals
    }

    fn buy(&mut self, id: &GString) -> Result<Option<Signals>, Error> {
        let mut meta = self.current()?;
        Ok(meta.buy(&id.to_string())?.ok().map(|rank| {
            writable(&mut self.ranks).set(id, rank);
            let mut signals = self.adopt(meta);
            signals.add(&self.to_gd(), "mejora_comprada", vslice![*id, rank]);
            signals
        }))
    }

    fn restore(&mut self, saved: &Variant) -> Result<Signals, Vec<Problem>> {
        let mut meta = self.core.clone();
        let mut problems = meta.restore(&source_of(saved)?).err().unwrap_or_default();
        let saved = saved.try_to::<AnyDictionary>().ok();
        let records = saved
            .and_then(|saved| saved.get("records"))
            .filter(|records| !records.is_nil());
        let records = records.map_or(Ok(vdict! {}.upcast_any_dictionary()), |records| {
            records.try_to().map_err(|_| {
                Error::invalid("records", "a dictionary", type_name(records.get_type()))
            })
        });
        problems.extend(records.as_ref().err().map(Problem::new));
        let (Ok(records), true) = (records, problems.is_empty()) else {
            return Err(problems);
        };
        let ranks = dictionary(meta.ranks.iter().map(|(id, &rank)| (id, rank)));
        refill(&mut self.bests, &records.duplicate_deep());
        refill(&mut self.ranks, &ranks);
        Ok(self.adopt(meta))
    }
}

/// A script may have made it read-only.
fn writable(dictionary: &mut VarDictionary) -> &mut VarDictionary {
    if dictionary.is_read_only() {
        *dictionary = dictionary.duplicate_shallow();
    }
    dictionary
}

/// In place, so that a script which kept the dictionary still edits the real one.
fn refill(dictionary: &mut VarDictionary, entries: &AnyDictionary) {
    writable(dictionary).clear();
    for (key, value) in entries.iter_shared() {
        dictionary.set(&key, &value);
    }
}
