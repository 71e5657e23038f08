@tool
@icon("../icons/AbilityButton.svg")
class_name AbilityButton
extends BaseButton
## A button that uses a character's ability, and shows its cooldown, charges, cost and cast.
##
## Give it a [CharacterSheet] and the id of an ability:
## [codeblock]
## $AbilityButton.sheet = hero
## $AbilityButton.ability = "ember"
## $AbilityButton.target_provider = func(): return [nearest_enemy().sheet]
## [/codeblock]
## The player can click it, or press its [member action] or its [member BaseButton.shortcut]. If the
## ability cannot be used, the reason appears above the button. The theme type is
## [code]AbilityButton[/code], and the inspector lists its items under Theme Overrides.

## Emitted when a press has used the ability, or has begun its cast.
signal used
## Emitted when a press could not use the ability. [param reason] is the result of
## [method CharacterSheet.why_not_use]. Pass it to [method explain] for a message.
signal refused(reason: Dictionary)

# gdlint: disable=load-constant-name
const _AbilityPainter := preload("controls/ability_painter.gd")
const _AbilityTexts := preload("controls/ability_texts.gd")
const _Icons := preload("skill_tree/skill_icons.gd")
const _LiveTooltip := preload("controls/live_tooltip.gd")
const _PadAccept := preload("controls/pad_accept.gd")
const _RefusalLabel := preload("controls/refusal_label.gd")
const _ThemeItems := preload("controls/theme_items.gd")

## The id of the ability. If it is empty, the button is an empty slot.
@export var ability := "":
	set(value):
		ability = value
		_find_ability()
## An input action that presses the button while it is visible. Its first key is shown on it.
@export var action := &""
## The folder for the ability's [code]icon[/code] if that is a relative path, such as "ember.png".
@export_dir var icon_folder := "":
	set(value):
		icon_folder = value
		_apply_style()
## If [code]true[/code], a press uses the ability. To let the player aim first, turn this off and
## connect to [signal BaseButton.pressed].
@export var use_on_press := true
## If [code]true[/code], the reason for a refusal appears above the button for a moment.
@export var show_refusals := true

## The character that uses the ability, or [code]null[/code].
var sheet: CharacterSheet:
	set(value):
		if sheet:
			sheet.changed.disconnect(_find_ability)
		sheet = value
		if sheet:
			sheet.changed.connect(_find_ability)
		_find_ability()
## The sheets that the ability is used on, unless [member target_provider] is set.
var targets: Array = []
## A function that returns the targets at each press: an array of sheets, one sheet, or
## [code]null[/code] for none.
var target_provider: Callable
## A function that takes the ability's [code]icon[/code] and returns a [Texture2D] or
## [code]null[/code]. If it is set, the icon is not loaded from a path.
var icon_provider: Callable:
	set(value):
		icon_provider = value
		_apply_style()

var _painter := _AbilityPainter.new(self)
var _icons := _Icons.new()
var _refusal_label := _RefusalLabel.new()
var _has_ability := false
var _state := {}
var _key_name := ""


func _init() -> void:
	add_child(_refusal_label, false, INTERNAL_MODE_BACK)
	pressed.connect(_on_pressed)
	_PadAccept.enable(self)
	_apply_style()


# These are notifications, because a subclass would replace `_ready` and `_process`.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			set_process_internal(not Engine.is_editor_hint())
			_refresh()
		NOTIFICATION_INTERNAL_PROCESS when is_visible_in_tree():
			_refresh()
		NOTIFICATION_VISIBILITY_CHANGED, NOTIFICATION_PAUSED:
			_refresh()
		NOTIFICATION_THEME_CHANGED, NOTIFICATION_TRANSLATION_CHANGED:
			_apply_style()


func _unhandled_input(event: InputEvent) -> void:
	if disabled or sheet == null or not is_visible_in_tree() or not InputMap.has_action(action):
		return
	# A held trigger sends an event for each small move.
	var is_repeat := event is InputEventJoypadMotion and not Input.is_action_just_pressed(action)
	if event.is_action_pressed(action) and not is_repeat:
		get_viewport().set_input_as_handled()
		pressed.emit()


func _draw() -> void:
	var state := _state if _state else {"name": ability.capitalize()}
	_painter.paint(state, _icons.find(_state.icon) if _state else null, _key_name)


func _get_minimum_size() -> Vector2:
	return Vector2.ONE * _painter.items.constants.icon_size


func _get_tooltip(_at_position: Vector2) -> String:
	return tooltip_text if tooltip_text or not _has_ability else ability


func _make_custom_tooltip(_for_text: String) -> Object:
	return _LiveTooltip.new(describe, _painter.items) if _has_ability and not tooltip_text else null


func _get_property_list() -> Array[Dictionary]:
	return _ThemeItems.override_properties(self, _AbilityPainter.THEME)


## Uses the ability on its targets, as a press does, and emits [signal used] or [signal refused].
func use() -> bool:
	if sheet == null or ability.is_empty():
		return false
	var reason := sheet.why_not_use(ability)
	if reason.get("code") == "mistake":
		push_error("AbilityButton: " + reason.text)
	if reason:
		if show_refusals:
			_refusal_label.flash(explain(reason), _painter.items)
		refused.emit(reason)
		return false
	var chosen: Variant = target_provider.call() if target_provider.is_valid() else targets
	if chosen is not Array:
		chosen = [] if chosen == null else [chosen]
	if not sheet.use(ability, chosen):
		return false
	_refusal_label.hide()
	used.emit()
	return true


## Returns all that the button shows: [method CharacterSheet.ability_info], with the keys
## [code]refusal[/code] and [code]cast_progress[/code] (from 0 to 1, or −1 if it is not being cast).
## It is empty if there is no sheet, or the sheet has no such ability.
func get_state() -> Dictionary:
	if not _has_ability:
		return {}
	var state := sheet.ability_info(ability)
	if state.is_empty():
		return {}
	var cast := sheet.activity()
	var is_cast: bool = cast.get("ability") == ability and not cast.is_recovering
	state["cast_progress"] = 1.0 - cast.left / cast.duration if is_cast else -1.0
	state["refusal"] = sheet.why_not_use(ability)
	return state


## Returns the translated text of the tooltip.
func describe() -> String:
	var state := get_state()
	return _AbilityTexts.describe(state, explain(state.refusal), self) if state else ""


## Turns a reason from [signal refused] into translated text.
func explain(reason: Dictionary) -> String:
	return _AbilityTexts.explain(reason, sheet, self)


func _on_pressed() -> void:
	if use_on_press:
		use()


# The sheet may get its data later, or lose the ability in a patch.
func _find_ability() -> void:
	_has_ability = sheet != null and ability in sheet.ability_ids()
	_refresh()
	queue_redraw()


func _refresh() -> void:
	var state := get_state()
	var key_name := _AbilityTexts.key_name(action, shortcut)
	if state != _state or key_name != _key_name:
		_state = state
		_key_name = key_name
		queue_redraw()


func _apply_style() -> void:
	_painter.items = _ThemeItems.new(self, _AbilityPainter.THEME)
	_icons.set_source(icon_folder, icon_provider)
	update_minimum_size()
	queue_redraw()
