package acceptance

import (
	"fmt"
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"souschef/device/store/settings"
	"souschef/device/testkit/disktest"
	"souschef/device/text"
)

var badCards = map[string]func(*disktest.FS) (mend func()){
	"full":      func(card *disktest.FS) func() { card.SetFull(true); return func() {} },
	"read-only": func(card *disktest.FS) func() { card.SetReadOnly(true); return func() {} },
	"stalled":   (*disktest.FS).Stall,
}

// warnings are the messages that say that a change is not on the SD card.
var warnings = []string{"disk.not-saved", "disk.failed", "refusal.history-not-saving"}

// A keyAction is a way through the menu whose last key changes what the box remembers.
type keyAction struct {
	labels, keys []string
	// screen and facts are what it leads to on a sound SD card.
	screen []string
	facts  map[string]string
}

func TestEveryChangeAtTheKeysIsConfirmedOnlyOnceItIsSaved(t *testing.T) {
	t.Parallel()
	c := crawler{t: t, seen: map[string]bool{}}
	// Play never waits for the SD card, so it claims nothing, and has only the warning
	// that is on every screen. Whatever else the crawl finds must be confirmed truly.
	play, status := []string{"New game"}, ""
	synctest.Test(t, func(t *testing.T) {
		r := newStockedRig(t)
		for _, offer := range r.Table.Snapshot().Offers() {
			play = append(play, messages.English().LCD().In("rush").Offer(offer))
		}
		status, c.card = screenName(r.rows()), r.card.Reboot(t, disktest.Drop)
	})
	c.visit(keyAction{}, []string{status})

	var found []string
	for _, action := range c.actions {
		name := strings.Join(action.labels, " > ")
		found = append(found, name)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if slices.Contains(play, action.labels[0]) {
				c.before(t, action, func(r *rig, last string) { r.wantPlayWarned(last) })
				return
			}
			c.before(t, action, func(r *rig, last string) {
				if !r.wantTruth(last, action, slowCard) {
					r.t.Errorf("a sound SD card gave %q", r.rows())
				}
			})
			for fault, spoil := range badCards {
				t.Run(fault, func(t *testing.T) {
					c.before(t, action, func(r *rig, last string) { r.wantTruth(last, action, spoil) })
				})
			}
		})
	}
	// These show that the crawl reaches into every corner.
	for _, known := range []string{"Resume it", "Delete it", "Players", "New tile", "Correct it", "Forget all", "Key clicks", "Text", "Play", "Latest moves", "Its moves > Change", "Date", "Note", "Undo the last"} {
		if !slices.ContainsFunc(found, func(name string) bool { return strings.Contains(name, known) }) {
			t.Errorf("the crawl missed %q, and found\n%s", known, strings.Join(found, "\n"))
		}
	}
}

// wantTruth presses an action's last key, and waits for the LCD to warn or to confirm.
// At a confirmation it cuts the power at once. It reports whether there was one.
func (r *rig) wantTruth(last string, action keyAction, spoil func(*disktest.FS) (mend func())) (confirmed bool) {
	mend := spoil(r.card)
	defer mend()
	r.tap(last)
	for began := time.Now(); !slices.Equal(r.rows(), action.screen); sleep(50 * time.Millisecond) {
		waited := time.Since(began) > 15*time.Second
		switch {
		case slices.ContainsFunc(warnings, r.says), waited && r.says("disk.wait"):
			return false
		case waited:
			r.t.Fatalf("the LCD neither warns nor confirms: %q", r.rows())
		}
	}
	r.card.CutPowerAfter(0)
	mend()
	if r.pullPlug(); !maps.Equal(action.facts, r.facts()) {
		r.t.Errorf("after %q and a power cut (-want +got):\n%s", action.screen, cmp.Diff(action.facts, r.facts()))
	}
	return true
}

// says reports whether the LCD starts with a message, in any language.
func (r *rig) says(id string) bool {
	row := r.LCD.Frame().Rows[0]
	return slices.ContainsFunc(messages.Languages(), func(l *text.Language) bool {
		// The ROM has a voicing mark that only looks like the message's.
		words, _, _ := strings.Cut(strings.ReplaceAll(l.Words().LCD().Say(id), "ﾞ", "¨"), "\n")
		return strings.HasPrefix(row, words)
	})
}

func slowCard(card *disktest.FS) (mend func()) {
	card.SetSyncDelay(300 * time.Millisecond)
	return func() {}
}

func (r *rig) wantPlayWarned(last string) {
	r.card.SetFull(true)
	r.tap(last)
	for range 8 { // A round is counted in, and the warning takes turns with the last row.
		if sleep(time.Second); strings.Contains(r.rows()[1], "not saving") {
			return
		}
	}
	r.t.Error("a full SD card was not told")
}

// newStockedRig has something of all that the keys can change.
func newStockedRig(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, withPairing(""))
	if _, err := r.recipes().Import(strings.NewReader("colour,points,heat\nRed,1,1-3")); err != nil {
		t.Fatal(err)
	}
	if _, _, err := r.Phones.Pair(netip.Addr{}, r.Phones.Invitation()); err != nil {
		t.Fatal(err)
	}
	for _, sent := range []string{
		`{"game":"alacarte","players":["Green","Grey"],"log":"score"}`, `{"move":"coffee","player":1,"cup":"point"}`,
		`{"move":"amend","entry":1,"to":{"move":"coffee","player":2,"cup":"point"}}`,
		`{"game":"rush","players":["Red"]}`,
	} {
		r.post(sent)
		synctest.Wait()
	}
	return r
}

// facts are the portrait, and the rest of what the keys can change.
func (r *rig) facts() map[string]string {
	synctest.Wait()
	facts := r.portrait()
	facts["phones"], facts["language"] = fmt.Sprint(r.Phones.Count()), r.Settings.Language()
	return facts
}

// crawler tries every item of every menu, each on a fresh copy of one SD card.
type crawler struct {
	t       *testing.T
	card    *disktest.FS
	seen    map[string]bool
	actions []keyAction
}

// before brings a box to just before an action's last key.
func (c *crawler) before(t *testing.T, action keyAction, test func(r *rig, last string)) {
	synctest.Test(t, func(t *testing.T) {
		r := newRigOn(t, c.card.Reboot(t, disktest.Drop), withPairing(""))
		r.run("menu")
		last := ""
		for _, key := range action.keys {
			if last != "" {
				r.run("press " + last)
			}
			last = key
		}
		test(r, last)
	})
}

// visit goes on from a screen, unless it is one of those that led there.
func (c *crawler) visit(way keyAction, above []string) {
	const deepest = 40
	var next []keyAction
	c.before(c.t, way, func(r *rig, last string) {
		stored := r.card.Files()
		if last != "" {
			r.run("press " + last)
		}
		if way.screen = r.rows(); !maps.Equal(stored, r.card.Files()) {
			way.facts = r.facts()
			c.actions = append(c.actions, way)
			return
		}
		screen := screenName(way.screen)
		if len(above) > deepest {
			r.t.Fatalf("%q leads on for ever: %q", way.labels, above)
		}
		// Forms that two items share are walked for each.
		place := fmt.Sprint(way.labels[:min(len(way.labels), 2)], screen)
		if !c.seen[place] && !slices.Contains(above, screen) {
			c.seen[place], above, next = true, append(slices.Clip(above), screen), r.waysOn(way)
		}
	})
	for _, way := range next {
		c.visit(way, above)
	}
}

var figures = regexp.MustCompile(`[\d/ ]`)

// screenName leaves out what differs between two visits: figures, and a menu's item.
func screenName(rows []string) string {
	if rows[1][0] == '>' {
		rows = rows[:1]
	}
	return figures.ReplaceAllString(strings.Join(rows, ""), "")
}

// waysOn gives a way through each item of a menu, or one that changes a field's value.
func (r *rig) waysOn(way keyAction) (ways []keyAction) {
	switch row := way.screen[1]; {
	case strings.Contains(row, "[✓]") && row[0] != '>':
		return []keyAction{{labels: way.labels, keys: slices.Concat(way.keys, []string{"plus", "ok", "ok"})}}
	case strings.HasSuffix(row, "(1)"):
		return []keyAction{{labels: way.labels, keys: slices.Concat(way.keys, []string{"ok"})}}
	case row[0] != '>':
		return []keyAction{{labels: way.labels, keys: slices.Concat(way.keys, []string{"plus", "ok"})}}
	}
	for keys, rows := way.keys, way.screen; len(ways) == 0 || !slices.Equal(rows, way.screen); rows = r.rows() {
		label := strings.Join(strings.Fields(rows[1][1:]), " ")
		if slices.ContainsFunc(ways, func(other keyAction) bool { return other.labels[len(way.labels)] == label }) {
			label += fmt.Sprint(" ", len(ways)+1)
		}
		ways = append(ways, keyAction{labels: slices.Concat(way.labels, []string{label}), keys: slices.Concat(keys, []string{"ok"})})
		keys = slices.Concat(keys, []string{"plus"})
		r.run("press plus")
	}
	// All the items of these menus end in the same question.
	if slices.ContainsFunc([]string{"mend.setup", "mend.change-to", "mend.add-what"}, r.says) {
		return ways[:1]
	}
	return slices.DeleteFunc(ways, func(w keyAction) bool { return slices.Contains(otherColours, w.labels[len(way.labels)]) })
}

// otherColours are left out of the crawl, since they take the same path as red.
// Trying every pair of glass colours would more than double its time.
var otherColours = strings.Fields("blue green yellow purple orange pink black white grey")

func TestSwitchingOffSaysWhatIsNotSaved(t *testing.T) {
	t.Parallel()
	for fault, spoil := range badCards {
		t.Run(fault, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				asked := false
				r, _ := newStallingRig(t, func() error { asked = true; return nil })
				r.run("menu", "choose Switch off")
				defer spoil(r.card)()
				r.Settings.Set(settings.Clicks, false)
				r.tap("ok")
				sleep(6 * time.Second)
				if r.wantOnLCD("Not saved. Off?", true); asked {
					t.Fatal("it did not ask first")
				}
				r.tap("ok")
				for range 3 {
					r.wantOnLCD("Not all is saved\nLED off: unplug", true)
					sleep(2 * time.Second)
				}
				if !asked {
					t.Error("it did not switch off")
				}
			})
		})
	}
}

func TestAPhoneIsCalledPairedOnlyOnceThatIsSaved(t *testing.T) {
	t.Parallel()
	for full, want := range map[bool]string{false: "Phone paired", true: "Not saved yet"} {
		withPhones(t, "", func(t *testing.T, r *rig) {
			r.run("menu", "choose Phones", "choose Show")
			r.card.SetFull(full)
			if _, _, err := r.Phones.Pair(netip.Addr{}, r.Phones.Invitation()); err != nil {
				t.Fatal(err)
			}
			r.wantOnLCD(want, true)
		})
	}
}
