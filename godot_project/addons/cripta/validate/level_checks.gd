extends RefCounted
## Checks the hand-made levels in a scene for the validator.

const DataChecks := preload("data_checks.gd")
const Options := preload("options.gd")
const Playthrough := preload("playthrough.gd")
const Report := preload("report.gd")
const SceneCheck := preload("scene_check.gd")

## The scene that --player names.
var player_scene: PackedScene

var _options: Options
var _checks: DataChecks
var _report: Report


func _init(options: Options, checks: DataChecks, report: Report) -> void:
	_options = options
	_checks = checks
	_report = report


## Returns the number of levels under [param root], which is the scene in [param file].
func check(root: Node, file: String, text: String) -> int:
	var holders := SceneCheck.holders_in(root)
	var stand_in := player_scene.instantiate() if player_scene else null
	var player: CharacterBody2D = stand_in if stand_in else _player_in(root)
	for holder: Node in holders:
		_report.count(file, "level")
		var line := DataChecks.line_of(text, '[node name="%s"' % holder.name)
		var title := '%s "%s"' % ["layer" if holder is TileMapLayer else "level", holder.name]
		for problem: String in _problems_of(root, holder, player, file):
			_report.add(file, line, "%s: %s" % [title, problem])
	if stand_in:
		stand_in.free()
	return holders.size()


func _problems_of(root: Node, holder: Node, player: CharacterBody2D, file: String) -> Array:
	var level := SceneCheck.new(root, holder, _checks.movement, player, _options.mask)
	if level.geometry == null:
		return level.doubts
	var tile_set := SceneCheck.tile_set_of(holder)
	# Such a game surely has a character of its own.
	if _checks.movement == null and tile_set and tile_set.tile_size.x != level.profile.tile_size:
		var sizes := [tile_set.tile_size.x, level.profile.tile_size]
		return ["its tiles are %d px, but the profile's tile_size is %d; give --movement" % sizes]
	level.backtrack_tiles = _options.backtrack
	level.run()
	if level.verdict == "yes":
		return _play(level, file) if _options.actions else []
	var place := level.describe(level.furthest) + _reach_of(level)
	if level.verdict == "no":
		return ["the exit cannot be reached; the player gets stuck at " + place]
	var doubt := "it is not known whether the exit can be reached; the player surely gets to "
	return [doubt + place] + level.doubts


func _play(level: SceneCheck, file: String) -> Array:
	var player := player_scene.resource_path if player_scene else ""
	var playthrough := Playthrough.new(level, file, player, _options.actions)
	playthrough.run()
	if _options.is_verbose and playthrough.has_arrived:
		print(playthrough.report)
	return [] if playthrough.has_arrived else ["playing it failed. " + playthrough.report]


static func _player_in(root: Node) -> CharacterBody2D:
	return ClassDB.class_call_static("LevelGeometry", "find_player", root)


static func _reach_of(level: SceneCheck) -> String:
	var area := Rect2(level.from, Vector2.ZERO)
	for ledge: PackedVector2Array in level.ledges:
		for point: Vector2 in ledge:
			area = area.expand(point)
	return (
		", and can stand from %s to %s" % [level.describe(area.position), level.describe(area.end)]
	)
