extends TestCase
## Tests the call in which many brains decide at once.


func test_it_decides_and_announces_as_single_calls_do():
	var singly = _brains(12)
	var together = _brains(12)
	var heard = [record(singly[5].decided), record(together[5].decided)]
	for step in 100:
		var distances = range(12).map(func(at): return float((step + 3 * at) % 11))
		var attacking = range(12).map(func(at): return (step + at) % 9 < 4)
		var expected = PackedInt32Array()
		for at in 12:
			var seen = {
				distance = distances[at], player_attacking = attacking[at], time = step / 10.0
			}
			expected.append(singly[at].decide(seen))
		var forms = [distances, PackedFloat32Array(distances), PackedFloat64Array(distances)]
		forms.append(PackedInt32Array(distances))
		var columns = {
			distance = forms[step % 4],
			player_attacking = attacking if step % 2 else PackedByteArray(attacking),
			time = step / 10.0
		}
		check_eq(EnemyBrain.decide_all(together, columns), expected)
	check(heard[0].size() > 5)
	check_eq(heard[1], heard[0])


func test_each_brain_reads_the_facts_of_its_own_rules():
	var brains = _brains(2)
	var rules = '{"facts": %s, "rules": [{"id": "hit", "when": ["wet"], "action": "attack"}]}'
	check_eq(brains[0].rules.load_text(rules % '{"wet": false}'), [])
	check_eq(brains[1].rules.load_text(rules % '{"cold": false, "wet": false}'), [])
	var actions = EnemyBrain.decide_all(brains, {wet = true, cold = false})
	check_eq(Array(actions), [EnemyBrain.Action.ATTACK, EnemyBrain.Action.ATTACK])


func test_a_wrong_row_is_named_and_no_brain_decides():
	var brains = _brains(3)
	var cases = {
		"brains[2]: health must be from 0 to 1, not 7": [brains, {health = [1, 1, 7]}],
		"distance must be one value, or one for each of the 3 brains":
		[brains, {distance = [1, 2]}],
		"can_advance must be true or false, not int": [brains, {can_advance = [true, 0, true]}],
		"brains[1] must be an EnemyBrain": [[brains[0], null], {}],
		"brains[3] must be an EnemyBrain": [brains + [self], {}],
	}
	for message in cases:
		expect_error(message)
		check_eq(EnemyBrain.decide_all(cases[message][0], cases[message][1]).size(), 0)
	check_eq(brains[0].explain().reason, "it has not decided yet")
	check_eq(EnemyBrain.decide_all([], {}).size(), 0)


func test_a_handler_may_drop_every_brain():
	var brains = _brains(3)
	var last = weakref(brains[2])
	brains[0].decided.connect(func(_action, _weapon): brains.clear())
	check_eq(EnemyBrain.decide_all(brains, {}).size(), 3)
	check_eq(last.get_ref(), null)


func _brains(count):
	var history = AttackHistory.new()
	return range(count).map(func(at): return EnemyBrain.create(at % 3 + 1, history, at))
