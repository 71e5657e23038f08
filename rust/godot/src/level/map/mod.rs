//! Provides `MapChecker`, which checks a hand-made map of connected rooms.

mod describe;
mod dungeon;
mod loading;
mod map_checker;
