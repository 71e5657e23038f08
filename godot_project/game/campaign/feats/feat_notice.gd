class_name FeatNotice
extends Notice
## Announces feats during play, one after another.

const SECONDS := 4.0
## The next one waits this much longer, while the last fades.
const GAP_SECONDS := 0.7

var _waiting: Array[Callable] = []
var _seconds_left := 0.0


func _physics_process(delta: float) -> void:
	_seconds_left -= delta
	if _seconds_left <= 0.0 and not _waiting.is_empty():
		_waiting.pop_front().call()


func announce(feat: Dictionary, reward: String) -> void:
	_waiting.append(_show.bind(feat, reward))


func _show(feat: Dictionary, reward: String) -> void:
	_seconds_left = SECONDS + GAP_SECONDS
	(%Icon as TextureRect).texture = Icons.named(feat["icon"])
	(%Name as Label).text = tr("Feat: %s") % tr(feat["name"])
	(%Reward as Label).text = reward
	show_for(SECONDS)
	Sounds.cue(self, &"feat")
