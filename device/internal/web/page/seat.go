package page

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"souschef/device/internal/table/newgame"
	"souschef/game"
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
	seatValue = regexp.MustCompile(`^(.{1,64})\.([0-9])$`)
)

// seatOf gives the seat that a phone has taken in a game, or 0.
func seatOf(r *http.Request, gameID string) int {
	if id, seat := seatCookieOf(r); id == gameID {
		return seat
	}
	return 0
}

func seatCookieOf(r *http.Request) (gameID string, seat int) {
	if cookie, err := r.Cookie(seatCookie); err == nil {
		if parts := seatValue.FindStringSubmatch(cookie.Value); parts != nil {
			seat, _ = strconv.Atoi(parts[2]) // It is a digit.
			return parts[1], seat
		}
	}
	return "", 0
}

// A sender is a phone and the seat that it had when it sent a move. The keys,
// the API and all that came before a restart are the zero sender.
type sender struct {
	phone string
	seat  int
}

const senderPrefix = "phone "

func senderOf(r *http.Request) sender {
	cookie, err := r.Cookie(phoneCookie)
	if err != nil || !phoneName.MatchString(cookie.Value) {
		return sender{}
	}
	_, seat := seatCookieOf(r)
	return sender{cookie.Value, seat}
}

// String gives the sender as the table keeps it.
func (s sender) String() string {
	if s.phone == "" {
		return ""
	}
	return senderPrefix + s.phone + " " + strconv.Itoa(s.seat)
}

func parseSender(kept string) sender {
	rest, isPhone := strings.CutPrefix(kept, senderPrefix)
	if !isPhone {
		return sender{}
	}
	phone, digit, _ := strings.Cut(rest, " ")
	seat, _ := strconv.Atoi(digit) // String wrote it.
	return sender{phone, seat}
}

// seating is the question which seat a phone is.
type seating struct {
	Game  string
	Seats []Option
	// Early is set until the first move.
	Early bool
}

func (s *Scene) seating() seating {
	return seating{Game: s.Snapshot.ID, Seats: s.Seats(), Early: s.Snapshot.Undo == nil}
}

// Seats gives each player's seat and name.
func (s *Scene) Seats() []Option {
	var seats []Option
	for i, name := range game.Items[string](s.Snapshot.Setup, newgame.Players) {
		seats = append(seats, Option{Value: strconv.Itoa(i + 1), Label: name})
	}
	return seats
}

// Whose gives what the template "whose" draws: a choice of player, which starts
// at the phone's own seat. Each form within data-for-player sends it as "player".
func (s *Scene) Whose(label string) Input { return Input{Label: label, Options: s.Seats()} }
