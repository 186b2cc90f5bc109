package rush

import "souschef/hw"

// glyphs has the hourglass.
var glyphs = hw.Font{'⧗': {0b11111, 0b10001, 0b01010, 0b00100, 0b01110, 0b11111, 0b11111, 0}}
