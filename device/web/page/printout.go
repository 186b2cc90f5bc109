package page

import (
	"html/template"
	"strings"

	"souschef/device/web/page/ui"
	"souschef/device/web/qrcode"
	"souschef/device/wifi"
)

// printout is the model of the printable guide, which is meant to go with a box that is lent out.
type printout struct {
	// Hotspot is nil unless the box has its own Wi-Fi. Address is "" if no phone can join.
	Hotspot        *wifi.Hotspot
	Address        string
	JoinQR, OpenQR template.HTML
	Games          []printedGame
	Digits         [10]keyLabel
}

type printedGame struct {
	Title string
	Lines []string
}

type keyLabel struct {
	Digit int
	// Roles says what the key does in each game that uses it.
	Roles []string
}

func (s *Site) printout(scene *ui.Scene) any {
	var sheet printout
	switch {
	case s.options.WiFi != nil:
		sheet.Hotspot = new(s.options.WiFi.Status().Hotspot)
		sheet.Address, sheet.JoinQR = sheet.Hotspot.Address, s.qr(sheet.Hotspot.QR())
	case s.options.Paired:
		if address := s.options.Address(); address.IsValid() {
			sheet.Address = address.String()
		}
	}
	if sheet.Address != "" {
		sheet.OpenQR = s.qr("http://" + sheet.Address)
	}
	for i := range sheet.Digits {
		sheet.Digits[i].Digit = (i + 1) % len(sheet.Digits)
	}
	for _, name := range s.options.Table.Games().Names() {
		words := scene.Words.ForGame(name)
		if !words.Has("printed.lines") {
			continue
		}
		sheet.Games = append(sheet.Games, printedGame{words.Say("title"), strings.Split(words.Say("printed.lines"), "\n")})
		for i, role := range strings.SplitN(words.Say("printed.keys"), "\n", len(sheet.Digits)) {
			sheet.Digits[i].Roles = append(sheet.Digits[i].Roles, role)
		}
	}
	return sheet
}

// qr returns a QR code as inline SVG, so that it is there even if the page is printed at once.
func (s *Site) qr(text string) template.HTML {
	svg, err := qrcode.SVG(text)
	if err != nil {
		s.options.Log.Error("cannot draw a QR code", "error", err)
	}
	return template.HTML(svg)
}
