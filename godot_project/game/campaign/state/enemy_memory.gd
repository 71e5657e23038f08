class_name EnemyMemory
extends RefCounted
## What all the enemies of a run have learned: the hero's habits, and which of their own rules
## work. It is saved with the run.

const RULES := "res://datos/rules/%s.json"

var history := AttackHistory.new()
## `--learning=off` turns this off, to measure how much learning helps the enemies.
var is_learning := true:
	set(is_on):
		is_learning = is_on
		for known: RuleBook in _books.values():
			known.learning = is_on

var _books: Dictionary[String, RuleBook] = {}


## Returns the book that all enemies with this rule file share.
func book(rule_file: String) -> RuleBook:
	if rule_file not in _books:
		var fresh := RuleBook.new()
		GameData.report_problems(fresh.load(RULES % rule_file))
		fresh.learning = is_learning
		_books[rule_file] = fresh
	return _books[rule_file]


func new_brain(spec: EnemySpec, brain_seed: int) -> EnemyBrain:
	var brain := EnemyBrain.create(spec.level, history, brain_seed)
	brain.rules = book(spec.rule_file)
	return brain


func record_attack(attack: Dictionary) -> void:
	if is_learning:
		history.record(attack)


## Records one choice of the hero's. The habits and their choices are listed in `reads.json`.
func observe(habit: String, choice: String, situation: Dictionary) -> void:
	if is_learning:
		history.observe(habit, choice, situation)


func books_to_dict() -> Dictionary:
	var saved := {}
	for rule_file: String in _books:
		saved[rule_file] = _books[rule_file].to_dict()
	return saved


# If a game update has removed a rule or a file, its saved weights are dropped and the run goes on.
func books_from_dict(saved: Dictionary) -> void:
	for rule_file: String in saved:
		if FileAccess.file_exists(RULES % rule_file):
			for dropped: String in book(rule_file).from_dict(saved[rule_file]):
				print(dropped)
