extends TestCase
## Tests `RoundClock` and `SnapshotBuffer` on a guest, with a simulated connection that counts in
## ticks.

const FRAMES = 3600
const DELAY = 9
## By then the clock and the playback have found their places.
const SETTLED = 180


func test_the_clock_stays_near_the_hosts_and_seldom_stumbles():
	for line_seed in 5:
		var run = _follow(_arrivals(line_seed, 4, 0.05), func(frame): return frame)
		check(run.errors.slice(SETTLED).max() <= 3, "out by %d" % run.errors.slice(SETTLED).max())
		var uneven = run.steps.slice(SETTLED).filter(func(steps): return steps != 1)
		check(uneven.size() <= 3, "%d uneven frames in a minute" % uneven.size())


func test_the_clock_follows_a_host_whose_own_runs_a_little_slow():
	var host_tick = func(frame): return int(frame * 0.99)
	var run = _follow(_arrivals(1, 2, 0.05, host_tick), host_tick)
	check(run.errors.slice(SETTLED).max() <= 4)


func test_a_guest_who_starts_late_catches_up_without_skipping():
	var host_tick = func(frame): return frame + 120
	var run = _follow(_arrivals(1, 0, 0.0, host_tick), host_tick)
	check_eq(run.steps.max(), RoundClock.MAX_STEPS_PER_FRAME)
	check(run.errors[120] <= 2)


func test_a_guest_waits_for_a_host_who_stalls():
	var host_tick = func(frame): return frame - clampi(frame - 600, 0, 150)
	var run = _follow(_arrivals(1, 2, 0.05, host_tick), host_tick)
	check(run.errors.max() <= HitManager.MAX_TICKS_AHEAD, "or his reports would be dropped")
	check(run.errors.slice(900).max() <= 3)


func test_the_clock_recovers_from_a_gap_in_the_hosts_messages():
	var arrivals = _arrivals(1, 2, 0.0)
	for frame in range(600, 750):
		arrivals.erase(frame)
	check(_follow(arrivals, func(frame): return frame).errors.slice(860).max() <= 3)


func test_playback_keeps_an_even_speed():
	for line_seed in 5:
		var arrivals = _arrivals(line_seed, 3, 0.05)
		var track = SnapshotBuffer.new()
		var places = []
		for frame in FRAMES:
			for tick in arrivals.get(frame, []):
				track.add(tick, {"at": Vector2(tick, 0)})
			places.append(track.advance().get("at", Vector2.ZERO).x)
		var uneven = 0
		for frame in range(SETTLED, FRAMES):
			uneven += int(absf(places[frame] - places[frame - 1] - 1.0) > 0.1)
			if frame - places[frame] > DELAY + 2 * SnapshotBuffer.DELAY_TICKS:
				check(false, "it fell behind at frame %d" % frame)
		check(uneven < FRAMES / 100, "%d frames were a tenth too fast or slow" % uneven)


# The host's ticks that arrive in each frame.
func _arrivals(line_seed, jitter, loss, host_tick = func(frame): return frame):
	var random = RandomNumberGenerator.new()
	random.seed = line_seed
	var arrivals = {}
	for frame in range(1, FRAMES):
		var tick = host_tick.call(frame)
		var is_sent = (
			tick != host_tick.call(frame - 1) and tick % Replicator.TICKS_BETWEEN_UPDATES == 0
		)
		if is_sent and random.randf() >= loss:
			arrivals.get_or_add(frame + DELAY + random.randi_range(0, jitter), []).append(tick)
	return arrivals


func _follow(arrivals, host_tick):
	var clock = RoundClock.new()
	var run = {steps = [], errors = []}
	for frame in range(1, FRAMES):
		for tick in arrivals.get(frame, []):
			clock.follow(tick, DELAY * RoundClock.TICK)
		run.steps.append(clock.steps_due())
		clock.tick += run.steps[-1]
		run.errors.append(absi(clock.tick - host_tick.call(frame)))
	return run
