package alacarte

import "souschef/hw"

// glyphs has the spoon.
var glyphs = hw.Font{'⚲': {0b01110, 0b11111, 0b11111, 0b01110, 0b00100, 0b00100, 0b00100, 0}}
