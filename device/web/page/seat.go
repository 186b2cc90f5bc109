package page

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"souschef/device/table"
	"souschef/device/web/page/ui"
)

// seat.js sets both cookies. They only tell paired phones apart, and grant no access.
const (
	// phoneCookie is a random ID that each phone generates for itself.
	phoneCookie = "phone"
	// seatCookie is GAMEID.SEAT, where seat 0 is a shared device.
	seatCookie = "seat"
)

var (
	phonePattern = regexp.MustCompile(`^[0-9a-z]{1,32}$`)
	seatPattern  = regexp.MustCompile(`^[^.]{1,64}\.[0-9]$`)
)

// cookieOf returns a cookie's value, or "" if it is missing or does not match the pattern.
func cookieOf(r *http.Request, name string, pattern *regexp.Regexp) string {
	if cookie, err := r.Cookie(name); err == nil && pattern.MatchString(cookie.Value) {
		return cookie.Value
	}
	return ""
}

// senderOf returns the phone that sent a request, with the seat that it has taken in a game.
func senderOf(r *http.Request, gameID string) table.Sender {
	sender := table.Sender{Phone: cookieOf(r, phoneCookie, phonePattern)}
	if id, digit, _ := strings.Cut(cookieOf(r, seatCookie, seatPattern), "."); id == gameID {
		sender.Seat, _ = strconv.Atoi(digit) // Without a cookie it is 0.
	}
	return sender
}

// playerOf returns the name of the player in a sender's seat, or "".
func playerOf(scene *ui.Scene, from table.Sender) string {
	if seat := from.Seat; seat > 0 && seat <= len(scene.Snapshot.Players) {
		return scene.Snapshot.Players[seat-1]
	}
	return ""
}

// seatPicker asks which player a phone belongs to.
type seatPicker struct {
	Game  string
	Seats []ui.Option
	// BeforeFirstMove lets the picker move to the top of the page.
	BeforeFirstMove bool
}

func newSeatPicker(scene *ui.Scene) seatPicker {
	return seatPicker{Game: scene.Snapshot.ID, Seats: scene.Seats(), BeforeFirstMove: scene.Snapshot.Undo == nil}
}
