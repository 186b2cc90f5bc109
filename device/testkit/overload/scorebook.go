package overload

import (
	"context"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// longHistories fill the index of games, with ordinary games and with the costliest that fit.
func longHistories() []Input {
	const dish = `{"seat":1,"dish":{"name":"Dish %d","colour":"red","points":1,"heat":[1,2],"spices":{"lemon":1}},"ruin":"heat"}`
	statistics := request{path: "/statistics", status: http.StatusOK, wantText: "16000 finished games"}
	history := func(players func(game int) string, dishes func(game int) string) func(*backupWriter) {
		return func(p *backupWriter) {
			for i := range 16_000 {
				result := `"result":{"winners":[1],"scores":[9,7,5,3],"state":{"outcomes":[` + dishes(i) + `]}}`
				p.game("alacarte", `{"game":"alacarte","players":[`+players(i)+`]}`, result)
			}
		}
	}
	return []Input{
		restoreInput("16,000 games of 30 dishes", http.StatusOK, "", history(
			func(int) string { return `"Red","Blue","Green","Yellow"` },
			func(game int) string { return numbered(game%100, 30, dish) },
		), statistics),
		restoreInput("16,000 games of 9,000 different players and 10,000 different dishes", http.StatusOK, "", history(
			func(game int) string { return numbered(game*4%9000, 4, `"cook %d"`) },
			func(game int) string { return numbered(game*30%10_000, 31, dish) },
		), statistics),
	}
}

// corrections change a long stored game, while another is on the table.
func corrections() []Input {
	correction := func(name, move string, correct func(ctx context.Context, url string) error) Input {
		restore := restoreInput("", http.StatusOK, "", func(p *backupWriter) {
			for range 2 {
				p.game("rush", rushSetup, slices.Repeat([]string{move}, 99_000)...)
			}
		})
		return Input{"a correction of a stored game of " + name + ", beside another", func(ctx context.Context, url string) error {
			if err := restore.Send(ctx, url); err != nil {
				return err
			}
			return correct(ctx, url)
		}}
	}
	refused := request{path: "/correct?id=game-1&entry=1", status: http.StatusOK, wantText: "start a new game first"}
	return []Input{correction("99,000 moves", fix, addMove), correction("32 MiB", paddedFix, refused.send)}
}

// addMove previews and confirms a correction of the first game. It is about the earliest that
// can be made twice, within the limit on the moves that corrections replay.
func addMove(ctx context.Context, address string) error {
	page, err := request{path: "/correct?id=game-1&before=40000&t.move=fix&n.coins=4&slip=typing", status: http.StatusOK}.fetch(ctx, address)
	if err != nil {
		return err
	}
	_, form, _ := strings.Cut(page, `data-corrects><input type="hidden" name="settled" value="`)
	settled, _, found := strings.Cut(form, `"`)
	if !found {
		_, main, _ := strings.Cut(page, "<main")
		return fmt.Errorf("the preview has no form: %.900s", main)
	}
	body := "settled=" + url.QueryEscape(html.UnescapeString(settled))
	return request{"/page/correct", "application/x-www-form-urlencoded", []byte(body), http.StatusOK, ""}.send(ctx, address)
}
