extends "floor_case.gd"
## The minigame of docs/contributors/adding-a-minigame.md.

const Manual = preload("res://tests/docs/manual.gd")


func test_the_example_plays_online_with_plain_bots():
	var script = GDScript.new()
	script.source_code = Manual.blocks("docs/contributors/adding-a-minigame.md", "gdscript")[0]
	check_eq(script.reload(), OK)
	var root = load("res://game/showdown/minigames/stage.tscn").instantiate()
	root.set_script(script)
	var rules = floor_rules(1, 40.0)
	rules.minigames[0].scene = PackedScene.new()
	rules.minigames[0].scene.pack(root)
	root.free()
	await play_online(rules, 9, 1, true)
	var hits = record(stage.hit_manager.referee.hit_confirmed)
	var refusals = record(stage.hit_manager.referee.hit_refused)
	await until(func(): return machines.all(func(it): return it.screen is Podium))
	check(hits.any(func(hit): return hit[0] == 0), "the guest is hit")
	check_eq(refusals, [])
	check_eq(machines[1].screen.points, stage.points)
