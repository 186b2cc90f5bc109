package table

import "time"

// toldDate is the true date at a moment of the box's monotonic clock.
type toldDate struct{ date, at time.Time }

// SetDate tells the true date, which a box with no network does not know. Games
// that begin later are labelled by it. Only the first call counts.
func (t *Table) SetDate(now time.Time) { t.told.CompareAndSwap(nil, &toldDate{now, time.Now()}) }

func (t *Table) date(now time.Time) time.Time {
	if told := t.told.Load(); told != nil {
		return told.date.Add(now.Sub(told.at))
	}
	return now
}
