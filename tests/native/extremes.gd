extends RefCounted
## Values at the limits of each type, and mutations that put them deep inside valid data.

## The web has 32-bit sizes, so some of these become small numbers if they are cut to that width.
const INTEGERS = [
	-1, 0, 255, (1 << 31) - 1, 1 << 31, (1 << 32) - 1, (1 << 32) + 1, 1 << 53, 1 << 63, ~(1 << 63)
]
const FLOATS = [NAN, INF, -INF, -0.0, -1.0, 1e-300, 1e18, 1.7e308, -1.7e308]

var random = RandomNumberGenerator.new()


func _init(random_seed):
	random.seed = random_seed


## New ones each time, since a method may keep what it is given.
static func of_type(type):
	var long = "ñ".repeat(5000)
	var numbers = FLOATS + [3e38]
	match type:
		TYPE_INT:
			return INTEGERS
		TYPE_FLOAT:
			return FLOATS
		TYPE_STRING:
			return ["", " ", "\n", "😀", "e" + char(0x301), "%s{}", "[".repeat(600), long]
		TYPE_VECTOR2:
			return numbers.map(func(it): return Vector2(it, it)) + [Vector2(NAN, 32.0)]
		TYPE_VECTOR2I:
			return [Vector2i.MIN, Vector2i.MAX, Vector2i(-999_999, 999_999)]
		TYPE_RECT2:
			return numbers.map(func(it): return Rect2(it, it, it, it))
		TYPE_PACKED_INT64_ARRAY:
			return [[], INTEGERS, [1 << 63, 0], range(5000)].map(_packed)
		TYPE_ARRAY:
			return [[], [null], [[]], INTEGERS.duplicate(), FLOATS.duplicate(), range(5000)]
		TYPE_DICTIONARY:
			return [{}, {null: null}, {NAN: NAN}, {"": ""}, {long: 1 << 63}, {[1]: {}}]
		TYPE_OBJECT:
			return [null]
		TYPE_CALLABLE:
			return [Callable(), func(): return 1, func(_it): return NAN, func(_it): return 1 << 63]
		TYPE_NIL:
			var types = [TYPE_INT, TYPE_FLOAT, TYPE_STRING, TYPE_ARRAY, TYPE_DICTIONARY]
			return types.reduce(func(all, it): return all + of_type(it), [null, true])
	return [type_convert(null, type)]


func pick(choices):
	return choices[random.randi() % choices.size()]


## A copy of `data` in which one value is extreme, of another type, or missing.
func mutated(data):
	var copy = data.duplicate(true)
	var place = pick(_places_in(copy))
	var old = place.parent[place.key]
	match random.randi() % 8:
		0 when place.parent is Dictionary:
			place.parent.erase(place.key)
		0:
			place.parent.append(old)
		1, 2:
			place.parent[place.key] = pick(of_type(TYPE_NIL))
		_:
			# JSON gives whole numbers as floats.
			var type = pick([TYPE_INT, TYPE_FLOAT]) if old is float else typeof(old)
			place.parent[place.key] = pick(of_type(type))
	return copy


## A copy of `bytes` in which one byte is another.
func damaged(bytes):
	var copy = bytes.duplicate()
	copy[random.randi() % copy.size()] = pick([0, 1, 0x7F, 0x80, 0xFF, random.randi() % 256])
	return copy


static func _places_in(container):
	var places = []
	for key in container.keys() if container is Dictionary else container.size():
		places.append({parent = container, key = key})
		if container[key] is Dictionary or container[key] is Array:
			places += _places_in(container[key])
	return places


static func _packed(numbers):
	return PackedInt64Array(numbers)
