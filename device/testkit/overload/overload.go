// Package overload has the costliest known inputs. A test checks that a box survives each, and a
// benchmark measures what each costs.
package overload

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
)

// An Input is one way to overload a box.
type Input struct {
	Name string
	// Send returns an error unless the box at url refuses or serves the input as it should.
	Send func(ctx context.Context, url string) error
}

const tooLarge = http.StatusRequestEntityTooLarge

// Inputs returns every input.
func Inputs() []Input {
	return slices.Concat(moves(), documents(), oversizedLines(), histories(), longHistories(), corrections(), renames(), rosters())
}

func moves() []Input {
	flood := func(name, body string, status int, wantText string) Input {
		return Input{"100 moves at once, " + name, func(ctx context.Context, url string) error {
			return sendConcurrently(ctx, url, 50,
				request{"/api/v1/moves", "application/json", []byte(body), status, wantText},
				request{"/page/moves", "application/x-www-form-urlencoded", []byte("settled=" + body), status, wantText})
		}}
	}
	return []Input{
		flood("of 65,000 brackets", strings.Repeat("[", 65_000), http.StatusBadRequest, "limit of 16 levels"),
		flood("of 9,000 objects", `{"at":[`+repeated(9000, `{"":0}`)+`]}`, tooLarge, "limit of 1000 values"),
	}
}

func documents() []Input {
	crowded := func(name, format string) Input {
		return restoreInput(name+" with 2.7 million objects", tooLarge, name+" passes the limit of 30000 values", func(p *backupWriter) {
			p.document(name, fmt.Sprintf(format, repeated(2_700_000, "{}")))
		})
	}
	return []Input{
		crowded("recipes.json", `{"tiles":[%s]}`),
		crowded("roster.json", `{"players":[%s]}`),
		crowded("people.json", `{"people":[%s]}`),
		crowded("presets.json", `{"rush":{"a":[%s]}}`),
		restoreInput("five documents of 8 MiB", http.StatusOK, "", func(p *backupWriter) {
			for _, name := range []string{"people.json", "presets.json", "recipes.json", "roster.json", "settings.json"} {
				p.document(name, "{}"+strings.Repeat(" ", 8<<20-100))
			}
		}),
		restoreInput("a roster with a name of 170,000 characters", http.StatusOK, "", func(p *backupWriter) {
			p.document("roster.json", `{"players":[{"id":"1","name":"`+strings.Repeat("<", 170_000)+`"},{"id":"2","name":"Red"}]}`)
		}),
		restoreInput("a roster with 27,000 earlier names", http.StatusOK, "", func(p *backupWriter) {
			players := make([]string, 500)
			for i := range players {
				players[i] = fmt.Sprintf(`{"id":"%d","name":"p%[1]d","earlier":[%s]}`, i, numbered(i*54, 54, `"e%d"`))
			}
			p.document("roster.json", `{"players":[`+strings.Join(players, ",")+`]}`)
		}),
	}
}

// oversizedLines have valid checksums but exceed a limit, so their games are restored as damaged.
func oversizedLines() []Input {
	damaged := func(name string, fill func(*backupWriter)) Input {
		return restoreInput(name, http.StatusOK, "", func(p *backupWriter) {
			fill(p)
			fill(p) // Two games, since a start-up cuts the bad line out of the latest.
		}, request{path: "/game?id=1", status: http.StatusOK, wantText: "the JSON has more than"})
	}
	return []Input{
		damaged("a line with 4 million brackets", func(p *backupWriter) {
			p.game("rush", rushSetup, `"move":{"at":`+strings.Repeat("[", 4_000_000))
		}),
		damaged("a move with 500,000 objects", func(p *backupWriter) {
			p.game("rush", rushSetup, `"move":{"at":[`+repeated(500_000, `{"":0}`)+`]}`)
		}),
		damaged("a header with a million players", func(p *backupWriter) {
			p.game("rush", `{"game":"rush","players":[`+repeated(1_000_000, `""`)+`]}`)
		}),
		damaged("20 results of 4 MiB of objects", func(p *backupWriter) {
			for range 10 {
				p.alacarteResult(`"players":[` + repeated(700_000*(1+p.games%2)-10_000, "{}") + `]`)
			}
		}),
	}
}

func histories() []Input {
	sheet := request{path: "/game?id=game-1", status: http.StatusOK, wantText: "Red"}
	export := request{path: "/game.jsonl?id=game-1", status: http.StatusOK, wantText: `"fix"`}
	long := restoreInput("", http.StatusOK, "", func(p *backupWriter) { p.game("rush", rushSetup, slices.Repeat([]string{fix}, 99_000)...) })
	const outcome = `{"seat":1,"dish":{"name":"%d","colour":"red","points":1,"heat":[1,2],"spices":{}},"ruin":"heat","heat":7,"grains":{}}`
	return []Input{
		{"six sheets of 99,000 moves, hung up", func(ctx context.Context, url string) error {
			err := long.Send(ctx, url)
			for range 6 {
				sheet.hangUp(ctx, url)
			}
			return err
		}},
		{"six sheets and six exports of 99,000 moves", func(ctx context.Context, url string) error {
			if err := long.Send(ctx, url); err != nil {
				return err
			}
			return sendConcurrently(ctx, url, 6, sheet, export)
		}},
		restoreInput("three games of 32 MiB", http.StatusOK, "", func(p *backupWriter) {
			for range 3 {
				p.game("rush", rushSetup, slices.Repeat([]string{paddedFix}, 99_000)...)
			}
		}, sheet, export, request{path: "/backup.tar.gz", status: http.StatusOK}),
		restoreInput("ten results of 30,000 different dishes", http.StatusOK, "", func(p *backupWriter) {
			for i := range 10 {
				p.alacarteResult(`"players":[{},{}],"outcomes":[` + numbered(i*30_000, 30_000, outcome) + `]`)
			}
		}, request{path: "/statistics", status: http.StatusOK, wantText: "10 finished games"}),
		restoreInput("500 results of 200 different dishes", http.StatusOK, "", func(p *backupWriter) {
			for i := range 500 {
				p.alacarteResult(`"outcomes":[` + numbered(i*200, 200, outcome) + `]`)
			}
		}, request{path: "/statistics", status: http.StatusOK, wantText: "Only the newest"}, sheet),
		restoreInput("2,000 results of 32 different players and dishes", http.StatusOK, "", func(p *backupWriter) {
			for i := range 2000 {
				setup := `{"game":"alacarte","players":[` + numbered(i*32, 32, `"cook %d"`) + `]}`
				p.game("alacarte", setup, `"result":{"winners":[1],"state":{"outcomes":[`+numbered(i*32, 32, outcome)+`]}}`)
			}
		}, request{path: "/statistics", status: http.StatusOK, wantText: "Only the newest"}),
		restoreInput("a result with billions of grains", http.StatusOK, "", func(p *backupWriter) {
			const cook = `{"pan":"cooking","dish":{},"grains":{"salt":2000000000},"cups":2000000000,"stars":2000000000}`
			p.alacarteResult(`"log":"full","players":[` + repeated(30, cook) + `]`)
		}, sheet),
		restoreInput("a round whose clock is past its end", http.StatusOK, "", func(p *backupWriter) {
			p.game("rush", rushSetup, `"move":{"move":"start"},"played_s":9223372036854775807`, `"clock_ms":9223372036854`)
		}, sheet),
	}
}

// restoreInput uploads a backup, which must get that reply, and then makes more requests.
func restoreInput(name string, status int, wantText string, fill func(*backupWriter), then ...request) Input {
	packed := sync.OnceValues(func() ([]byte, error) { return buildBackup(fill) })
	return Input{name, func(ctx context.Context, url string) error {
		backup, err := packed()
		if err == nil {
			err = request{"/backup", "application/gzip", backup, status, wantText}.send(ctx, url)
		}
		if err != nil {
			return err
		}
		return sendConcurrently(ctx, url, 1, then...)
	}}
}

// Browse concurrently requests every view that reads stored games or documents.
func Browse(ctx context.Context, url string) error {
	var requests []request
	for _, path := range []string{"/", "/setup", "/players", "/history", "/game?id=1", "/statistics", "/history.csv", "/api/v1/state"} {
		requests = append(requests, request{path: path, status: http.StatusOK})
	}
	return sendConcurrently(ctx, url, 1, requests...)
}
