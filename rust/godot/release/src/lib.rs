//! The library that exported games carry: the classes, without their help.

cripta_godot::entry_point!(cripta_godot::register);
