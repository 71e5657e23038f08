extends TestCase
## The base class of tests that send plain bodies through levels, with no enemies.

const Course = preload("course.gd")


func add_course(layout):
	var course = Course.new(layout)
	add_child(course)
	return course


## Checks that every walker gets to all its goals within `limit` ticks. The keys name them.
func check_arrivals(walkers, limit):
	for second in ceili(limit / 60.0):
		if walkers.values().all(func(walker): return walker.goals.is_empty()):
			break
		await ticks(60)
	for label in walkers:
		var walker = walkers[label]
		check_eq(walker.goals, [], "%s, at %s" % [label, walker.position / Ground.TILE])
