package page

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"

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

// seatOf gives the seat that a phone has taken in a game, or 0.
func seatOf(r *http.Request, gameID string) int {
	return seatIn(cookieOf(r, seatCookie, seatValue), gameID)
}

func seatIn(cookie, gameID string) int {
	id, digit, _ := strings.Cut(cookie, ".")
	if seat, err := strconv.Atoi(digit); err == nil && id == gameID {
		return seat
	}
	return 0
}

// cookieOf gives "" for a cookie that is not of its form.
func cookieOf(r *http.Request, name string, form *regexp.Regexp) string {
	if cookie, err := r.Cookie(name); err == nil && form.MatchString(cookie.Value) {
		return cookie.Value
	}
	return ""
}

// A sender is the cookies that a phone had when it sent a move. The keys, the API
// and all that came before a restart are the zero sender.
type sender struct{ phone, seat string }

const senderPrefix = "phone "

func senderOf(r *http.Request) sender {
	return sender{cookieOf(r, phoneCookie, phoneName), cookieOf(r, seatCookie, seatValue)}
}

// String gives the sender as the table keeps it.
func (s sender) String() string {
	if s.phone == "" {
		return ""
	}
	return senderPrefix + s.phone + " " + s.seat
}

func parseSender(kept string) sender {
	rest, isPhone := strings.CutPrefix(kept, senderPrefix)
	if !isPhone {
		return sender{}
	}
	phone, seat, _ := strings.Cut(rest, " ")
	return sender{phone, seat}
}

// playerOf gives the name of the player whose phone a sender was, or "".
func playerOf(scene *ui.Scene, from sender) string {
	if seat := seatIn(from.seat, scene.Snapshot.ID); seat > 0 && seat <= len(scene.Snapshot.Players) {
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
