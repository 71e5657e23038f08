class_name BossCard
extends Notice
## The banner that shows a boss's name and title when the fight begins.

const UNFOLD_SECONDS := 0.6


func present(spec: BossSpec) -> void:
	var title: Label = %BossTitle
	var epithet: Label = %BossEpithet
	title.text = spec.title
	epithet.text = spec.epithet
	show_for(BossIntroduction.CARD_SECONDS - FADE_IN_SECONDS - FADE_OUT_SECONDS)
	var unfold := create_tween().set_parallel()
	unfold.tween_property(%Rule, ^"value", 1.0, UNFOLD_SECONDS).from(0.0)
	unfold.tween_property(title, ^"visible_ratio", 1.0, UNFOLD_SECONDS).from(0.0)
	epithet.modulate.a = 0.0
	unfold.chain().tween_property(epithet, ^"modulate:a", 1.0, 0.3)
