extends RefCounted
## Waits for a condition, frame by frame. Tests reach it through [method TestCase.until].


## Returns how many frames passed before [param condition] held, or -1 if [param limit] frames were
## not enough. [param frame] is the signal that starts each frame.
static func frames_until(condition: Callable, frame: Signal, limit: int, sleep_usec := 0) -> int:
	for frames: int in limit:
		if condition.call():
			return frames
		await frame
		if sleep_usec > 0:
			OS.delay_usec(sleep_usec)
	return -1
