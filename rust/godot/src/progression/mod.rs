//! Provides the Godot classes for stats, XP, skill trees and permanent upgrades.

mod announce;
mod arbol_habilidades;
mod curva_xp;
mod describe;
mod estadistica;
mod hot_getters;
mod meta_progresion;
mod progresion;
mod skill_tree_file;
mod stats;

pub use hot_getters::register as register_hot_getters;

pub fn register_enums() {
    curva_xp::FORMA.register::<curva_xp::CurvaXP>();
    estadistica::MODO.register::<estadistica::Estadistica>();
}
