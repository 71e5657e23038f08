@tool
extends RefCounted
## Keeps track of the level that a LevelView was last asked for.
##
## Only the latest request is shown, and it waits until the view is in the tree.

## Whether a script has asked for any level, or cleared one.
var was_asked := false

var _view: Node
## The step that is waiting until the view is in the tree and can take children.
var _waiting: Callable
var _job: LevelJob


func _init(view: Node) -> void:
	_view = view


## Drops every earlier request.
func cancel() -> void:
	was_asked = true
	_waiting = Callable()
	if _job:
		# A job stops by itself when nothing refers to it or is connected to it.
		_job.finished.disconnect(_on_job_finished)
		_job = null


## When the job ends, calls [param show] with its level, or [param fail] with its error.
func wait_for(job: LevelJob, show: Callable, fail: Callable) -> void:
	_job = job
	job.finished.connect(_on_job_finished.bind(show, fail))


## Calls [param step] now, or when the view next enters the tree.
func run_in_tree(step: Callable) -> void:
	_waiting = step
	resume()


## Like [method run_in_tree], but not before the end of this frame.
func run_later(step: Callable) -> void:
	_waiting = step
	resume.call_deferred()


## Runs the step that is waiting, if the view is in the tree.
func resume() -> void:
	if _view.is_inside_tree() and _waiting.is_valid():
		var step := _waiting
		_waiting = Callable()
		step.call()


## Returns false while the view's children are getting ready, when Godot lets it take no new child.
func can_add_children() -> bool:
	var is_ready := func(node: Node) -> bool: return node.is_node_ready()
	return _view.is_node_ready() or not _view.find_children("*", "", true, false).any(is_ready)


func _on_job_finished(level: LevelLayout, show: Callable, fail: Callable) -> void:
	var error := _job.error
	_job = null
	if level:
		run_in_tree(show.bind(level))
	else:
		fail.call(error)
