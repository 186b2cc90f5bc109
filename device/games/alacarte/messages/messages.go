// Package messages holds the translated messages of A la carte.
package messages

import "embed"

// Files has a folder for each language.
//
//go:embed */*.toml
var Files embed.FS
