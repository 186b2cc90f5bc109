//go:build browser

package browsertest

import (
	"fmt"
	"strings"
	"testing"
)

func TestNamesAndRecipesStayText(t *testing.T) {
	const markup = `"'><img id=x src=x>{{.}}&lt;`
	k := newKitchen(t)
	p := k.newPhone("/")
	wantText := func(selector string) {
		t.Helper()
		p.see(selector, markup)
		p.seeNo("#x")
	}
	cell := `"` + strings.ReplaceAll(markup, `"`, `""`) + `"`
	k.stock(bookHeader + cell + ",red,2,2,4,1,0,0,0\n")

	k.play(fmt.Sprintf(`{"game":"alacarte","players":[%q,"Bob"]}`, markup))
	wantText("#stove-1 h2")
	p.tap("#seat-1 .tiles button", markup)
	wantText("#stove-1 p")
	wantText("#undo-bar")
	wantText("#news")
	p.open("/log")
	wantText("#entries")
	p.open("/recipes")
	wantText(".tile")
	p.open("/setup")
	p.wantValue("#setup-players0 input", markup)

	k.play(fmt.Sprintf(`{"game":"rush","players":[%q],"goal":{"special":%[1]q}}`, markup), start, timeUp, `{"move":"count","coins":20}`)
	p.open("/")
	wantText("#preview table")
	wantText("#goals")
}
