package table

import "time"

// toldDate is the true date at a moment of the box's monotonic clock.
type toldDate struct{ date, at time.Time }

// clockError is how far ahead of the true date a box's own may be, since that can
// be off by a time zone. One with no network is otherwise only ever behind.
const clockError = 24 * time.Hour

// SetDate tells the date by a phone, since a box with no network does not know it.
// Games that begin later are labelled by it. A clock that is wrong has nearly always
// stopped or been reset, so the latest date counts, and none from before the box's own.
func (t *Table) SetDate(date time.Time) {
	now := time.Now()
	for !date.Before(now.Add(-clockError)) {
		told := t.told.Load()
		if told != nil && !date.After(told.date.Add(now.Sub(told.at)+time.Minute)) || t.told.CompareAndSwap(told, &toldDate{date, now}) {
			return
		}
	}
}

func (t *Table) date(now time.Time) time.Time {
	if told := t.told.Load(); told != nil {
		return told.date.Add(now.Sub(told.at))
	}
	return now
}
