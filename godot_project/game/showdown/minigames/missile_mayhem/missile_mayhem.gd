class_name MissileMayhem
extends Hunt
## The minigame Missile Mayhem. Gargoyles fire homing missiles at each runner in turn. A missile
## hurts anyone it touches, so a runner can lead it into a rival.

## On every machine: a missile that was after `leader` has hit `victim`.
signal led(leader: Runner, victim: Runner)

## By seat, how many missiles each has led into rivals.
var leads := PackedInt32Array([0, 0, 0, 0])

@onready var _spec: MissileMayhemSpec = spec


func set_up() -> void:
	super()
	hazards.child_entered_tree.connect(_on_child_entered)


func spawn_explosive(target: Runner, free: Array[HuntSpawner]) -> void:
	var far := free.filter(
		func(spawner: HuntSpawner) -> bool:
			return spawner.position.distance_to(target.center()) > _spec.min_range
	)
	var choice := free if far.is_empty() else far
	var spawner: HuntSpawner = choice[random.randi_range(0, choice.size() - 1)]
	var missile: Missile = hazards.spawn(0, spawner.position)
	if missile != null:
		missile.heading = PI if spawner.flip_h else 0.0
		missile.lock_on(target)


func score(runner: Runner) -> Array:
	return super(runner) + [leads[runner.seat.index]]


func _on_child_entered(child: Node) -> void:
	if child is Missile:
		(child as Missile).led.connect(_on_led)


func _on_led(leader: Runner, victim: Runner) -> void:
	leads[leader.seat.index] += 1
	if victim.is_in_round():
		announced.emit(
			(
				tr("%s led a missile into %s")
				% [leader.seat.display_name(), victim.seat.display_name()]
			)
		)
	if Effects.are_visible:
		var color := leader.seat.costume.color.lightened(0.4)
		effects.say(tr("Gotcha!"), leader.center() - Vector2(0, 34), color)
		Sounds.cue(leader, &"missile_led")
	led.emit(leader, victim)
