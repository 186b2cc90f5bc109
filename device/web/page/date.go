package page

import (
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"souschef/device/history"
	"souschef/device/web/page/ui"
)

// setDateFromPhone passes on a paired phone's date. Phones are told apart by their
// addresses, so that two browsers on one phone do not confirm each other.
func (s *Site) setDateFromPhone(r *http.Request) {
	now, nowErr := strconv.ParseInt(r.URL.Query().Get("now"), 10, 44)
	minutesWest, zoneErr := strconv.ParseInt(r.URL.Query().Get("zone"), 10, 11)
	phone, _, addressErr := net.SplitHostPort(r.RemoteAddr)
	if s.options.Paired && nowErr == nil && zoneErr == nil && addressErr == nil && now > 0 {
		s.options.App.Dates.SetByPhone(phone, time.UnixMilli(now).In(time.FixedZone("", -60*int(minutesWest))))
	}
}

// yearOf returns the year that a view is narrowed to. An invalid value means every year, which is 0.
func yearOf(query url.Values) int {
	year, err := strconv.ParseUint(query.Get("year"), 10, 14)
	if err != nil {
		return 0
	}
	return int(year)
}

// yearOptions lists the years that have games, and the chosen one.
func (s *Site) yearOptions(shown []history.Game, chosen int) []ui.Option {
	years := s.options.History.Years(shown)
	if chosen != 0 && !slices.Contains(years, chosen) {
		years = append(years, chosen)
	}
	options := make([]ui.Option, len(years))
	for i, year := range years {
		options[i] = ui.Option{Value: strconv.Itoa(year), Label: strconv.Itoa(year), Chosen: year == chosen}
	}
	return options
}
