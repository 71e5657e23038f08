@tool
extends RefCounted
## Finds the texture for each skill's [code]icono[/code], and keeps it for the next redraw.

var _folder := ""
var _provider: Callable
var _cache: Dictionary[String, Texture2D] = {}


## Icons come from [param provider] if it is valid. Otherwise they are paths, and a relative path
## starts at [param folder].
func set_source(folder: String, provider: Callable) -> void:
	_folder = folder
	_provider = provider
	_cache.clear()


## Returns null if there is no such icon.
func find(icono: String) -> Texture2D:
	if icono not in _cache:
		var found: Variant = null
		var file := icono if icono.is_absolute_path() else _folder.path_join(icono)
		if _provider.is_valid():
			found = _provider.call(icono)
		elif icono and ResourceLoader.exists(file, "Texture2D"):
			found = load(file)
		_cache[icono] = found if found is Texture2D else null
	return _cache[icono]
