class_name Platform
extends RefCounted
## Says where the game is running. These are variables, so that a test can stand in for a platform.

static var is_browser := OS.has_feature("web")
## It is false with the engine's `--headless`, and with the game's `--fast`. What is only seen or
## heard is then skipped, so that bots play faster.
static var is_shown := DisplayServer.get_name() != "headless"
