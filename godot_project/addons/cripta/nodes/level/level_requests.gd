@tool
extends RefCounted
## Keeps track of the level that a view was last asked for.
##
## Only the latest request is shown, and it waits until the view is in the tree.

## Whether a script has asked for any level, or cleared one.
var was_asked := false

var _view: Node
## The step that is waiting until the view is in the tree and can take children.
var _waiting: Callable
## A LevelJob or a DungeonJob.
var _job: RefCounted


func _init(view: Node) -> void:
	_view = view


## Drops every earlier request.
func cancel() -> void:
	was_asked = true
	_waiting = Callable()
	if _job:
		# A job stops by itself when nothing refers to it or is connected to it.
		_job.disconnect(&"finished", _on_job_finished)
		_job = null


## When the job ends, calls [param show] with its level, or [param fail] with its error.
func wait_for(job: RefCounted, show: Callable, fail: Callable) -> void:
	_job = job
	job.connect(&"finished", _on_job_finished.bind(show, fail))


## Calls [param step] now, or when the view next enters the tree.
func run_in_tree(step: Callable) -> void:
	_waiting = step
	resume()


## Calls [param step] now, or at the end of this frame if the view cannot take children yet.
func run_when_able(step: Callable) -> void:
	if _can_add_children():
		step.call()
	else:
		_waiting = step
		resume.call_deferred()


## Runs the step that is waiting, if the view is in the tree.
func resume() -> void:
	if _view.is_inside_tree() and _waiting.is_valid():
		var step := _waiting
		_waiting = Callable()
		step.call()


## Returns false while the view's children are getting ready, when Godot lets it take no new child.
func _can_add_children() -> bool:
	var is_ready := func(node: Node) -> bool: return node.is_node_ready()
	return _view.is_node_ready() or not _view.find_children("*", "", true, false).any(is_ready)


func _on_job_finished(level: Resource, show: Callable, fail: Callable) -> void:
	var error: String = _job.get(&"error")
	_job = null
	if level:
		run_in_tree(show.bind(level))
	else:
		fail.call(error)
