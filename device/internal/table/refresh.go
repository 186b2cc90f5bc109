package table

import "time"

// Refresh publishes the table again as it is, so that screens are drawn afresh.
func (t *Table) Refresh() {
	select {
	case t.requests <- func(time.Time) { t.publish() }:
	case <-t.stopped:
	}
}
