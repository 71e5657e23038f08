extends TestCase
## MovementState computes the velocity for each tick of a MovementProfile.

var _profile = MovementProfile.new()
var _state = MovementState.create(_profile)


func test_the_default_is_godots_stock_script():
	var jumps = record(_state.jumped)
	check_eq(_state.step(Vector2.ZERO, true, -1, true), Vector2(-300, -400))
	check_near(
		_state.step(Vector2(300, -400), false, 0, false), Vector2(0, -400 + 980 / 60.0), 0.001
	)
	check(_state.step(Vector2.ZERO, false, 0, true).y > 0, "no jump in the air")
	check_eq(_state.step(Vector2.ZERO, true, 0, true).y, 0.0, "a held button does not jump again")
	check_eq(jumps.size(), 1)


func test_a_jump_can_be_cut_and_a_fall_capped():
	_profile.gravity = 600
	_profile.jump_cut_gravity_scale = 3
	_profile.fall_gravity_scale = 2
	_profile.max_fall_speed = 110
	var after = func(speed, held): return roundi(_state.step(Vector2(0, speed), false, 0, held).y)
	check_eq([after.call(-100, true), after.call(-100, false)], [-90, -70])
	check_eq([after.call(50, true), after.call(100, true)], [70, 110])


func test_acceleration_and_deceleration_take_their_time():
	_profile.acceleration = 600
	_profile.deceleration = 1200
	check_near(_state.step(Vector2(100, 0), true, 1, false).x, 110, 0.001)
	check_near(_state.step(Vector2(100, 0), true, 0, false).x, 80, 0.001)


func test_coyote_time_and_the_jump_buffer_last_their_ticks():
	_profile.coyote_time = 0.1
	_profile.jump_buffer = 0.1
	for late in [6, 7]:
		_state.reset()
		for tick in late:
			_state.step(Vector2.ZERO, tick == 0, 0, false)
		check_eq(_state.step(Vector2.ZERO, false, 0, true).y < 0, late == 6)
		_state.reset()
		for tick in late:
			_state.step(Vector2.ZERO, false, 0, true)
		check_eq(_state.step(Vector2.ZERO, true, 0, true).y < 0, late == 6)


func test_air_jumps_and_the_dash_come_back_on_the_ground():
	_profile.air_jumps = 1
	_profile.dash_speed = 900
	_profile.dash_time = 2 / 60.0
	for _flight in 2:
		_state.step(Vector2.ZERO, true, 0, false)
		var rises = [true, false, true].map(
			func(held): return _state.step(Vector2.ZERO, false, 0, held).y < 0
		)
		check_eq(rises, [true, false, false])
		var speeds = [true, false, false, true].map(
			func(held): return _state.step(Vector2.ZERO, false, -1, false, held).x
		)
		check_eq(speeds, [-900.0, -900.0, -300.0, -300.0])


func test_wrong_values_are_named():
	expect_error("direction")
	check_eq(_state.step(Vector2.ZERO, true, NAN, false), Vector2.ZERO)
	_profile.gravity = -1
	expect_error("gravity")
	check_eq(_state.step(Vector2.ZERO, true, 1, false), Vector2.ZERO)
