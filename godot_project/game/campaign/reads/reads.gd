class_name Reads
extends Node
## Turns the bets of an area's enemies into reads, counts them for the run, and teaches each kind
## once.

## A hero has kept the habit that was read, and will be punished.
signal kept
## `lesson` is the text of a `Prompt`. It is empty when the lesson is over.
signal lesson_changed(lesson: String)

## The fight stops for this many ticks when a read begins, and for the second number with a lesson.
const STOP_TICKS := Vector2i(10, 110)

@export var field: Battlefield

## The latest read, until it is over. Only one is open at a time.
var current: Read


func _ready() -> void:
	field.foe_added.connect(_on_foe_added)
	_watch_heroes.call_deferred()


# The area places its heroes after its children are ready.
func _watch_heroes() -> void:
	for hero: Hero in field.heroes:
		add_child(HabitWatcher.new(hero))


func _on_foe_added(foe: Fighter) -> void:
	if foe is Enemy:
		(foe as Enemy).brain.bet_placed.connect(_on_bet_placed.bind(foe))


func _on_bet_placed(habit: String, choice: String, enemy: Enemy) -> void:
	current = WeaponRead.new(enemy, choice) if habit == "weapon" else DodgeRead.new(enemy, choice)
	var counter := habit + "_reads_broken"
	var run := field.run
	var is_lesson: bool = run.get(counter) == 0 and habit not in run.taught_reads
	run.reads += 1
	current.streak = run.kept_streaks.get(habit, 0)
	current.answered.connect(_on_answered.bind(habit, counter))
	enemy.add_child(current)
	field.hit_stop(STOP_TICKS.y if is_lesson else STOP_TICKS.x, 0.0)
	if is_lesson:
		run.taught_reads.append(habit)
		lesson_changed.emit(current.lesson())
		current.tree_exiting.connect(_end_lesson)


func _on_answered(is_broken: bool, habit: String, counter: String) -> void:
	field.run.kept_streaks[habit] = 0 if is_broken else field.run.kept_streaks.get(habit, 0) + 1
	if is_broken:
		field.run.set(counter, field.run.get(counter) + 1)
		_end_lesson()
	else:
		kept.emit()


func _end_lesson() -> void:
	lesson_changed.emit("")
