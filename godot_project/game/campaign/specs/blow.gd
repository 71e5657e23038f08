class_name Blow
extends RefCounted
## One swing or shot of a weapon, read from `data/characters/weapons.json`. A "factor" multiplies
## the number in the brother's `WeaponSpec`, so the brothers differ with every weapon.

## Factors. A heavy blow's damage is also multiplied by `WeaponSpec.heavy_factor`.
var windup := 1.0
var recovery := 1.0
var damage := 1.0
## The end of the names of its two animations, such as "_2" for `sword_windup_2`.
var pose := ""
var sound := &""
## The pixels by which it shakes the screen.
var shake := 0.0
## The pixels that it moves the hero forward on the floor. A blade cuts all along the way.
var step := 0.0
## Further tags of its hit.
var tags := []

## The factor of a blade's reach, and the effect that shows it.
var reach := 1.0
var arc := &""
## The pixels that a blade covers behind the hero, and above his usual swing.
var behind := 0.0
var above := 0.0

## The animation of its shot. A blade has none.
var shot := &""
## The factor of the shot's speed.
var speed := 1.0
## It has one shot for each of these angles, in radians. A negative angle is upwards.
var turns := [0.0]
## The pixels by which the shot rises above the straight line to its target.
var lob := 0.0
## Properties to set on each `Projectile`, such as `pierces` or `homing`.
var flight := {}

var is_heavy := false


func _init(data: Dictionary) -> void:
	for key: String in data:
		if key not in self:
			push_error('A blow in weapons.json has the unknown key "%s".' % key)
		set(key, data[key])
