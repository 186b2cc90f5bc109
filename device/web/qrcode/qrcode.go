// Package qrcode draws QR codes.
package qrcode

import (
	"fmt"
	"image/color"

	"github.com/boombuler/barcode/qr"
)

// quietZone is the margin that a scanner needs, in modules.
const quietZone = 4

// SVG draws black on white in any theme, since not every scanner reads the reverse.
func SVG(text string) ([]byte, error) {
	code, err := qr.Encode(text, qr.M, qr.Unicode)
	if err != nil {
		return nil, err
	}
	size := code.Bounds().Dx()
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="`, size+2*quietZone)
	for y := range size {
		for x := range size {
			if code.At(x, y) == color.Black {
				svg = fmt.Appendf(svg, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	return append(svg, `"/></svg>`...), nil
}
