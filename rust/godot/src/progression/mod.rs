//! Provides the Godot classes for stats, XP, skill trees and permanent upgrades.

mod announce;
mod arbol_habilidades;
mod curva_xp;
mod describe;
mod estadistica;
mod meta_progresion;
mod progresion;
mod skill_tree_file;
mod stats;

pub use announce::{Listener, ProgressionState, StatsState, TreeState, add_events};
pub use arbol_habilidades::ArbolHabilidades;
pub use estadistica::Estadistica;
pub use progresion::Progresion;
pub use stats::{Stats, effects_in};

pub fn register_enums() {
    curva_xp::FORMA.register::<curva_xp::CurvaXP>();
    estadistica::MODO.register::<estadistica::Estadistica>();
}
