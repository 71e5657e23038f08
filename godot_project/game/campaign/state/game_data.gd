class_name GameData
extends RefCounted
## Logs the problems that the addon finds when it loads the game's data files.


static func report_problems(problems: Array[String]) -> void:
	for problem: String in problems:
		push_error(problem)
