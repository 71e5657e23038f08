extends TestCase
## Generating levels on another thread with LevelJob, and cancelling that.

const OtherEngine = preload("../other_engine.gd")


func test_a_job_copies_the_settings_and_finishes_once_on_the_main_thread():
	var generator = LevelGenerator.new()
	generator.length = 3000
	var expected = generator.generate(9)
	var job = generator.generate_async(9)
	var threads = []
	job.finished.connect(func(_layout): threads.append(OS.get_thread_caller_id()))
	generator.length = 50
	generator.movement.jump_speed = 1
	check(not job.is_done)
	var layout = await job.finished
	await ticks(10)
	check_eq(threads, [OS.get_main_thread_id()])
	check_eq([layout.to_text(), layout.route], [expected.to_text(), expected.route])
	check_eq([job.is_done, job.layout], [true, layout])


func test_a_job_that_nobody_keeps_still_finishes():
	var layout = await LevelGenerator.new().generate_async(1).finished
	check_eq(layout.seed, 1)


func test_a_failure_is_null_with_its_cause():
	var generator = LevelGenerator.new()
	generator.height = 0
	var job = generator.generate_async(1)
	check_eq(await job.finished, null)
	check_contains(job.error, "height")


func test_a_job_started_on_a_worker_finishes_on_the_main_thread():
	if skip_without_threads():
		return
	var thread = Thread.new()
	thread.start(func(): return LevelGenerator.new().generate_async(2))
	check_eq((await thread.wait_to_finish().finished).seed, 2)
	check_eq(OS.get_thread_caller_id(), OS.get_main_thread_id())


func test_many_jobs_give_the_levels_of_their_seeds():
	var generator = LevelGenerator.new()
	var jobs = range(12).map(generator.generate_async)
	while not jobs.all(func(job): return job.is_done):
		await ticks(1)
	for level_seed in jobs.size():
		check_eq(jobs[level_seed].layout.to_text(), generator.generate(level_seed).to_text())


func test_a_cancelled_job_finishes_with_no_level():
	var job = LevelGenerator.new().generate_async(1)
	job.cancel()
	check_eq([await job.finished, job.error], [null, "the job was cancelled"])


func test_a_dropped_job_stops_and_is_freed():
	var job = weakref(_slow_generator().generate_async(1))
	while job.get_ref():
		await ticks(1)
	check_eq(job.get_ref(), null)


func test_quitting_does_not_wait_for_jobs():
	check_eq(await OtherEngine.run_anywhere(get_script(), "_quit_during_jobs"), "quitting")


## Its level takes far longer than a test may, so a job that is not stopped fails the test.
static func _slow_generator():
	var generator = LevelGenerator.new()
	generator.length = 20_000
	generator.height = 200
	generator.movement.ticks_per_second = 1000
	generator.movement.air_jumps = 8
	generator.movement.acceleration = 300
	return generator


static func _quit_during_jobs():
	Engine.get_main_loop().set_meta("jobs", range(4).map(_slow_generator().generate_async))
	await Engine.get_main_loop().create_timer(0.1).timeout
	return "quitting"
