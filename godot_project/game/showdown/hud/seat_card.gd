class_name SeatCard
extends Panel
## One player's panel at the top of the HUD, with their crest, name, points, health and fuse.

const OUT := Color(0.55, 0.52, 0.62)
## The fuse bar appears when less than this fraction is left. The fuse burns for a moment at every
## turn, and that should not show.
const SHOWN_FUSE := 0.88

var _seat: Seat

@onready var _health: TrailingBar = %Health
@onready var _fuse: ProgressBar = %Fuse


func watch(runner: Runner, points: int) -> void:
	_seat = runner.seat
	(%Crest as Crest).costume = _seat.costume
	(%Name as Label).self_modulate = _seat.costume.color
	show_name()
	show_points(points)
	_health.fill(runner.health, runner.health)
	runner.health_changed.connect(_health.fill.bind(runner.health))
	runner.fuse_changed.connect(_on_fuse_changed)
	runner.exited.connect(_show_exit.bind(runner).unbind(1))
	runner.exit_corrected.connect(_show_exit.bind(runner))


func show_name() -> void:
	(%Name as Label).text = _seat.display_name()


func show_points(points: int) -> void:
	(%Points as Label).text = str(points)


func _on_fuse_changed(share: float) -> void:
	_fuse.value = share
	_fuse.visible = share < SHOWN_FUSE


func _show_exit(runner: Runner) -> void:
	(%Star as Control).visible = runner.exit == Runner.Exit.FINISH
	(%Skull as Control).visible = runner.is_out()
	(%Crest as Crest).visible = runner.is_in_round()
	_health.fill(0 if runner.is_out() else runner.health, _health.max_value)
	modulate = OUT if runner.is_out() else Color.WHITE
