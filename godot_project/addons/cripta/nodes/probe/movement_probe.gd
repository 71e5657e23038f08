@icon("../../icons/MovementProbe.svg")
class_name MovementProbe
extends Node
## Measures your own character, and gives you its [MovementProfile].
##
## It runs copies of your player scene in private worlds, presses your input actions, and watches
## how the copies move. Your script needs no changes.
## [codeblock]
## var probe := MovementProbe.new()
## add_child(probe)
## var actions := {left = "move_left", right = "move_right", jump = "jump"}
## var result := await probe.measure(preload("res://player.tscn"), actions)
## print(result.error_px, result.problems)
## generator.movement = result.profile
## [/codeblock]
## That takes about 15 seconds of game time, in which other scripts see the presses too. So it is
## usually better to measure once in the editor, with the button in the inspector of a profile.

# This is private, so that it does not appear in the help.
# gdlint: disable=load-constant-name
const _ProbeRun := preload("probe_run.gd")


## Measures the [CharacterBody2D] in [param scene]. [param actions] maps "left", "right" and "jump",
## and optionally "dash", "up" and "down", to the names of input actions.
## [br][br]
## The result has the [code]profile[/code], which is [code]null[/code] on failure. Set its [member
## MovementProfile.tile_size] yourself. [code]error_px[/code] is the largest difference between the
## profile and the character, on moves that were not used for fitting. [code]problems[/code] lists
## what the profile does not model, or why there is no profile.
func measure(scene: PackedScene, actions: Dictionary) -> Dictionary:
	if not is_inside_tree():
		return _ProbeRun.failure("the probe is not in the scene tree")
	var tree := get_tree()
	var run := _ProbeRun.new(scene, actions)
	if run.result.is_empty():
		add_child(run, false, INTERNAL_MODE_BACK)
	while run.result.is_empty():
		await tree.process_frame
	run.queue_free()
	return run.result
