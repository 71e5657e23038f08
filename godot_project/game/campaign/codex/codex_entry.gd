class_name CodexEntry
extends RefCounted
## One thing in the codex. Its texts are English phrases, or are already translated.

const UNKNOWN := "???"

var title := UNKNOWN
## A few words on what kind of thing it is.
var note := ""
var note_color := Color("7383a3")
var description := ""
## What it gives, or what it waits for.
var footer := ""
var icon: Texture2D
## A foe's whole sprite.
var foe: FoeKind
## If this is false, its pictures are silhouettes.
var is_known := false
var is_locked := false
## The progress of a feat, and its goal. The goal is 0 if there is nothing to count.
var progress := Vector2i.ZERO
## What a press on it replays: a part of the story, or "lessons". It may be empty.
var replay := ""
