@icon("../../icons/LevelTrap.svg")
class_name LevelTrap
extends LevelMachine
## An area that is safe and deadly in turns: one of a layout's [member LevelLayout.traps].
##
## It draws nothing and hurts nobody. A [LevelView] emits [signal LevelView.trap_touched] for you;
## without one, check [member state] yourself. To give the trap your art, make a scene with this
## node as its root, and assign the scene to [member LevelMachines.trap_scene]:
## [codeblock]
## extends LevelTrap
##
## func _ready():
##     state_changed.connect(func(): $Flames.emitting = state == State.DEADLY)
## [/codeblock]

## Emitted when [member state] has changed.
signal state_changed

## The stages that the trap goes through, in order.
enum State {
	## Touching the trap does no harm.
	SAFE,
	## It is still safe, but it will be deadly in [member warning_ticks] ticks or less.
	WARNING,
	## Touching the trap should kill or hurt the player.
	DEADLY,
}

## How long the warning lasts before the trap becomes deadly.
@export_range(0, 120, 1, "or_greater", "suffix:ticks") var warning_ticks := 30

## The current stage. A trap that is asleep is [constant SAFE].
var state := State.SAFE

var _safe_ticks := 0
var _deadly_ticks := 0


func _read_layout() -> void:
	var trap := machines.layout.traps[index]
	_safe_ticks = trap["safe"]
	_deadly_ticks = trap["deadly"]
	_occupy_cells(trap["cell"], trap["width"], trap["height"])


func _follow_clock(_bodies: Array, _first_tick: int) -> void:
	if machines.layout.is_trap_deadly(index, machines.tick):
		_set_state(State.DEADLY)
	elif _ticks_until_deadly() <= warning_ticks:
		_set_state(State.WARNING)
	else:
		_set_state(State.SAFE)


func _fall_asleep() -> void:
	super()
	_set_state(State.SAFE)


# Each cycle of a trap is its safe ticks followed by its deadly ticks.
func _ticks_until_deadly() -> int:
	return _safe_ticks - machines.tick % maxi(_safe_ticks + _deadly_ticks, 1)


func _set_state(new_state: State) -> void:
	if new_state != state:
		state = new_state
		state_changed.emit()
