extends "route_follower.gd"
## A bot that takes off early or late. After each jump, missed or not, it is judged and then starts
## again from the route, as from a checkpoint.

const NOISE_TICKS = 6.0

var falls = 0


func _init(rig, profile, route):
	var random = RandomNumberGenerator.new()
	random.seed = rig.layout.seed
	var noisy = []
	for move in route:
		if move.kind == "jump":
			var error = (
				random.randfn(0.0, NOISE_TICKS) * profile.run_speed / profile.ticks_per_second
			)
			if noisy and noisy[-1].kind == "walk":
				noisy.pop_back()
			var input = {ticks = 1, direction = 1, jump = false, dash = false}
			noisy.append({kind = "walk", to = move.from + Vector2(error, 0), inputs = [input]})
		noisy.append(move)
	super(rig, profile, noisy)


func _finish(move):
	super(move)
	if move.kind != "walk":
		position = move.to + Vector2(0, -0.05)
		velocity = Vector2.ZERO
		_state.reset()
		apply_floor_snap()


func _end(cause):
	var next_leap = moves.find_custom(func(move): return move.kind != "walk")
	if cause in ["spikes", "fell"] and next_leap >= 0:
		falls += 1
		_finish(moves[next_leap])
		moves = moves.slice(next_leap + 1)
	else:
		super(cause)
