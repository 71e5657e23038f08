extends TestCase
## Tests that enemies in the real game learn to beat a bot that uses one weapon.

const PROJECT_ONLY = true
const HabitRun = preload("habit_run.gd")


func test_a_bot_that_only_casts_is_punished_for_it():
	var untaught = await HabitRun.play(self, "expert", "magic", 2000, false, 1)
	var taught = await HabitRun.play(self, "expert", "magic", 2000, true, 1)
	check_eq([untaught.outcome, taught.outcome, untaught.reads], ["seal", "seal", 0])
	check(taught.kept > 0 and taught.broken < taught.reads, str(taught))
	check(taught.damage > 1.5 * untaught.damage, "%s against %s" % [taught, untaught])
