package rush

import _ "embed" // for the script

//go:embed page/script.js
var script string

// Script implements [ui.Scripted].
func (pages) Script() string { return script }
