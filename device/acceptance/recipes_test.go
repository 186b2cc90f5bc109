package acceptance

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/testkit/disktest"
	"souschef/game/alacarte"
)

const (
	soupBook = "name,colour,points,heat\nSoup,red,2,2-4\nSoup,red,2,2-4\n"
	oldSoup  = "t.old.name=Soup&t.old.colour=red&n.old.points=2&N.old.heat=2,4"
	newTile  = "t.dish.colour=green&n.dish.points=1&N.dish.heat=1,3"
	newPick  = "t.move=pick&n.player=1&" + newTile
)

func (r *rig) beginAlacarte(book string) {
	r.t.Helper()
	r.must(http.MethodPost, "/page/recipes/import", book)
	r.must(http.MethodPost, "/api/v1/games", `{"game":"alacarte","players":["Green","Red"]}`)
}

func TestARetriedChangeToTheBookIsMadeOnceWheneverThePowerWasCut(t *testing.T) {
	t.Parallel()
	for name, tt := range map[string]struct{ action, kind, body string }{
		"pick":    {"recipes/pick", formType, newPick},
		"add":     {"recipes", formType, newTile},
		"correct": {"recipes", formType, oldSoup + "&" + newTile},
		"delete":  {"recipes", formType, oldSoup},
		"import":  {"recipes/import", "text/csv", "colour,points,heat\nblue,1,1"},
	} {
		send := func(r *rig) string {
			r.must(http.MethodPost, "/page/"+tt.action, tt.body, "Content-Type", tt.kind, "Idempotency-Key", "phone-1")
			return r.toJSON(r.recipes().Tiles()) + r.toJSON(r.Table.Snapshot().View)
		}
		t.Run(name, func(t *testing.T) {
			var want string
			cuts := map[string]*disktest.FS{}
			synctest.Test(t, func(t *testing.T) {
				var sending atomic.Bool
				card := disktest.New()
				card.SetSyncDelay(time.Millisecond)
				card.BeforeEachStep(t, func(_ disktest.Loss, left *disktest.FS) {
					if sending.Load() {
						cuts[fmt.Sprint(left.Files())] = left
					}
				})
				r := newRigOn(t, card)
				r.beginAlacarte(soupBook)
				sending.Store(true)
				want = send(r)
				sending.Store(false)
				tiles := r.toJSON(r.recipes().Tiles())
				r.pullPlug()
				if got := r.toJSON(r.recipes().Tiles()); got != tiles {
					t.Errorf("the answer was for %s, and a power cut left %s", tiles, got)
				}
				if got := send(r); got != want {
					t.Errorf("a retry after the answer left\n%s\nwant\n%s", got, want)
				}
			})
			for _, card := range cuts {
				synctest.Test(t, func(t *testing.T) {
					if got := send(newRigOn(t, card)); got != want {
						t.Errorf("a retry left\n%s\nwant\n%s", got, want)
					}
				})
			}
		})
	}
}

func TestARetriedImportUndoesNoLaterEdit(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.must(http.MethodPost, "/page/recipes/import", soupBook, "Idempotency-Key", "phone-1")
		r.must(http.MethodPost, "/page/recipes", oldSoup, "Content-Type", formType)
		r.pullPlug()
		said := r.must(http.MethodPost, "/page/recipes/import", soupBook, "Idempotency-Key", "phone-1")
		if len(r.recipes().Tiles()) != 1 || !strings.Contains(said, "imported then") {
			t.Errorf("it says %q, and the book is %v", said, r.recipes().Tiles())
		}
	})
}

func TestARefusedPickLeavesNoTile(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.beginAlacarte(soupBook)
		for _, form := range []string{newPick + "&seen=999", "t.move=pick&n.player=4&" + newTile} {
			reply := r.request(http.MethodPost, "/page/recipes/pick", form, "Content-Type", formType)
			if reply.Code < http.StatusBadRequest || len(r.recipes().Tiles()) != 2 {
				t.Errorf("%s returned %d, and the book is %v", form, reply.Code, r.recipes().Tiles())
			}
		}
	})
}

func TestAPowerCutKeepsANewTileOnlyWithItsPick(t *testing.T) {
	t.Parallel()
	cuts := map[string]*disktest.FS{}
	synctest.Test(t, func(t *testing.T) {
		var picking atomic.Bool
		card := disktest.New()
		card.SetSyncDelay(time.Millisecond)
		card.BeforeEachStep(t, func(_ disktest.Loss, left *disktest.FS) {
			if picking.Load() {
				cuts[fmt.Sprint(left.Files())] = left
			}
		})
		r := newRigOn(t, card)
		r.beginAlacarte(soupBook)
		picking.Store(true)
		r.must(http.MethodPost, "/page/recipes/pick", newPick, "Content-Type", formType)
		r.must(http.MethodPost, "/api/v1/moves", `{"move":"undo"}`)
		picking.Store(false)
	})
	for _, card := range cuts {
		synctest.Test(t, func(t *testing.T) {
			r := newRigOn(t, card)
			v, _ := r.Table.Snapshot().View.(alacarte.View)
			if tiles := r.recipes().Tiles(); len(tiles) != 2+len(v.Used()) {
				t.Errorf("the game uses %v, and the book is %v", v.Used(), tiles)
			}
		})
	}
}

func TestANewTileStaysInTheBookWhileItsPickStands(t *testing.T) {
	t.Parallel()
	const blue = `"dish":{"colour":"blue","points":1,"heat":[1,3]}`
	const soup = `"dish":{"name":"Soup","colour":"red","points":2,"heat":[2,4]}`
	for name, tt := range map[string]struct{ moves, want string }{
		"undone":              {`{"move":"undo"}`, "red red"},
		"redone":              {`{"move":"undo"} {"move":"redo"}`, "red red green"},
		"struck":              {`{"move":"strike","entry":1}`, "red red"},
		"amended":             {`{"move":"amend","entry":1,"to":{"move":"pick","player":1,"new":true,` + blue + `}}`, "red red blue"},
		"corrected":           {`{"move":"fix","player":1,` + blue + `}`, "red red blue"},
		"in the book already": {`{"move":"fix","player":1,` + soup + `} {"move":"undo"} {"move":"undo"}`, "red red"},
		"score only":          {`{"move":"log","to":"score"}`, "red red green"},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t)
			r.beginAlacarte(soupBook)
			r.must(http.MethodPost, "/page/recipes/pick", newPick, "Content-Type", formType)
			r.pullPlug()
			r.post(strings.Fields(tt.moves)...)
			r.post(`{"game":"alacarte","players":["Ann","Bo"]}`)
			var colours []string
			for _, tile := range r.recipes().Tiles() {
				colours = append(colours, tile.Colour)
			}
			if got := strings.Join(colours, " "); got != tt.want {
				t.Errorf("%s: the book has %s, want %s", name, got, tt.want)
			}
		})
	}
}

func TestAPickSucceedsEvenIfTheBookIsFull(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.beginAlacarte("colour,points,heat\n" + strings.Repeat("red,1,1\n", 1000))
		said := r.must(http.MethodPost, "/page/recipes/pick", newPick, "Content-Type", formType, "Idempotency-Key", "phone-1")
		if !strings.Contains(said, "picked, but not added") || !strings.Contains(said, "1000 tiles") {
			t.Errorf("it says %q", said)
		}
	})
}

func TestARestoreReportsRecipesInTheGamesWords(t *testing.T) {
	t.Parallel()
	const heading = "name,colour,points,heat\n"
	for _, test := range []struct{ ours, want string }{
		{"Stew,blue,1,1\n", "Added 1 recipe."},
		{"Soup,red,9,1\n", "Passed over 1 recipe that the box has in another version."},
		{strings.Repeat(",blue,1,1\n", 1000), "the backup's recipes would take the book past its limit of 1000 tiles"},
	} {
		synctest.Test(t, func(t *testing.T) {
			from, to := newRig(t), newRig(t)
			var file bytes.Buffer
			_, fromErr := from.recipes().Import(strings.NewReader(heading + "Soup,red,2,1\n"))
			_, toErr := to.recipes().Import(strings.NewReader(heading + test.ours))
			_, err := from.Backups.Write(t.Context(), &file)
			if err := errors.Join(fromErr, toErr, err); err != nil {
				t.Fatal(err)
			}
			report, err := to.Backups.Upload(t.Context(), &file)
			said := report.Text(messages.English())
			if err != nil {
				said = messages.English().Error(err)
			}
			if !strings.Contains(said, test.want) {
				t.Errorf("the restore says %q, want %q", said, test.want)
			}
		})
	}
}
