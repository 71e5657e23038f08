@tool
extends RefCounted
## The levels asked of a [LevelView]. Only the latest is shown, and only while it is in the tree.

var count := 0

var _view: LevelView
## What fell due while the view was out of the tree, or could take no child.
var _waiting: Callable


func _init(view: LevelView) -> void:
	_view = view


## Drops whatever was asked for until now.
func cancel() -> void:
	count += 1
	_waiting = Callable()


func follow(job: LevelJob) -> void:
	# By its id, since a job that held itself would never be freed.
	job.finished.connect(_on_finished.bind(job.get_instance_id(), count))


func postpone(step: Callable) -> void:
	_waiting = step
	resume.call_deferred()


func begin() -> void:
	if _view.generate_on_ready and _view.generator and count == 0:
		_waiting = _view.generate
		resume()


func resume() -> void:
	if _view.is_inside_tree() and _waiting.is_valid():
		var due := _waiting
		_waiting = Callable()
		due.call()


func _on_finished(level: LevelLayout, job: int, order: int) -> void:
	if order != count:
		return
	if level:
		_waiting = _view.show_layout.bind(level)
		resume()
	else:
		_view._fail((instance_from_id(job) as LevelJob).error)
