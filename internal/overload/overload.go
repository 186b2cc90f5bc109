// Package overload has the costliest inputs that are known, for the test that a
// box outlives each and the benchmark of what each costs.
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
	// Send gives an error unless the box at url refuses or serves it as it should.
	Send func(ctx context.Context, url string) error
}

const tooLarge = http.StatusRequestEntityTooLarge

// Inputs lists them all.
func Inputs() []Input {
	return slices.Concat(moves(), documents(), lines(), histories())
}

func moves() []Input {
	flood := func(name, body string, status int, words string) Input {
		return Input{"100 moves at once, " + name, func(ctx context.Context, url string) error {
			return atOnce(ctx, url, 50,
				request{"/api/v1/moves", "application/json", []byte(body), status, words},
				request{"/page/moves", "application/x-www-form-urlencoded", []byte("settled=" + body), status, words})
		}}
	}
	return []Input{
		flood("of 65,000 brackets", strings.Repeat("[", 65_000), http.StatusBadRequest, "limit of 16 levels"),
		flood("of 9,000 objects", `{"at":[`+repeated(9000, `{"":0}`)+`]}`, tooLarge, "limit of 1000 values"),
	}
}

func documents() []Input {
	crowded := func(name, format string) Input {
		return restoring(name+" with 2.7 million objects", tooLarge, name+" passes the limit of 30000 values", func(p *packer) {
			p.document(name, fmt.Sprintf(format, repeated(2_700_000, "{}")))
		})
	}
	return []Input{
		crowded("recipes.json", `{"tiles":[%s]}`),
		crowded("roster.json", `{"players":[%s]}`),
		crowded("presets.json", `{"rush":{"a":[%s]}}`),
		restoring("four documents of 8 MiB", http.StatusOK, "", func(p *packer) {
			for _, name := range []string{"presets.json", "recipes.json", "roster.json", "settings.json"} {
				p.document(name, "{}"+strings.Repeat(" ", 8<<20-100))
			}
		}),
		restoring("a roster with a name of 170,000 characters", http.StatusOK, "", func(p *packer) {
			p.document("roster.json", `{"players":[{"id":"1","name":"`+strings.Repeat("<", 170_000)+`"},{"id":"2","name":"Red"}]}`)
		}),
		restoring("a roster with 27,000 earlier names", http.StatusOK, "", func(p *packer) {
			players := make([]string, 500)
			for i := range players {
				players[i] = fmt.Sprintf(`{"id":"%d","name":"p%[1]d","earlier":[%s]}`, i, numbered(i*54, 54, `"e%d"`))
			}
			p.document("roster.json", `{"players":[`+strings.Join(players, ",")+`]}`)
		}),
	}
}

// lines are sound, but pass a limit, so their games are added as damaged.
func lines() []Input {
	damaged := func(name string, fill func(*packer)) Input {
		return restoring(name, http.StatusOK, "", func(p *packer) {
			fill(p)
			fill(p) // A start cuts the fault out of the latest game.
		}, request{path: "/game?id=1", status: http.StatusOK, words: "the JSON has more than"})
	}
	return []Input{
		damaged("a line with 4 million brackets", func(p *packer) {
			p.game("rush", rushSetup, `"move":{"at":`+strings.Repeat("[", 4_000_000))
		}),
		damaged("a move with 500,000 objects", func(p *packer) {
			p.game("rush", rushSetup, `"move":{"at":[`+repeated(500_000, `{"":0}`)+`]}`)
		}),
		damaged("a header with a million players", func(p *packer) {
			p.game("rush", `{"game":"rush","players":[`+repeated(1_000_000, `""`)+`]}`)
		}),
		damaged("20 results of 4 MiB of objects", func(p *packer) {
			for range 10 {
				p.meal(`"players":[` + repeated(700_000*(1+p.games%2)-10_000, "{}") + `]`)
			}
		}),
	}
}

func histories() []Input {
	sheet := request{path: "/game?id=game-1", status: http.StatusOK, words: "Red"}
	export := request{path: "/game.jsonl?id=game-1", status: http.StatusOK, words: `"fix"`}
	long := restoring("", http.StatusOK, "", func(p *packer) { p.game("rush", rushSetup, slices.Repeat([]string{fix}, 99_000)...) })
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
			return atOnce(ctx, url, 6, sheet, export)
		}},
		restoring("three games of 32 MiB", http.StatusOK, "", func(p *packer) {
			padded := `"move":{"move":"fix",` + strings.Repeat(" ", 265) + `"coins":5}`
			for range 3 {
				p.game("rush", rushSetup, slices.Repeat([]string{padded}, 99_000)...)
			}
		}, sheet, export, request{path: "/backup.tar.gz", status: http.StatusOK}),
		restoring("ten results of 30,000 different dishes", http.StatusOK, "", func(p *packer) {
			for i := range 10 {
				p.meal(`"players":[{},{}],"outcomes":[` + numbered(i*30_000, 30_000, outcome) + `]`)
			}
		}, request{path: "/statistics", status: http.StatusOK, words: "10 finished games"}),
		restoring("500 results of 200 different dishes", http.StatusOK, "", func(p *packer) {
			for i := range 500 {
				p.meal(`"outcomes":[` + numbered(i*200, 200, outcome) + `]`)
			}
		}, request{path: "/statistics", status: http.StatusOK, words: "Only the newest"}, sheet),
		restoring("a result with billions of grains", http.StatusOK, "", func(p *packer) {
			const cook = `{"pan":"cooking","dish":{},"grains":{"salt":2000000000},"cups":2000000000,"stars":2000000000}`
			p.meal(`"log":"full","players":[` + repeated(30, cook) + `]`)
		}, sheet),
		restoring("a round whose clock is past its end", http.StatusOK, "", func(p *packer) {
			p.game("rush", rushSetup, `"move":{"move":"start"},"played_s":9223372036854775807`, `"clock_ms":9223372036854`)
		}, sheet),
	}
}

// restoring uploads a backup, which must get that reply, and then makes more requests.
func restoring(name string, status int, words string, fill func(*packer), then ...request) Input {
	packed := sync.OnceValues(func() ([]byte, error) { return pack(fill) })
	return Input{name, func(ctx context.Context, url string) error {
		backup, err := packed()
		if err == nil {
			err = request{"/backup", "application/gzip", backup, status, words}.send(ctx, url)
		}
		if err != nil {
			return err
		}
		return atOnce(ctx, url, 1, then...)
	}}
}

// Browse asks at once for all that is drawn from stored games and documents.
func Browse(ctx context.Context, url string) error {
	var requests []request
	for _, path := range []string{"/", "/setup", "/players", "/history", "/game?id=1", "/statistics", "/history.csv", "/api/v1/state"} {
		requests = append(requests, request{path: path, status: http.StatusOK})
	}
	return atOnce(ctx, url, 1, requests...)
}
