class_name StandingsCard
extends PanelContainer
## The card under a player on the standings screen. It shows the name, crest and number, and the
## points and place once any minigame has been scored.

const MEDALS := preload("res://game/assets/showdown/ceremony/medals.png")


## Translated, such as "16 points".
static func points_text(points: int) -> String:
	if points == 1:
		return TranslationServer.tr("1 point")
	return TranslationServer.tr("%d points") % points


func present(seat: Seat) -> void:
	(%Name as Label).text = seat.display_name()
	(%Name as Label).add_theme_color_override(&"font_color", seat.costume.color.lightened(0.2))
	(%Crest as Crest).costume = seat.costume
	(%Number as Label).text = tr("No. %d") % seat.costume.number
	(%Score as Label).text = tr("Bot") if seat.is_bot else tr("Player")


## `place` is from 0.
func show_standing(place: int, points: int) -> void:
	var medal := AtlasTexture.new()
	var side := MEDALS.get_height()
	medal.atlas = MEDALS
	medal.region = Rect2(place * side, 0, side, side)
	(%Medal as TextureRect).texture = medal
	(%Score as Label).text = points_text(points)
