extends "stage_case.gd"
## The base of the tests of Bomb People and Missile Mayhem.

const DELAY = 9

var id = ""
## Where the second runner is out of the way.
var perch = Vector2.ZERO
## The guest's stage.
var guest:
	get:
		return machines[1].screen


## No hunter comes but the test's own, and nobody need run.
func rules_without_spawns():
	var rules = rules_for(id)
	rules.introduction = 0.0
	rules.countdown = 0.1
	rules.minigames[0].first_spawn = INF
	rules.minigames[0].must_run = false
	return rules


## Only the first two seats stand, and the second is out of the way until he is placed.
func play_without_spawns():
	await play(rules_without_spawns(), 1, 4)
	_clear_the_floor()


func play_online_without_spawns():
	await play_online(rules_without_spawns(), DELAY)
	stage.runners[1].input = HeldInput.new()
	stage.add_child(stage.runners[1].input)
	_clear_the_floor()


func place(seat, feet):
	stage.runners[seat].teleport(feet)


## Waits until the host has seen it.
func place_guest(feet):
	guest.runners[0].teleport(feet)
	await ticks(4 * DELAY)


## The guest's picture of a hazard, once he has one.
func copy_of(hazard):
	await until(func(): return guest.hazards.with_id(hazard.id) != null)
	return guest.hazards.with_id(hazard.id)


## What the host says of the world in these ticks never arrives.
func lose_messages(count):
	var link = guest.session.link
	var from = stage.clock.tick
	for _tick in count + 1:
		await ticks(1)
		link._inbox = link._inbox.filter(
			func(it): return it[1]["kind"] != Message.Kind.WORLD or it[1]["tick"] < from
		)


## Everyone's end, in a whole round among bots which ends by wounds.
func outcome_of_bots(session_seed):
	await play(rules_for(id), session_seed)
	while stage.manager.phase == RoundManager.Phase.PLAY:
		stage.manager.step()
	var outcome = stage.runners.map(func(it): return [it.exit, it.exit_tick, it.position])
	check(stage.time > 15.0 and stage.time < stage.spec.time_limit, "%f s" % stage.time)
	check(outcome.all(func(it): return it[0] in [Runner.Exit.NONE, Runner.Exit.WOUNDS]))
	await ticks(60)
	check_eq(stage.hazards.all, [], "hunters are left after play")
	clear_sessions()
	return outcome


func check_that_a_bot_takes_over():
	await play_online(rules_for(id), DELAY, 1, true)
	await ticks(300)
	stage.session.link.drop(guest.session.link)
	await ticks(300)
	check(stage.runners[0].is_local() and stage.runners[0].is_in_round())


func _clear_the_floor():
	for seat in [2, 3]:
		stage.report_exit(stage.runners[seat], Runner.Exit.FUSE)
	place(1, perch)
