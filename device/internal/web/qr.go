package web

import (
	"fmt"
	"image"
	"image/color"
	"net/http"
	"net/netip"
	"net/url"

	"github.com/boombuler/barcode/qr"
)

// quietZone is the margin that a scanner needs, in modules.
const quietZone = 4

func (s server) getQR(w http.ResponseWriter, r *http.Request) { s.replyQR(w, r, s.invitationURL(r)) }

func (s server) getHotspotQR(w http.ResponseWriter, r *http.Request) {
	s.replyQR(w, r, s.WiFi.Status().Hotspot.QR())
}

func (s server) replyQR(w http.ResponseWriter, r *http.Request, text string) {
	code, err := qr.Encode(text, qr.M, qr.Unicode)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	s.send(w, http.StatusOK, "image/svg+xml", drawQR(code))
}

// invitationURL names the box as this phone reached it, unless no other could.
func (s server) invitationURL(r *http.Request) string {
	link := url.URL{Scheme: "http", Host: r.Host, Path: pairPath, RawQuery: url.Values{codeField.Name: {s.Phones.Invitation()}}.Encode()}
	ip, _ := netip.ParseAddr(hostName(r))
	if hostName(r) == "localhost" || ip.IsLoopback() || ip.IsUnspecified() {
		if address := s.Phones.Address(); address.IsValid() {
			link.Host = address.String()
		}
	}
	return link.String()
}

// drawQR draws black on white in any theme, since not every scanner reads the reverse.
func drawQR(code image.Image) []byte {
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
	return append(svg, `"/></svg>`...)
}
