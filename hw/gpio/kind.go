package gpio

import "souschef/hw/keypress"

// Kind is the kind of an [Input].
type Kind = keypress.Kind

// The kinds of input, which package keypress describes.
const (
	Repeating = keypress.Repeating
	Holdable  = keypress.Holdable
	Switch    = keypress.Switch
)
