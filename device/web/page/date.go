package page

import (
	"net/http"
	"strconv"
	"time"
)

// setDateFromPhone takes the date from a paired phone, since a Pi without the internet has the wrong one.
func (s *Site) setDateFromPhone(r *http.Request) {
	now, nowErr := strconv.ParseInt(r.URL.Query().Get("now"), 10, 44)
	minutesWest, zoneErr := strconv.ParseInt(r.URL.Query().Get("zone"), 10, 11)
	if s.options.Paired && nowErr == nil && zoneErr == nil && now > 0 {
		s.options.Table.SetDate(time.UnixMilli(now).In(time.FixedZone("", -60*int(minutesWest))))
	}
}
