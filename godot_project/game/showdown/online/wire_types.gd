class_name WireTypes
extends RefCounted
## The types that a message's fields can have. Each type writes a value as bytes, and reads it back.
## Reading returns null unless the bytes hold a value of the right type and range.


class Type:
	extends RefCounted

	func write(_value: Variant, _bytes: StreamPeerBuffer) -> void:
		pass

	func read(_bytes: StreamPeerBuffer) -> Variant:
		return null


## A whole number, stored in as few bytes as its range needs.
class Integer:
	extends Type

	var minimum: int
	var maximum: int

	var _size := 1

	func _init(from: int, to: int) -> void:
		minimum = from
		maximum = to
		while _size < 8 and (maximum - minimum) >> (8 * _size) != 0:
			_size += 1

	func write(value: Variant, bytes: StreamPeerBuffer) -> void:
		for index: int in _size:
			bytes.put_u8(((value - minimum) >> (8 * index)) & 0xFF)

	func read(bytes: StreamPeerBuffer) -> Variant:
		if bytes.get_available_bytes() < _size:
			return null
		var offset := 0
		for index: int in _size:
			offset |= bytes.get_u8() << (8 * index)
		if offset < 0 or offset > maximum - minimum:
			return null
		return minimum + offset


class Boolean:
	extends Type

	var _bit := Integer.new(0, 1)

	func write(value: Variant, bytes: StreamPeerBuffer) -> void:
		_bit.write(int(value), bytes)

	func read(bytes: StreamPeerBuffer) -> Variant:
		var bit: Variant = _bit.read(bytes)
		return bit if bit == null else bit == 1


## A decimal number, stored as a whole number of steps, so that it can never be NaN or infinite.
class FixedPoint:
	extends Type

	var _steps_per_unit: float
	var _steps: Integer

	func _init(from: float, to: float, steps_per_unit: float) -> void:
		_steps_per_unit = steps_per_unit
		_steps = Integer.new(roundi(from * steps_per_unit), roundi(to * steps_per_unit))

	func write(value: Variant, bytes: StreamPeerBuffer) -> void:
		var steps: float = 0.0 if is_nan(value) else value * _steps_per_unit
		_steps.write(roundi(clampf(steps, _steps.minimum, _steps.maximum)), bytes)

	func read(bytes: StreamPeerBuffer) -> Variant:
		var steps: Variant = _steps.read(bytes)
		return steps if steps == null else steps / _steps_per_unit


## Radians, to 1/256 of a turn.
class Angle:
	extends FixedPoint

	func _init() -> void:
		super(-PI, PI * 127 / 128, 128 / PI)

	func write(value: Variant, bytes: StreamPeerBuffer) -> void:
		super(wrapf(value, -PI * 257 / 256, PI * 255 / 256), bytes)


class Point:
	extends Type

	var _axis: FixedPoint

	func _init(axis: FixedPoint) -> void:
		_axis = axis

	func write(value: Variant, bytes: StreamPeerBuffer) -> void:
		_axis.write(value.x, bytes)
		_axis.write(value.y, bytes)

	func read(bytes: StreamPeerBuffer) -> Variant:
		var x: Variant = _axis.read(bytes)
		var y: Variant = _axis.read(bytes)
		if x == null or y == null:
			return null
		return Vector2(x, y)


class List:
	extends Type

	var _item: Type
	var _count: Integer

	func _init(item: Type, minimum: int, maximum: int) -> void:
		_item = item
		_count = Integer.new(minimum, maximum)

	func write(value: Variant, bytes: StreamPeerBuffer) -> void:
		_count.write(value.size(), bytes)
		for item: Variant in value:
			_item.write(item, bytes)

	func read(bytes: StreamPeerBuffer) -> Variant:
		var count: Variant = _count.read(bytes)
		if count == null:
			return null
		var items := []
		for _index: int in count:
			items.append(_item.read(bytes))
			if items[-1] == null:
				return null
		return items


## A list that has each number from 0 to `count` − 1 exactly once.
class Permutation:
	extends List

	func _init(count: int) -> void:
		super(Integer.new(0, count - 1), count, count)

	func read(bytes: StreamPeerBuffer) -> Variant:
		var items: Variant = super(bytes)
		if items == null or not range(items.size()).all(items.has):
			return null
		return PackedInt32Array(items)


## One line of text. It is stored as code points, because the engine logs an error for invalid
## UTF-8.
class Text:
	extends List

	func _init(max_length: int) -> void:
		super(Integer.new(0x20, 0x10FFFF), 0, max_length)

	func write(value: Variant, bytes: StreamPeerBuffer) -> void:
		super((value as String).to_utf32_buffer().to_int32_array(), bytes)

	func read(bytes: StreamPeerBuffer) -> Variant:
		var codes: Variant = super(bytes)
		if codes == null:
			return null
		var text := ""
		for code: int in codes:
			var is_surrogate := code >= 0xD800 and code <= 0xDFFF
			if is_surrogate or (code >= 0x7F and code <= 0x9F):
				return null
			text += char(code)
		return text


class Record:
	extends Type

	var _fields: Dictionary[String, Type]

	func _init(fields: Dictionary[String, Type]) -> void:
		_fields = fields

	func write(value: Variant, bytes: StreamPeerBuffer) -> void:
		for key: String in _fields:
			_fields[key].write(value[key], bytes)

	func read(bytes: StreamPeerBuffer) -> Variant:
		var record := {}
		for key: String in _fields:
			record[key] = _fields[key].read(bytes)
			if record[key] == null:
				return null
		return record
