extends TestCase

const OneWeaponRun = preload("one_weapon_run.gd")


func test_a_bot_that_only_casts_is_punished_for_it():
	var untaught = await OneWeaponRun.play(self, EnemyBrain.Weapon.MAGIC, 2000, false)
	var taught = await OneWeaponRun.play(self, EnemyBrain.Weapon.MAGIC, 2000, true)
	check_eq([untaught.outcome, taught.outcome], ["victory", "victory"])
	check(taught.damage >= 1.5 * untaught.damage, "%s against %s" % [taught, untaught])
