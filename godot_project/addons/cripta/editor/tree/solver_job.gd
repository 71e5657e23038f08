@tool
extends Node
## Runs the build solver on a thread, so that the editor never waits for it. Only the last request
## gets an answer.

signal solved(build: Dictionary, error: String)
signal surveyed(survey: Dictionary, goal: String, error: String, subject: Array)

## Whether the last request has had all its answers.
var is_done := true

var _tasks: Array[int] = []
## Counts the requests. A task stops when its own is no longer the last.
var _request := 0


func _exit_tree() -> void:
	cancel()
	for task in _tasks:
		WorkerThreadPool.wait_for_task_completion(task)
	_tasks.clear()


## Solves [param goal], and then surveys [param all_goals] unless there are none.
func start(solver: BuildSolver, goal: String, all_goals: Array, subject: Array) -> void:
	cancel()
	is_done = false
	for task: int in _tasks.filter(WorkerThreadPool.is_task_completed):
		WorkerThreadPool.wait_for_task_completion(task)
		_tasks.erase(task)
	_tasks.append(WorkerThreadPool.add_task(_work.bind(_request, solver, goal, all_goals, subject)))


func cancel() -> void:
	_request += 1
	is_done = true


func _work(request: int, solver: BuildSolver, goal: String, all: Array, subject: Array) -> void:
	if request != _request:
		return
	var build := solver.solve(goal)
	var has_more := not build.is_empty() and not all.is_empty()
	_answer.call_deferred(request, solved, [build, solver.error], has_more)
	if has_more and request == _request:
		var survey := solver.survey(all)
		_answer.call_deferred(request, surveyed, [survey, goal, solver.error, subject], false)


func _answer(request: int, answered: Signal, arguments: Array, has_more: bool) -> void:
	if request == _request:
		is_done = not has_more
		answered.emit.callv(arguments)
