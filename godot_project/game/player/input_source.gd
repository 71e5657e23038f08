@abstract class_name InputSource
extends Node
## Whatever plays a hero: keys, a pad or a bot. The hero does not know which.

## Called once for each tick in which the hero moves.
@abstract func poll() -> Controls

## Forgets what was pressed before a crypt began.
@abstract func reset() -> void
