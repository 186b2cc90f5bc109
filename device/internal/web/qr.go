package web

import (
	"bytes"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"

	"github.com/yeqown/go-qrcode/v2"
)

// quietZone is the margin that a scanner needs, in modules.
const quietZone = 4

func (s server) getQR(w http.ResponseWriter, r *http.Request) {
	var picture svgWriter
	code, err := qrcode.NewWith(s.invitationURL(r), qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium))
	if err == nil {
		err = code.Save(&picture)
	}
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	s.send(w, http.StatusOK, "image/svg+xml", picture.svg.Bytes())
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

// svgWriter is a [qrcode.Writer]. It draws black on white in any theme, since
// not every scanner reads the reverse.
type svgWriter struct{ svg bytes.Buffer }

func (w *svgWriter) Write(matrix qrcode.Matrix) error {
	fmt.Fprintf(&w.svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="`, matrix.Width()+2*quietZone)
	matrix.Iterate(qrcode.IterDirection_ROW, func(x, y int, module qrcode.QRValue) {
		if module.IsSet() {
			fmt.Fprintf(&w.svg, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
		}
	})
	w.svg.WriteString(`"/></svg>`)
	return nil
}

func (*svgWriter) Close() error { return nil }
