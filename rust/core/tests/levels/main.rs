mod checker;
mod design;
mod memory;
mod proof;
mod settings;
mod support;
mod themes;
