class_name Reads
extends CanvasLayer
## Turns the bets of an area's enemies into reads, counts them for the run, and teaches each kind to
## a player who has never broken one.

## The fight stops for this many ticks when a read begins, and for the second number with a lesson.
const STOP_TICKS := Vector2i(10, 110)

@export var field: Battlefield

## The latest read, until it is over. Only one is open at a time.
var current: Read

@onready var _lesson: Control = %Lesson
@onready var _lesson_text: Prompt = %LessonText


func _ready() -> void:
	_watch_heroes.call_deferred()


# The area places its heroes after its children are ready.
func _watch_heroes() -> void:
	for hero: Hero in field.heroes:
		add_child(HabitWatcher.new(hero))
