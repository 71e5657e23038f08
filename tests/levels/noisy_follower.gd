extends "route_follower.gd"
## A route follower that jumps a little early or late, and counts its falls. After each jump it is
## put back on the route, as if at a checkpoint.

const NOISE_TICKS = 6.0

var falls = 0


func _init(level, profile, route):
	var random = RandomNumberGenerator.new()
	random.seed = level.layout.seed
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
	super(level, profile, noisy)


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
