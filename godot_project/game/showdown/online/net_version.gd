class_name NetVersion
extends RefCounted
## Makes the version stamp that two machines compare before they play together. It is a hash of the
## protocol number, the level generator's version and all of Showdown's data.

## Raise it with any change to the messages, or to code that every machine must run alike.
const PROTOCOL := 2
const STAMP_BYTES := 12


## It hashes values and not files, so it is the same in a checkout and in an exported game.
static func stamp(rules: ShowdownRules) -> PackedByteArray:
	var text := _to_text([PROTOCOL, LevelGenerator.VERSION, rules], [])
	return text.sha256_buffer().slice(0, STAMP_BYTES)


static func _to_text(value: Variant, parents: Array[Resource]) -> String:
	var parts := PackedStringArray()
	match typeof(value):
		TYPE_OBJECT:
			return _to_text(_values_in(value, parents), parents + ([value] as Array[Resource]))
		TYPE_DICTIONARY:
			for key: Variant in value:
				parts.append("%s=%s" % [key, _to_text(value[key], parents)])
			parts.sort()
		TYPE_ARRAY:
			for item: Variant in value:
				parts.append(_to_text(item, parents))
		TYPE_FLOAT:
			return String.num(value, 5)
		TYPE_STRING when value.ends_with(".json") and ResourceLoader.exists(value):
			return _to_text(load(value), parents)
		TYPE_NIL:
			return "[]"
		_:
			# A checkout on Windows may end its lines differently.
			return str(value).replace("\r", "")
	return "[%s]" % ",".join(parts)


static func _values_in(resource: Resource, parents: Array[Resource]) -> Dictionary:
	var values := {}
	if resource == null or resource in parents or not _is_data(resource):
		return values
	for property: Dictionary in resource.get_property_list():
		var key: String = property["name"]
		var is_the_engines := key == "script" or key.begins_with("resource_") or "/" in key
		if property["usage"] & PROPERTY_USAGE_STORAGE and not is_the_engines:
			values[key] = resource.get(key)
	return values


# Scenes, scripts, pictures and sounds are left out, because exporting changes their contents.
static func _is_data(resource: Resource) -> bool:
	var type := StringName(resource.get_class())
	var is_native := ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
	return is_native or type in [&"Resource", &"JSON", &"Curve"]
