extends TestCase
## A seed gives the same level on every platform. `cargo xtask test-platforms` runs this on each.

const Samples = preload("../levels/sample_profiles.gd")
## What Linux gives, with `LevelGenerator.VERSION` 2.
const SUMS = {
	"stock": "dc3f9cc7d795",
	"hero": "916056b7893a",
	"tiny": "3a538f03ac28",
	"giant": "9cda82295a1a",
	"floaty": "e997125dc0c2",
	"heavy": "530595acea16",
	"accelerating": "74fdc8b36e35",
	"slippery": "0daefd9c99d8",
	"double_jumping": "1ee7a2149d9c",
	"dashing": "d244fe1acce9",
}


func test_tiles_routes_and_enemies_are_those_of_linux():
	var sums = {}
	var profiles = Samples.all()
	for character in profiles:
		var generator = LevelGenerator.new()
		generator.movement = profiles[character]
		generator.height = 40
		var levels = HashingContext.new()
		levels.start(HashingContext.HASH_MD5)
		for level_seed in [0, 1, 2, -1, 1 << 40]:
			generator.theme = "res://datos/themes/cistern.json" if level_seed > 0 else ""
			var it = generator.generate(level_seed)
			levels.update(var_to_bytes([it.to_text(), it.route, it.enemies, it.movers, it.traps]))
		sums[String(character)] = levels.finish().hex_encode().left(12)
	check_eq(sums, SUMS)


func test_a_job_gives_the_same_level_and_lets_frames_pass():
	var generator = LevelGenerator.new()
	generator.length = 20_000
	var job = generator.generate_async(4)
	await get_tree().process_frame
	await get_tree().process_frame
	check(not job.is_done)
	var layout = job.layout if job.is_done else await job.finished
	var expected = generator.generate(4)
	check_eq([layout.to_text(), layout.enemies], [expected.to_text(), expected.enemies])
