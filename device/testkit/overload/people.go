package overload

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// longEvent is as long as paddedFix, but has no white space that could be dropped.
var longEvent = `"move":{"move":"event","replace":true,"name":"Rain","reminder":"` + strings.Repeat("𝄞", 58) + `"}`

// renames change a name in a long game on the table, which is then played again.
func renames() []Input {
	rename := func(name, move string) Input {
		restore := restoreInput("", http.StatusOK, "", func(p *backupWriter) {
			p.game("rush", rushSetup, slices.Repeat([]string{move}, 99_000)...)
		})
		return Input{"a rename in a game of " + name + " on the table", func(ctx context.Context, url string) error {
			if err := restore.Send(ctx, url); err != nil {
				return err
			}
			if err := renameOnTable(ctx, url, "Red", "Rita"); err != nil {
				return err
			}
			return renameOnTable(ctx, url, "Rita", "Red")
		}}
	}
	return []Input{rename("99,000 moves", fix), rename("32 MiB", paddedFix), rename("32 MiB of text", longEvent)}
}

func renameOnTable(ctx context.Context, url, from, to string) error {
	form := []byte("t.player=" + from + "&t.rename=" + to)
	if err := (request{"/page/players", "application/x-www-form-urlencoded", form, http.StatusOK, ""}).send(ctx, url); err != nil {
		return err
	}
	return request{path: "/api/v1/state", status: http.StatusOK, wantText: `["` + to + `"]`}.send(ctx, url)
}

// rosters are the costliest that people.json can hold.
func rosters() []Input {
	roster := func(name, data string) Input {
		return restoreInput("people.json with "+name, http.StatusOK, "", func(p *backupWriter) { p.document("people.json", data) })
	}
	circle := make([]string, 500)
	for i := range circle {
		circle[i] = fmt.Sprintf(`{"id":"%d","name":"p%[1]d","into":"%d"}`, i, (i+1)%len(circle))
	}
	return []Input{
		roster("a name of 170,000 characters", `{"people":[{"id":"1","name":"`+strings.Repeat("<", 170_000)+`"},{"id":"2","name":"Red"}]}`),
		roster("9,000 people of one name", `{"people":[`+numbered(0, 9000, `{"id":"%d","name":"Red"}`)+`]}`),
		roster("a circle of 500 merges and 27,000 recent players", `{"people":[`+strings.Join(circle, ",")+`],"recent":[`+numbered(0, 27_000, `"%d"`)+`]}`),
	}
}
