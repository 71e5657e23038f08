extends TestCase

const HERE := Rect2(0, 0, 10, 10)

var referee = ShowdownReferee.new()


func before_each():
	referee.start(2)
	referee.see_hazard(7, HERE, 60, 1.0)
	referee.see_hazard(7, HERE, 60, 2.0)


func test_two_hits_knock_out():
	var confirmed = record(referee.hit_confirmed)
	var refused = record(referee.hit_refused)
	var changed = record(referee.health_changed)
	var out = record(referee.knocked_out)
	check_eq(referee.claim_hit(1, 7, HERE, 1.0, 2.5), ShowdownReferee.Verdict.CONFIRMED)
	for time in [1.5, 2.0, 2.5]:
		referee.claim_hit(1, 7, HERE, time, 2.5)
	check_eq(confirmed, [[1, 7, 40], [1, 7, 0]])
	var verdicts = [ShowdownReferee.Verdict.IN_GRACE, ShowdownReferee.Verdict.ALREADY_OUT]
	check_eq(refused, verdicts.map(func(it): return [1, 7, it]))
	check_eq([changed, out, referee.health(0)], [[[1, 40], [1, 0]], [[1, 2.0]], 100])


func test_a_bad_claim_has_a_verdict_and_logs_nothing():
	referee.see_body(1, Rect2(300, 0, 10, 10), 1.0)
	for claim in [
		[ShowdownReferee.Verdict.UNKNOWN_HAZARD, 0, -3, HERE, 1.0, 1.0],
		[ShowdownReferee.Verdict.TOO_FAR, 0, 7, Rect2(0, 50, 10, 10), 1.0, 1.0],
		[ShowdownReferee.Verdict.NOT_THERE, 1, 7, HERE, 1.0, 1.0],
		[ShowdownReferee.Verdict.NOT_THERE, 9, 7, HERE, 1.0, 1.0],
		[ShowdownReferee.Verdict.NOT_THERE, 0, 7, Rect2(0, 0, NAN, 1), 1.0, 1.0],
		[ShowdownReferee.Verdict.BAD_TIME, 0, 7, HERE, NAN, 1.0],
		[ShowdownReferee.Verdict.BAD_TIME, 0, 7, HERE, 1e300, 1.0],
	]:
		check_eq(referee.claim_hit.callv(claim.slice(1)), claim[0], str(claim))
	check_eq([referee.health(0), referee.health(1)], [100, 100])


func test_start_forgets_the_round_before():
	referee.wound(0, 500, 1.0)
	referee.max_health = 30
	referee.start(1)
	check_eq(referee.health(0), 30)
	check_eq(referee.claim_hit(0, 7, HERE, 1.0, 1.0), ShowdownReferee.Verdict.UNKNOWN_HAZARD)


func test_the_hosts_wrong_arguments_are_logged():
	for wrong in [
		["start", "seats", 0],
		["health", "seat", 2],
		["wound", "seat", -1, 5, 1.0],
		["wound", "damage", 0, -5, 1.0],
		["wound", "time", 0, 5, NAN],
		["see_body", "seat", 2, HERE, 1.0],
		["see_body", "area", 0, Rect2(0, 0, -1, 1), 1.0],
		["see_hazard", "area", 7, Rect2(INF, 0, 1, 1), 5, 1.0],
		["see_hazard", "time", 7, HERE, 5, 1e18],
	]:
		expect_error("ShowdownReferee.%s: %s must be" % wrong.slice(0, 2))
		referee.callv(wrong[0], wrong.slice(2))
	referee.claim_hit(0, 7, HERE, 1.0, 1.0)
	check_eq(referee.health(0), 40)
	expect_error("until start() is called")
	ShowdownReferee.new().wound(0, 1, 0.0)
