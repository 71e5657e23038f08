@icon("../../icons/LevelCrumblingFloor.svg")
class_name LevelCrumblingFloor
extends LevelMachine
## A floor that falls soon after a body stands on it, and comes back later: one of a layout's
## [member LevelLayout.crumbles].
##
## It makes its own collision and draws nothing. To give it your art, make a scene with this node as
## its root, and assign the scene to [member LevelMachines.crumbling_floor_scene]:
## [codeblock]
## extends LevelCrumblingFloor
##
## func _ready():
##     state_changed.connect(func(): $Sprite2D.visible = state != State.GONE)
## [/codeblock]

## Emitted when [member state] has changed.
signal state_changed

## The stages that the floor goes through, in order.
enum State {
	## The floor holds, and nobody has stood on it yet.
	WHOLE,
	## A body has stood on it. It holds for [member delay] ticks.
	CRACKED,
	## It has no collision, for [member absence] ticks.
	GONE,
}

## The current stage.
var state := State.WHOLE
## How long the floor holds after a body stands on it, in ticks.
var delay := 0
## How long the floor is gone, in ticks.
var absence := 0

var _whole_again_at := 0


## Returns the number of ticks until the floor is whole again, or 0 if it is whole now.
func get_ticks_until_whole() -> int:
	return maxi(_whole_again_at - machines.tick, 0) if machines else 0


func _read_layout() -> void:
	var crumble := machines.layout.crumbles[index]
	delay = crumble["delay"]
	absence = crumble["absence"]
	_occupy_cells(crumble["cell"], crumble["width"], _FLOOR_THICKNESS)
	_add_one_way_floor()


func _follow_clock(bodies: Array, first_tick: int) -> void:
	if get_ticks_until_whole() == 0 and bodies.any(_is_stood_on_by):
		_whole_again_at = first_tick + delay + absence
		_set_state(State.CRACKED)
	var ticks_left := get_ticks_until_whole()
	if ticks_left == 0:
		_set_state(State.WHOLE)
	elif ticks_left <= absence:
		_set_state(State.GONE)


func _set_state(new_state: State) -> void:
	if new_state != state:
		state = new_state
		_floor_body.collision_layer = 0 if state == State.GONE else machines._collision_layer()
		# A PlatformerPilot keeps off the floors in this group.
		if state == State.WHOLE:
			remove_from_group(&"_cripta_broken_floors")
		else:
			add_to_group(&"_cripta_broken_floors")
		state_changed.emit()
