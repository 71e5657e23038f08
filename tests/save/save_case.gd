extends TestCase
## The base class of the tests in this folder. Each test gets a Guardado with its own file.

var guardado = Guardado.new()


func before_each():
	guardado.ruta = scratch_path("partida.save")


func overwrite(text: String):
	FileAccess.open(guardado.ruta, FileAccess.WRITE).store_string(text)


func files() -> Array:
	return Array(DirAccess.get_files_at(guardado.ruta.get_base_dir()))


## One value of each type that can be saved. `fixtures/format_1.save` holds these.
static func every_type() -> Dictionary:
	var numbers: Array[int] = [1, 2]
	var places: Dictionary[StringName, Vector2i] = {&"inicio": Vector2i(1, -2)}
	var loose: Dictionary[String, Variant] = {"a": null}
	return {
		"plain": [null, true, "", 'ñ "😀"\n\\', [], {}],
		"ints": [0, 3, (1 << 53) + 1, 9223372036854775807, -9223372036854775807 - 1],
		"floats": [3.0, 0.1, 1.0 / 3.0, 1e300, 1e-300, INF, -INF, NAN],
		"names": [&"espada", ^"Hero/Sprite:modulate"],
		"2d": [Vector2(0.1, -2), Vector2i(1, 2), Rect2(1, 2, 3, 4), Rect2i(1, 2, 3, 4)],
		"3d":
		[Vector3(1, 2, 0.3), Vector3i(1, 2, 3), Plane(0, 1, 0, 2), AABB(Vector3.UP, Vector3.ONE)],
		"4d":
		[Vector4(1, 2, 3, 4), Vector4i(1, 2, 3, 4), Quaternion(0, 1, 0, 0), Color(0.1, 2, 0, 1)],
		"matrices": [Transform2D.FLIP_X, Basis.FLIP_Y, Transform3D.FLIP_Z, Projection.ZERO],
		"packed ints":
		[PackedByteArray([0, 255]), PackedInt32Array([-1]), PackedInt64Array([1 << 62])],
		"packed floats": [PackedFloat32Array([0.1]), PackedFloat64Array([0.1])],
		"packed vectors": [PackedVector2Array([Vector2.UP]), PackedVector3Array([Vector3.UP])],
		"packed others":
		[
			PackedStringArray(["ñ"]),
			PackedColorArray([Color.RED]),
			PackedVector4Array([Vector4.ONE])
		],
		"typed": [numbers, places, loose],
		"keys":
		{7: 1, 2.5: 2, &"name": 3, Vector2i.ONE: 4, [1]: 5, null: 6, "": 7, "&a": 8, "@1": 9},
		"like a tag": {"$Vector2": "text"},
	}
