package page

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"souschef/device/table"
	"souschef/device/web/page/ui"
)

// seat.js sets both cookies. They only say who is who among paired phones, and grant nothing.
const (
	// phoneCookie is a random name that a phone gives itself.
	phoneCookie = "phone"
	// seatCookie is GAMEID.SEAT, where seat 0 is a screen that is nobody's own.
	seatCookie = "seat"
)

var (
	phoneName = regexp.MustCompile(`^[0-9a-z]{1,32}$`)
	seatValue = regexp.MustCompile(`^[^.]{1,64}\.[0-9]$`)
)

// cookieOf gives "" for a cookie that is not of its form.
func cookieOf(r *http.Request, name string, form *regexp.Regexp) string {
	if cookie, err := r.Cookie(name); err == nil && form.MatchString(cookie.Value) {
		return cookie.Value
	}
	return ""
}

// senderOf returns the phone that sent a request, with the seat that it has taken in a game.
func senderOf(r *http.Request, gameID string) table.Sender {
	sender := table.Sender{Phone: cookieOf(r, phoneCookie, phoneName)}
	if id, digit, _ := strings.Cut(cookieOf(r, seatCookie, seatValue), "."); id == gameID {
		sender.Seat, _ = strconv.Atoi(digit) // Without a cookie it is 0.
	}
	return sender
}

// playerOf gives the name of the player whose phone a sender was, or "".
func playerOf(scene *ui.Scene, from table.Sender) string {
	if seat := from.Seat; seat > 0 && seat <= len(scene.Snapshot.Players) {
		return scene.Snapshot.Players[seat-1]
	}
	return ""
}

// seating is the question which seat a phone is.
type seating struct {
	Game  string
	Seats []ui.Option
	// Early is set until the first move.
	Early bool
}

func newSeating(scene *ui.Scene) seating {
	return seating{Game: scene.Snapshot.ID, Seats: scene.Seats(), Early: scene.Snapshot.Undo == nil}
}
