class_name Introduction
extends PanelContainer
## The card that says how a minigame is played.


func present(stage: Minigame) -> void:
	var tournament := stage.table.tournament
	var count := [tournament.game_index + 1, tournament.order.size()]
	(%Count as Label).text = tr("Game %d of %d") % count
	(%Title as Label).text = stage.spec.title
	(%Description as Label).text = stage.spec.description
	(%Rule as Label).visible = stage.spec.must_run
	(%Hint as Prompt).show_template(stage.spec.hint)
