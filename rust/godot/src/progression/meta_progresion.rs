//! Defines `MetaProgresion`, which holds what a player keeps between runs.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::Arc;

use cripta_core::{
    Catalogue, Cause, Error, MAX_LEVEL, Meta, Problem, Refusal, SheetData, UpgradeRefund,
};
use cripta_support::convert::{
    dictionary, from_json, number, problems_of, source_of, strings, type_name,
};
use cripta_support::report::{OrLog, joined, required};
use cripta_support::signals::{Signals, free_after_call};
use cripta_support::text::ToText;
use godot::prelude::*;

use super::describe;
use super::progresion::Progresion;
use super::stats::Stats;
use crate::containers::OpenDictionary;
use crate::files::{read_source, with_includes};

/// Holds what a player keeps between runs: a currency called fragments, permanent upgrades, and
/// records.
///
/// Load the list of upgrades (the catalogue) with `cargar_catalogo`. Call `comprar` when the player
/// buys one. At the start of each run, call `aplicar_a` to give the character the effects of the
/// upgrades.
///
/// An upgrade can be bought several times. Each purchase is one rank.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct MetaProgresion {
    /// The number of fragments that the player has. Fragments pay for upgrades.
    #[var(get, set)]
    fragmentos: PhantomVar<i64>,
    /// The rank of each upgrade that the player has, by id. A script may edit this dictionary
    /// directly, and no signal is emitted then. A rank that is added in this way is a gift: a new
    /// catalogue never refunds or removes it.
    #[var(get, set)]
    mejoras: PhantomVar<OpenDictionary>,
    /// The best value of each record, by key. A script may edit this dictionary directly, and no
    /// signal is emitted then.
    #[var(get, set)]
    records: PhantomVar<OpenDictionary>,
    ranks: VarDictionary,
    bests: VarDictionary,
    /// Scripts edit `ranks` unseen, so each call first reads from there the ranks that it needs.
    core: Meta,
    base: Base<RefCounted>,
}

#[godot_api]
impl MetaProgresion {
    /// Emitted when `fragmentos` changes. `total` is the new amount.
    #[signal]
    fn fragmentos_cambiaron(total: i64);
    /// Emitted when the player buys a rank of the upgrade `id`. `rango` is its new rank.
    #[signal]
    fn mejora_comprada(id: GString, rango: i64);
    /// Emitted when a changed catalogue gives `fragmentos` back to the player. That happens when
    /// the upgrade `id` was removed, has fewer ranks, has a new requirement that is not met, or
    /// became cheaper. `rango` is the rank that the player still has.
    #[signal]
    fn mejora_devuelta(id: GString, rango: i64, fragmentos: i64);
    /// Emitted when the record `clave` is set for the first time, or is beaten.
    #[signal]
    fn record_batido(clave: GString, valor: Variant);

    /// Loads the catalogue, a JSON file that lists the upgrades. Returns an empty array if it
    /// worked. Otherwise it returns every problem and keeps the previous catalogue.
    ///
    /// If the new catalogue does not allow ranks that the player has bought, they are refunded. If
    /// an upgrade became cheaper, the difference is refunded. Both emit `mejora_devuelta`.
    #[func(gd_self)]
    fn cargar_catalogo(mut this: Gd<Self>, ruta: GString) -> Array<GString> {
        let loaded = read_source(&ruta)
            .map_err(Vec::from)
            .and_then(|source| Catalogue::read(&source))
            .and_then(|catalogue| this.bind_mut().patch(Arc::new(catalogue)));
        problems_of(loaded.map(Signals::emit))
    }

    /// Works like `cargar_catalogo`, but takes the `upgrades` of a `CharacterSheet`'s data file.
    #[func(gd_self)]
    fn load_character_file(mut this: Gd<Self>, path: GString) -> Array<GString> {
        let loaded = read_source(&path).map_err(Vec::from).and_then(|source| {
            let data = SheetData::read(&with_includes(source), MAX_LEVEL)?;
            let missing =
                || Problem::in_file(&path.to_text(), None, "the data has no \"upgrades\"");
            this.bind_mut()
                .patch(data.catalogue().cloned().ok_or_else(missing)?)
        });
        problems_of(loaded.map(Signals::emit))
    }

    /// Returns the id of every upgrade in the catalogue, in the order of the file.
    #[func]
    fn ids(&self) -> Array<GString> {
        strings(
            self.core
                .catalogue()
                .into_iter()
                .flat_map(|it| &it.upgrades)
                .map(|upgrade| &upgrade.id),
        )
    }

    /// Returns the upgrade `id` as a dictionary with the keys of the catalogue file. Keys that the
    /// file leaves out have their default values. The cost is an array with one price for each
    /// rank.
    #[func]
    fn mejora(&self, id: GString) -> VarDictionary {
        self.core
            .upgrade(&id.to_text())
            .map(describe::upgrade)
            .or_log("MetaProgresion.mejora")
            .unwrap_or_default()
    }

    /// Returns how many ranks of the upgrade `id` the player has.
    #[func]
    fn rango(&mut self, id: GString) -> i64 {
        let id = id.to_text();
        let meta = self.read_ranks_of([id.as_str()]);
        meta.or_log("MetaProgresion.rango")
            .map_or(0, |meta| meta.rank(&id).into())
    }

    /// Returns the price of the next rank of `id`, or −1 if there is no next rank.
    #[func]
    fn coste(&mut self, id: GString) -> i64 {
        let id = id.to_text();
        let meta = self.read_ranks_of([id.as_str()]);
        let cost = meta.and_then(|meta| meta.next_cost(&id));
        cost.or_log("MetaProgresion.coste").flatten().unwrap_or(-1)
    }

    /// Returns `true` if `comprar` would work now.
    #[func]
    fn puede_comprar(&mut self, id: GString) -> bool {
        let id = id.to_text();
        let meta = self.read_ranks_to_buy(&id);
        matches!(meta.and_then(|meta| meta.quote(&id)), Ok(Ok(_)))
    }

    /// Returns the reason why `comprar` would not work now, or an empty dictionary if it would. The
    /// reason has a `codigo` (a code that you can translate), an English `texto`, and the values
    /// that your message needs.
    #[func]
    fn motivo(&mut self, id: GString) -> VarDictionary {
        let node = id.to_text();
        let meta = self
            .read_ranks_to_buy(&node)
            .or_log("MetaProgresion.motivo");
        match meta.map(|meta| meta.quote(&node)) {
            Some(Ok(Err(refusal))) => describe::purchase_refusal(&refusal),
            Some(Err(error)) => {
                let hint = String::new();
                let mut reason = describe::refusal(&Refusal::Unknown { node, hint });
                reason.set("texto", error.to_string());
                reason
            }
            Some(Ok(Ok(_))) | None => VarDictionary::new(),
        }
    }

    /// Buys the next rank of `id`, and returns `true`. It returns `false` and changes nothing if
    /// there is no next rank, a requirement is not met, or there are too few fragments.
    #[func(gd_self)]
    fn comprar(mut this: Gd<Self>, id: GString) -> bool {
        let signals = this.bind_mut().buy(&id).or_log("MetaProgresion.comprar");
        signals.flatten().map(Signals::emit).is_some()
    }

    /// Adds `cantidad` fragments. It does nothing if `cantidad` is 0 or less.
    #[func(gd_self)]
    fn ganar_fragmentos(mut this: Gd<Self>, cantidad: i64) {
        let signals = {
            let mut meta = this.bind_mut();
            let before = meta.core.fragments();
            meta.core.gain_fragments(cantidad);
            meta.signals_since(before, &[])
        };
        signals.emit();
    }

    /// Stores `valor` if it is better than the record `clave`, and returns `true` if it was. A
    /// higher value is better, unless the catalogue marks this record as `"menor"` (lower).
    #[func(gd_self)]
    fn registrar_record(mut this: Gd<Self>, clave: GString, valor: Variant) -> bool {
        let best = this
            .bind()
            .bests
            .get(&clave)
            .and_then(|best| number("", &best).ok());
        let beats = number("valor", &valor)
            .and_then(|value| this.bind().core.beats_record(&clave.to_text(), best, value));
        if beats.or_log("MetaProgresion.registrar_record") != Some(true) {
            return false;
        }
        free_after_call(&this.bind().bests.get_or_nil(&clave));
        writable(&mut this.bind_mut().bests).set(&clave, &valor);
        let mut signals = Signals::default();
        signals.add(&this, "record_batido", vslice![clave, valor]);
        signals.emit();
        true
    }

    /// Applies the effects of the player's upgrades to `stats`. The modifiers have the origin
    /// `meta:<id>`. Calling it again replaces them, so they are never added twice.
    #[func(gd_self)]
    fn aplicar_a(mut this: Gd<Self>, stats: Option<Gd<Stats>>) -> bool {
        let meta = this.bind_mut().current().or_log("MetaProgresion.aplicar_a");
        let both = meta.zip(required("stats", stats).or_log("MetaProgresion.aplicar_a"));
        both.map(|(meta, stats)| Stats::share(&stats).edit_and_emit(|stats| meta.apply_to(stats)))
            .is_some()
    }

    /// Gives `progresion` the unlocks of the player's upgrades. They replace any unlocks that an
    /// earlier call gave it.
    #[func(gd_self)]
    fn desbloquear_en(mut this: Gd<Self>, progresion: Option<Gd<Progresion>>) -> bool {
        let meta = this
            .bind_mut()
            .current()
            .or_log("MetaProgresion.desbloquear_en");
        let Some((meta, progression)) =
            meta.zip(required("progresion", progresion).or_log("MetaProgresion.desbloquear_en"))
        else {
            return false;
        };
        let progression = Progresion::share(&progression);
        let Ok(mut signals) = progression.edit(|it| Ok::<_, Infallible>(meta.unlock_in(it)));
        progression.settle_trees(Cause::Load, &mut signals);
        signals.emit();
        true
    }

    /// Returns `true` if one of the player's upgrades gives the unlock `id`.
    #[func]
    fn tiene_desbloqueo(&mut self, id: GString) -> bool {
        let meta = self
            .read_all_ranks()
            .map_err(joined)
            .or_log("MetaProgresion.tiene_desbloqueo");
        meta.is_some_and(|meta| meta.unlocks().contains(id.to_text().as_str()))
    }

    /// Returns a dictionary to save. It holds a copy of the fragments, the ranks, the price paid
    /// for each rank, and the records. Save all of it.
    #[func]
    fn a_dict(&mut self) -> VarDictionary {
        self.read_all_ranks()
            .map_err(joined)
            .or_log("MetaProgresion.a_dict");
        let mut saved: VarDictionary = from_json(&self.core.save()).to();
        // Copied as it is, so that one wrong entry does not cost the others.
        saved.set("mejoras", &self.ranks.duplicate_deep());
        saved.set("records", &self.bests.duplicate_deep());
        saved
    }

    /// Restores a dictionary that `a_dict` made, and returns an empty array. If the dictionary
    /// cannot be read, it changes nothing and returns the problems.
    ///
    /// Ranks that the catalogue no longer allows are refunded, whether you call `cargar_catalogo`
    /// before or after this. A refund is not a problem, so it is reported only by
    /// `mejora_devuelta`.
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
        free_after_call(&self.ranks);
        self.ranks = mejoras.into_writable();
    }

    #[func]
    fn get_records(&self) -> OpenDictionary {
        OpenDictionary::showing(&self.bests)
    }

    #[func]
    fn set_records(&mut self, records: OpenDictionary) {
        free_after_call(&self.bests);
        self.bests = records.into_writable();
    }

    #[func]
    fn get_fragmentos(&self) -> i64 {
        self.core.fragments()
    }

    #[func]
    fn set_fragmentos(&mut self, fragmentos: i64) {
        let before = self.core.fragments();
        if self
            .core
            .set_fragments(fragmentos)
            .or_log("MetaProgresion")
            .is_some()
        {
            self.signals_since(before, &[]).emit();
        }
    }
}

impl MetaProgresion {
    /// A copy of the state, with the ranks that scripts may have edited in place.
    fn current(&mut self) -> Result<Meta, String> {
        self.read_all_ranks().cloned().map_err(joined)
    }

    fn read_all_ranks(&mut self) -> Result<&Meta, Vec<Problem>> {
        self.core.set_ranks(checked_ranks(&self.ranks)?);
        Ok(&self.core)
    }

    /// Reads only these ranks, so that a call costs the same in a catalogue of any size.
    fn read_ranks_of<'i>(
        &mut self,
        ids: impl IntoIterator<Item = &'i str>,
    ) -> Result<&mut Meta, Error> {
        for id in ids {
            let entry = dictionary(self.ranks.get(id).map(|rank| (id, rank)));
            let ranks = checked_ranks(&entry).map_err(|it| Error::Impossible(joined(it)))?;
            self.core.set_rank(id, ranks.get(id).copied().unwrap_or(0));
        }
        Ok(&mut self.core)
    }

    fn read_ranks_to_buy(&mut self, id: &str) -> Result<&mut Meta, Error> {
        let catalogue = self.core.catalogue().cloned();
        let upgrade = catalogue.as_ref().and_then(|it| it.get(id)).into_iter();
        let needed = upgrade.flat_map(|it| it.requires.iter().chain(&it.requires_any));
        self.read_ranks_of(needed.map(|it| &*it.node).chain([id]))
    }

    /// The signals of a change that began with `fragments` in hand.
    fn signals_since(&self, fragments: i64, refunds: &[UpgradeRefund]) -> Signals {
        let (mut signals, now) = (Signals::default(), self.core.fragments());
        if now != fragments {
            signals.add(&self.to_gd(), "fragmentos_cambiaron", vslice![now]);
        }
        for it in refunds {
            let arguments = vslice![it.id.as_str(), it.rank, it.fragments];
            signals.add(&self.to_gd(), "mejora_devuelta", arguments);
        }
        signals
    }

    fn buy(&mut self, id: &GString) -> Result<Option<Signals>, Error> {
        let (key, before) = (id.to_text(), self.core.fragments());
        Ok(self.read_ranks_to_buy(&key)?.buy(&key)?.ok().map(|rank| {
            writable(&mut self.ranks).set(id, rank);
            let mut signals = self.signals_since(before, &[]);
            signals.add(&self.to_gd(), "mejora_comprada", vslice![*id, rank]);
            signals
        }))
    }

    fn patch(&mut self, catalogue: Arc<Catalogue>) -> Result<Signals, Vec<Problem>> {
        let before = self.read_all_ranks()?.fragments();
        let refunds = self.core.set_catalogue(catalogue);
        refill(&mut self.ranks, &dictionary(self.core.ranks()));
        Ok(self.signals_since(before, &refunds))
    }

    fn restore(&mut self, saved: &Variant) -> Result<Signals, Vec<Problem>> {
        let mut meta = self.core.clone();
        let (refunds, mut problems) = match meta.restore(&source_of(saved)?) {
            Ok(refunds) => (refunds, Vec::new()),
            Err(problems) => (Vec::new(), problems),
        };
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
        refill(&mut self.bests, &records.duplicate_deep());
        refill(&mut self.ranks, &dictionary(meta.ranks()));
        let before = std::mem::replace(&mut self.core, meta).fragments();
        Ok(self.signals_since(before, &refunds))
    }
}

fn checked_ranks(ranks: &VarDictionary) -> Result<BTreeMap<String, u32>, Vec<Problem>> {
    Meta::read_ranks(&source_of(&vdict! { "mejoras" => ranks })?)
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
    free_after_call(&dictionary.duplicate_shallow());
    writable(dictionary).clear();
    for (key, value) in entries.iter_shared() {
        dictionary.set(&key, &value);
    }
}
