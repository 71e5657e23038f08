extends RefCounted
## Ten characters for the random scenes. Between them they have every kind of body and move.

const ROUND = MovementProfile.BodyShape.CAPSULE
const VALUES = {
	stock = {},
	capsule = {body_shape = ROUND, body_size = Vector2(20, 40), floor_snap_length = 6},
	ball = {body_shape = ROUND, body_size = Vector2(12, 12), run_speed = 130, jump_speed = 300},
	forgiving =
	{
		run_speed = 220,
		coyote_time = 0.1,
		jump_buffer = 0.1,
		jump_cut_multiplier = 0.5,
		fall_gravity_scale = 1.6,
		max_fall_speed = 600,
	},
	accelerating = {run_speed = 240, acceleration = 1800, gravity_after_jump = true},
	floating =
	{
		run_speed = 180,
		jump_speed = 260,
		jump_hold_time = 0.2,
		apex_speed = 50,
		acceleration_lerp = 0.3,
		gravity_on_floor = true,
	},
	double_jumping =
	{body_shape = ROUND, run_speed = 200, air_jumps = 1, air_jump_speed = 300, gravity = 1300},
	dashing = {run_speed = 160, gravity = 1200, dash_speed = 480, dash_in_eight_directions = true},
	climbing =
	{run_speed = 200, climb_speed = 120, drops_through_platforms = true, jump_delay = 0.05},
	wall_jumping = {run_speed = 200, wall_jump_speed = Vector2(200, 380), wall_slide_speed = 90},
}


static func names():
	return VALUES.keys()


static func profile_of(title):
	var profile = MovementProfile.new()
	for key in VALUES[title]:
		profile.set(key, VALUES[title][key])
	return profile
