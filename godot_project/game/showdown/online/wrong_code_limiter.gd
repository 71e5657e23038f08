class_name WrongCodeLimiter
extends RefCounted
## Limits the wrong join codes that each network may try. There is no limit for all networks
## together, because one attacker could use it up and keep the real guests out.

const FREE_TRIES := 5
const SECONDS_PER_TRY := 30.0
## With more networks than this, the one whose last wrong code is oldest is forgotten, to limit
## memory.
const MAX_NETWORKS := 4096

## The time at which each network has all its tries back. The one that guessed last is at the end.
var _recovered_at: Dictionary[String, float] = {}
var _now := 0.0


func pass_time(seconds: float) -> void:
	_now += seconds


func may_try(network: String) -> bool:
	return _recovered_at.get(network, _now) - _now <= (FREE_TRIES - 1) * SECONDS_PER_TRY


func count_wrong_try(network: String) -> void:
	var recovered_at := maxf(_recovered_at.get(network, _now), _now) + SECONDS_PER_TRY
	_recovered_at.erase(network)
	_recovered_at[network] = recovered_at
	if _recovered_at.size() > MAX_NETWORKS:
		_recovered_at.erase(_recovered_at.keys()[0])
