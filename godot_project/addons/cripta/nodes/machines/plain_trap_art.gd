extends Node2D
## Draws a trap for which the user has given no scene, as an orange rectangle.

const FIRE := Color("ff8a3d")
## The opacity for each [enum LevelTrap.State].
const OPACITIES: Array[float] = [0.06, 0.25, 0.85]

var _trap: LevelTrap


func _init(trap: LevelTrap) -> void:
	_trap = trap
	use_parent_material = true
	trap.state_changed.connect(queue_redraw)


func _draw() -> void:
	var area := Rect2(Vector2.ZERO, _trap.size)
	draw_rect(area, Color(FIRE, OPACITIES[_trap.state]))
	var base := area.grow_side(SIDE_TOP, _trap.machines.tile_size / 8.0 - area.size.y)
	draw_rect(base, FIRE.darkened(0.3))
