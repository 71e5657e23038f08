class_name GameData
extends RefCounted
## Reports problems in the game's own files.


static func report_problems(problems: Array[String]) -> void:
	for problem: String in problems:
		push_error(problem)
