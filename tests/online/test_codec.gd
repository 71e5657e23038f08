extends TestCase
## Tests how messages are turned into bytes and back, and the version stamp.

const Samples = preload("samples.gd")

var rules = load(ShowdownRules.PATH)
var codec = MessageCodec.new(rules)


func test_every_kind_comes_back_as_it_was_sent():
	for kind in Message.Kind.values():
		var message = Samples.of_kind(kind)
		check_eq(codec.decode(codec.encode(message)), message, Message.Kind.find_key(kind))


func test_the_bytes_change_only_with_the_protocol():
	var bytes = PackedByteArray()
	for kind in Message.Kind.values():
		bytes += codec.encode(Samples.of_kind(kind))
	check_eq([NetVersion.PROTOCOL, bytes.hex_encode().md5_text().left(8)], [2, "2a3461bb"])


func test_the_largest_message_fits_in_a_packet():
	var hazards = range(Hazards.MAX_SPAWNED).map(func(_index): return Samples.HAZARD)
	var world = Samples.of_kind(Message.Kind.WORLD, {"bodies": range(4).map(Samples.body)})
	world["hazards"] = hazards
	check(codec.encode(world).size() < NetSocket.MAX_PACKET_BYTES)
	check_eq(codec.decode(codec.encode(world)), world)


func test_a_message_that_is_cut_short_or_runs_on_is_refused():
	for kind in Message.Kind.values():
		var bytes = codec.encode(Samples.of_kind(kind))
		for length in bytes.size():
			check_eq(codec.decode(bytes.slice(0, length)), {})
		check_eq(codec.decode(bytes + PackedByteArray([0])), {})
	check_eq(codec.decode([Message.Kind.size(), 0]), {})


func test_a_value_out_of_its_range_is_refused():
	var too_many = range(Hazards.MAX_SPAWNED + 1).map(func(_index): return Samples.HAZARD)
	for case in [
		[Message.Kind.PENALTY, {"seat": 4}],
		[Message.Kind.EXIT, {"exit": Runner.Exit.NONE}],
		[Message.Kind.EXITED, {"exit": Runner.Exit.size()}],
		[Message.Kind.SCREEN, {"screen": 4}],
		[Message.Kind.RESUME, {"screen": Session.Screen.LOBBY}],
		[Message.Kind.RESUME, {"slots": []}],
		[Message.Kind.SET_SKILL, {"skill": rules.skills.size()}],
		[Message.Kind.HEALTH, {"health": rules.max_health + 1}],
		[Message.Kind.TAKE_SEAT, {"slot": Seat.NO_SLOT}],
		[Message.Kind.TAKE_SEAT, {"name": "x".repeat(Roster.MAX_NAME_LENGTH + 1)}],
		[Message.Kind.TAKE_SEAT, {"name": "two\nlines"}],
		[Message.Kind.TAKE_SEAT, {"name": char(0x9B) + "2J"}],
		[
			Message.Kind.BODY,
			{"body": Samples.body().merged({"pose": RunnerFigure.Pose.size()}, true)}
		],
		[Message.Kind.ROSTER, {"seats": [Samples.SEAT_ENTRY]}],
		[Message.Kind.ROSTER, {"seed": -1}],
		[Message.Kind.WORLD, {"hazards": too_many}],
		[Message.Kind.RESULT, {"finish": [0, 1, 1, 3]}],
		[Message.Kind.RESULT, {"finish": [0, 1, 2]}],
	]:
		check_eq(codec.decode(codec.encode(Samples.of_kind(case[0], case[1]))), {}, str(case[1]))


func test_a_name_that_is_not_unicode_is_refused():
	for code in [0xD800, 0xDFFF, 0x110000]:
		var letter = PackedInt32Array([code - 0x20]).to_byte_array().slice(0, 3)
		check_eq(codec.decode(PackedByteArray([Message.Kind.TAKE_SEAT, 0, 1]) + letter), {})


func test_no_position_arrives_as_nan_or_infinity():
	var hit = codec.decode(
		codec.encode(Samples.of_kind(Message.Kind.HIT, {"at": Vector2(NAN, -INF)}))
	)
	check_eq(hit["at"], Vector2(0, -MessageCodec.MAX_COORDINATE))


func test_any_heading_arrives_within_half_a_step():
	for index in range(-700, 700):
		var hazard = Samples.HAZARD.merged({"heading": index / 100.0}, true)
		var world = codec.decode(
			codec.encode(Samples.of_kind(Message.Kind.WORLD, {"hazards": [hazard]}))
		)
		check_near(angle_difference(world["hazards"][0]["heading"], index / 100.0), 0.0, TAU / 500)


func test_damaged_bytes_give_nothing_or_exactly_what_they_spell():
	var random = RandomNumberGenerator.new()
	random.seed = 1
	for _case in 4000:
		var bytes = codec.encode(Samples.of_kind(random.randi() % Message.Kind.size()))
		for _change in random.randi_range(1, 3):
			bytes[random.randi() % bytes.size()] = random.randi() % 256
		var message = codec.decode(bytes)
		if not message.is_empty():
			check_eq(codec.encode(message), bytes)


func test_the_version_follows_the_data_and_not_the_file_it_came_from():
	var stamp = NetVersion.stamp(rules)
	var path = scratch_path("rules.res")
	ResourceSaver.save(rules.duplicate_deep(Resource.DEEP_DUPLICATE_NONE), path)
	check_eq(NetVersion.stamp(load(path)), stamp)
	var changes = [
		func(it): it.grace += 0.01,
		func(it): it.movement.run_speed += 1.0,
		func(it): it.minigames[6].time_limit += 1.0,
		func(it): it.minigames[0].arena += "#",
	]
	for change in changes:
		var other = rules.duplicate()
		other.movement = rules.movement.duplicate()
		other.minigames = rules.minigames.duplicate()
		other.minigames.assign(rules.minigames.map(func(spec): return spec.duplicate()))
		check_eq(NetVersion.stamp(other), stamp)
		change.call(other)
		check(NetVersion.stamp(other) != stamp)
