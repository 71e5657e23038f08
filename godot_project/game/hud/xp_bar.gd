class_name XpBar
extends ProgressBar
## Runs up to the XP gained, through its end once for each level.

## In bars a second; it is faster when it has far to go.
const LEAST_SPEED := 0.5
const CATCH_UP := 4.0

var _level := 0
var _share := 0.0
var _shown_level := 0


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	var left := _level - _shown_level + _share - value
	var step := maxf(left * CATCH_UP, LEAST_SPEED) * delta
	if _shown_level < _level and value == 1.0:
		_shown_level += 1
		value = 0.0
		Effects.glint(self)
	else:
		value = move_toward(value, 1.0 if _shown_level < _level else _share, step)
	set_process(_shown_level < _level or not is_equal_approx(value, _share))


## `share` is of the way to the next level.
func run_to(level: int, share: float) -> void:
	var is_gain := _shown_level > 0 and level + share >= _level + _share
	_level = level
	_share = share
	if not is_gain or not Effects.are_seen:
		_shown_level = level
		value = share
	set_process(Effects.are_seen)
