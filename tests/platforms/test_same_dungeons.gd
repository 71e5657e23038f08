extends TestCase
## A seed gives the same dungeon on every platform. `cargo xtask test-platforms` runs this on each.

const SampleSettings = preload("../dungeons/sample_settings.gd")
## What Linux gives, with `DungeonGenerator.VERSION` 1.
const SUMS = {
	"stock": "1e5e361e201a",
	"hero": "053d5e1d4ea1",
	"giant": "5af33418aae6",
	"heavy": "12d6adb5c2cb",
	"accelerating": "77b09075bb00",
	"capsule": "03623e35d712",
}


func test_tiles_rooms_doors_and_contents_are_those_of_linux():
	var sums = {}
	for character in SampleSettings.NAMES:
		var dungeons = HashingContext.new()
		dungeons.start(HashingContext.HASH_MD5)
		for dungeon_seed in [0, 1, 4, 1 << 40]:
			var it = SampleSettings.generator(character, dungeon_seed, 16).generate(-dungeon_seed)
			dungeons.update(var_to_bytes([it.text, it.rooms, it.doors, it.items, it.enemies]))
		sums[character] = dungeons.finish().hex_encode().left(12)
	check_eq(sums, SUMS)
