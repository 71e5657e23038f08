class_name Allowance
extends RefCounted
## How many more messages a sender may send: so many a second, saved up to a limit.

var _per_second: float
var _most: float
var _left: float


func _init(per_second: float, most: float) -> void:
	_per_second = per_second
	_most = most
	_left = most


func refill(seconds: float) -> void:
	_left = minf(_left + _per_second * seconds, _most)


## False if there is none left.
func spend() -> bool:
	if _left < 1.0:
		return false
	_left -= 1.0
	return true
