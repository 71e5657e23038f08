extends TestCase
## Tests that enemies in the real game learn to beat a bot that uses one weapon.

const PROJECT_ONLY = true
const OneWeaponRun = preload("one_weapon_run.gd")


func test_a_bot_that_only_casts_is_punished_for_it():
	var untaught = await OneWeaponRun.play(self, EnemyBrain.Weapon.MAGIC, 2000, false)
	var taught = await OneWeaponRun.play(self, EnemyBrain.Weapon.MAGIC, 2000, true)
	check_eq([untaught.outcome, taught.outcome], ["seal", "seal"])
	var total = func(result): return result.damage.reduce(func(sum, part): return sum + part)
	check(total.call(taught) > 1.2 * total.call(untaught), "%s against %s" % [taught, untaught])
