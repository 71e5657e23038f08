extends RefCounted
## Runs the game in a separate headless process, and collects what it prints.

const EventPrinter = preload("event_printer.gd")

## Of its standard output, and of its standard error.
var lines = []
var log_lines = []
## What its event printer has said, if it has one.
var events = []
## Null while it runs.
var code = null
var was_killed = false
## Its last line, if that is JSON.
var result:
	get:
		return JSON.parse_string(lines[-1]) if lines and lines[-1].begins_with("{") else null

var _process
var _unfinished = {stdio = PackedByteArray(), stderr = PackedByteArray()}


## With `conditions`, it runs under `event_printer.gd`, which lists them.
func _init(flags, conditions = null, engine_flags = []):
	var arguments = (
		["--headless", "--path", ProjectSettings.globalize_path("res://")] + engine_flags
	)
	if conditions != null:
		arguments += ["--script", "res://tests/online/event_printer.gd"]
		for key in conditions:
			arguments.append("%s%s=%s" % [EventPrinter.CONDITION, key, conditions[key]])
	_process = OS.execute_with_pipe(OS.get_executable_path(), arguments + ["--"] + flags, false)


func _notification(what):
	if what == NOTIFICATION_PREDELETE and code == null:
		OS.kill(_process.pid)


## Call it often, or the process will wait on a full pipe.
func pump():
	if code != null:
		return
	var is_running = OS.is_process_running(_process.pid)
	log_lines += _read("stderr")
	for line in _read("stdio"):
		if line.begins_with(EventPrinter.MARK):
			events.append(JSON.parse_string(line.trim_prefix(EventPrinter.MARK)))
		else:
			lines.append(line)
	if not is_running:
		code = OS.get_process_exit_code(_process.pid)


## With SIGKILL, so it tells nobody.
func kill():
	pump()
	if code == null:
		OS.kill(_process.pid)
		code = -1
		was_killed = true


func has_logged(text):
	return log_lines.any(func(line): return text in line)


## Of a host or a server; empty until it has logged one.
func join_code():
	for line in log_lines:
		if "Join code: " in line:
			return line.get_slice("Join code: ", 1)
	return ""


func events_of(kind):
	return events.filter(func(it): return it.kind == kind)


func _read(pipe):
	var bytes = _unfinished[pipe]
	var more = _process[pipe].get_buffer(4096)
	while more:
		bytes += more
		more = _process[pipe].get_buffer(4096)
	var end = bytes.rfind(10) + 1 if bytes else 0
	_unfinished[pipe] = bytes.slice(end)
	var text = bytes.slice(0, end).get_string_from_utf8().replace("\r", "")
	return Array(text.split("\n", false))
