extends TestCase
## Verdicts and agents are tested on a few random scenes with real bodies. The reports `verdicts`
## and `agents` do the same on many more.

const Trials = preload("verdicts/trials.gd")


func test_every_yes_is_walked_and_no_search_wins_a_no():
	var results = await Trials.judge(self, range(20), 4000)
	var with_verdict = func(verdict): return results.filter(func(it): return it.verdict == verdict)
	var yeses = with_verdict.call("yes")
	var noes = with_verdict.call("no")
	check_eq(yeses.filter(func(it): return it.outcome != "arrived"), [])
	check_eq(noes.filter(func(it): return it.is_won), [])
	check_eq(results.filter(func(it): return it.verdict_of_nearest == "no"), [])
	check(yeses.size() >= 5 and noes.size() >= 5 and yeses.size() + noes.size() >= 19, str(results))
	var won = yeses.filter(func(it): return it.is_won)
	check(2 * won.size() > yeses.size(), "The search must be able to win.")


func test_agents_arrive_between_random_places():
	var results = await Trials.travel(self, range(100, 120), 2)
	check(results.size() >= 30, "%d routes" % results.size())
	check_eq(results.filter(func(it): return it.outcome != "arrived"), [])
