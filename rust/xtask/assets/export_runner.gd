class_name Runner
extends "res://tests/runner/shard.gd"
## The main loop of an exported test project. An export ignores `--script`, so this also does the
## work of other_engine.gd.

const OtherEngine := preload("res://tests/other_engine.gd")


func _initialize() -> void:
	if OS.get_cmdline_user_args().is_empty():
		super()
	else:
		OtherEngine.answer(self)
