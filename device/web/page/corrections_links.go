package page

import (
	"encoding/json"
	"maps"
	"net/url"
	"strconv"
	"strings"

	"souschef/game"
)

// The parts of a correct view's address that say what is to be done.
const (
	// atEntry changes the entry of a number, or with removing removes it.
	atEntry  = "entry"
	removing = "remove"
	// beforeEntry adds a move before the entry of a number, and atEnd after the last.
	beforeEntry = "before"
	atEnd       = "end"
	// undoing takes back the correction of a number.
	undoing = "undo"
	// editing shows the forms again, with the move that was typed, and not its preview.
	editing = "edit"
	// slipAnswer holds the answer to [app.Proposal.AskSlip].
	slipAnswer = "slip"
)

// correctionLinks returns addresses of the correct view for one game.
type correctionLinks struct {
	id string
	// back is where to return afterwards.
	back string
}

func (l correctionLinks) query(namesAndValues ...string) url.Values {
	query := url.Values{"id": {l.id}, "back": {l.back}}
	for i := 0; i < len(namesAndValues); i += 2 {
		query.Set(namesAndValues[i], namesAndValues[i+1])
	}
	return query
}

func (l correctionLinks) to(namesAndValues ...string) string {
	return "/" + correctView + "?" + l.query(namesAndValues...).Encode()
}

func (l correctionLinks) entry(number int) string { return l.to(atEntry, strconv.Itoa(number)) }

// preview leads straight to the preview of an edit.
func (l correctionLinks) preview(move game.Object) string {
	settled := func(o game.Object) string {
		encoded, _ := json.Marshal(o) // An Object holds only what JSON can.
		return string(encoded)
	}
	switch {
	case move.Name() == game.Insert:
		return l.to(beforeEntry, strconv.Itoa(move.Int("before")), "settled", settled(move.Group("add")))
	case move.Name() == game.Amend:
		return l.to(atEntry, strconv.Itoa(move.Int("entry")), "settled", settled(move.Group("to")))
	}
	return l.to(atEntry, strconv.Itoa(move.Int("entry")), removing, "")
}

// withQuery returns the address of the correct view with one parameter of a query set.
func withQuery(query url.Values, name, value string) string {
	query = maps.Clone(query)
	query.Set(name, value)
	return "/" + correctView + "?" + query.Encode()
}

// ownAddress returns an address if it is one of this page's, and otherwise the fallback.
func ownAddress(address, fallback string) string {
	parsed, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(address, "/") || strings.ContainsAny(parsed.Path[min(1, len(parsed.Path)):], `/\`) || strings.HasPrefix(address, "//") {
		return fallback
	}
	return address
}
