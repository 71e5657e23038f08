@tool
extends RefCounted
## The levels asked of a [LevelView]. Only the latest is shown, and only while it is in the tree.

var count := 0

var _view: LevelView
## What fell due while the view was out of the tree, or could take no child.
var _waiting: Callable
var _job: LevelJob


func _init(view: LevelView) -> void:
	_view = view


## Drops whatever was asked for until now.
func cancel() -> void:
	count += 1
	_waiting = Callable()
	if _job:
		# A job that nothing holds or waits for is cancelled.
		_job.finished.disconnect(_on_finished)
		_job = null


func follow(job: LevelJob) -> void:
	_job = job
	job.finished.connect(_on_finished)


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


func _on_finished(level: LevelLayout) -> void:
	var error := _job.error
	_job = null
	if level:
		_waiting = _view.show_layout.bind(level)
		resume()
	else:
		_view._fail(error)
