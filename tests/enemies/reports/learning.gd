extends SceneTree
## `cargo xtask brains game`: the damage that one-weapon bots take, with learning and without.

const OneWeaponRun = preload("../one_weapon_run.gd")
const RUNS = 10
## Student's t for a 95% interval from 10 runs.
const CRITICAL = 2.262
const TARGET = 1.5


func _initialize():
	FastForward.apply()
	await process_frame
	var first = OS.get_cmdline_user_args()[0].to_int()
	print("Damage taken in the first chapter; seeds %d to %d" % [first, first + RUNS - 1])
	print("weapon  learning off  learning on  ratio (95% interval)")
	for weapon in WeaponSpec.NAMES.size():
		var off = await _damages(weapon, first, false)
		var on = await _damages(weapon, first, true)
		var ratio = _mean(on) / _mean(off)
		var squares = range(RUNS).map(func(run): return (on[run] - ratio * off[run]) ** 2)
		var margin = CRITICAL * sqrt(_mean(squares) / (RUNS - 1)) / _mean(off)
		var row = [WeaponSpec.NAMES[weapon], _mean(off), _mean(on), ratio, margin]
		row.append_array(["met" if ratio >= TARGET else "MISSED", TARGET])
		print("%-6s %13.0f %12.0f %6.2f ± %.2f  (%s: at least %s)" % row)
	quit()


func _damages(weapon, first, is_learning):
	var damages = []
	for run_seed in range(first, first + RUNS):
		var result = await OneWeaponRun.play(root, weapon, run_seed, is_learning)
		if result.outcome != "seal":
			push_error("seed %d, weapon %d: %s" % [run_seed, weapon, result.outcome])
		damages.append(result.damage.reduce(func(sum, damage): return sum + damage))
	return damages


func _mean(values):
	return values.reduce(func(sum, value): return sum + value, 0.0) / values.size()
