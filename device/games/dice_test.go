package games_test

import (
	"encoding/json"
	"io/fs"
	"slices"
	"testing/fstest"

	"souschef/device/box"
	"souschef/device/history"
	"souschef/device/panel"
	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/device/sound"
	"souschef/device/store/documents"
	"souschef/device/store/settings"
	"souschef/device/web/page"
	pageui "souschef/device/web/page/ui"
	"souschef/game"
)

// dice is a whole third game: each player rolls once, and the highest roll wins.
var dice = box.Game{
	Rules:    diceRules{},
	Messages: diceFiles,
	Settings: []settings.Switch{rattleSetting},
	Tunes:    sound.Tunes{rattle: {Priority: sound.Urgent, Setting: rattleSetting, Notes: []sound.Note{{sound.C7, 5000, 0}}}},
	History: history.Kind{
		TakesTurns: true, Columns: []string{"sixes"},
		Digest: func(view json.RawMessage) (history.Digest, error) {
			var s diceState
			if err := json.Unmarshal(view, &s); err != nil {
				return history.Digest{}, err
			}
			sixes := slices.DeleteFunc(slices.Clone(s.Rolls), func(roll int) bool { return roll != 6 })
			return history.NewDigest(len(sixes), s.Rolls)
		},
		Figures: func(d history.Digest) history.Figures {
			sixes := history.Summary[int](d)
			return history.Figures{
				Totals:   []game.Notice{{Code: "sixes", Args: game.Object{"value": sixes}}},
				Measures: []history.Measure{{Code: "record-sixes", Value: sixes}},
				Cells:    map[string]any{"sixes": sixes},
			}
		},
	},
	Open: func(s box.Services) box.GameInstance {
		prizes := prizeList{documents.Load(s.Documents, "prizes", []string{})}
		return box.GameInstance{Screens: diceScreens{}, Page: dicePages{prizes}, Documents: []documents.GameDoc{prizes}}
	},
}

const rattle game.Cue = "rattle"

var rattleSetting = settings.Switch{Name: "rattle", Default: true}

var diceFiles = fstest.MapFS{
	"en/game.toml": {Data: []byte(`
title = "Dice"
move.roll = "Roll {{.pips}}"
setting.rattle = { long = "Rattle at each roll", lcd = "Rattle" }
backup.prizes.added = "Prizes added: {{.count}}"
notice.roll = "Rolled {{.pips}}"
notice.sixes = "Sixes: {{.value}}"
notice.record-sixes = "RECORD {{.value}} sixes"
`)},
	"page/dice.html": {Data: []byte(`
{{define "play"}}{{template "forms" .Forms}}{{range .Prizes}}<p>Prize: {{.}}</p>{{end}}{{end}}
{{define "help"}}<p>The highest roll wins.</p>{{end}}
{{define "sheet"}}<p>Scores: {{.}}</p>{{end}}
{{define "statistics"}}{{range .}}<p>{{.Item}} fell {{.Count}} times</p>{{end}}{{end}}
`)},
}

type diceRules struct{}

func (diceRules) Name() string                  { return "dice" }
func (diceRules) Form(game.Object) []game.Field { return []game.Field{game.Players(2, 4)} }

func (r diceRules) Start(setup game.Object) (game.State, error) {
	setup, err := game.Resolve(r, setup)
	return diceState{Players: game.Items[string](setup, "players")}, err
}

type diceState struct {
	Players []string `json:"players"`
	Rolls   []int    `json:"rolls"`
}

func (s diceState) View() any              { return s }
func (diceState) Summary() []game.Notice   { return nil }
func (diceState) Checklist() []game.Notice { return nil }
func (s diceState) over() bool             { return len(s.Rolls) == len(s.Players) }

func (s diceState) Apply(move game.Object) (game.State, []game.Notice, error) {
	if s.over() {
		return nil, nil, game.Refuse(game.GameOver, nil)
	}
	if err := (game.Vocabulary{"roll": {{Name: "pips", Min: 1, Max: 6}}}).Check(move); err != nil {
		return nil, nil, err
	}
	s.Rolls = append(slices.Clip(s.Rolls), move.Int("pips"))
	return s, []game.Notice{{Code: "roll", Args: move, Cue: rattle}}, nil
}

func (s diceState) Offers() (offers []game.Offer) {
	for pips := 1; pips <= 6 && !s.over(); pips++ {
		offers = append(offers, game.Offer{Move: game.Move("roll").With("pips", pips)})
	}
	return offers
}

func (s diceState) Result() (result game.Result, over bool) {
	for i, roll := range s.Rolls {
		if result.Scores = append(result.Scores, roll); roll == slices.Max(s.Rolls) {
			result.Winners = append(result.Winners, i+1)
		}
	}
	return result, s.over()
}

type diceScreens struct{}

func (diceScreens) Menu(*panel.Panel) []ui.Item { return nil }
func (diceScreens) Announces(game.Notice) bool  { return false }

func (diceScreens) Stage(view any) string {
	s := view.(diceState)
	if s.over() {
		return ""
	}
	return s.Players[len(s.Rolls)]
}

func (d diceScreens) Status(p *panel.Panel) ui.Screen {
	if p.Snapshot().Over {
		return p.GameOverScreen(func() []lcd.Page { return []lcd.Page{{p.Say("title")}} })
	}
	return p.NewMenu(d.Stage(p.Snapshot().View), ui.Fixed(p.OfferItems(p.Snapshot().Offers())...))
}

type dicePages struct{ prizes prizeList }

func (dicePages) Templates() fs.FS                              { return diceFiles }
func (dicePages) Style() string                                 { return "" }
func (dicePages) Sheet(_ *pageui.Scene, stored page.Stored) any { return stored.Scores }

func (d dicePages) Play(scene *pageui.Scene, _ history.Best) any {
	return map[string]any{"Forms": scene.Forms(scene.Snapshot.Offers()), "Prizes": d.prizes.doc.Get()}
}

func (dicePages) Statistics(_ *pageui.Scene, finished []history.Game) any {
	return history.Tally[int](finished)
}

func (d dicePages) Mount(site *page.Site) {
	site.Accept("prizes", func(sent pageui.Submission) (pageui.Reply, error) {
		d.prizes.add(sent.Values.Text("prize"))
		return pageui.Reply{}, nil
	})
}

// prizeList is the game's stored document.
type prizeList struct{ doc *documents.Doc[[]string] }

func (prizeList) Game() string { return "dice" }
func (prizeList) Name() string { return "prizes" }

func (p prizeList) add(prize string) {
	p.doc.Update(func(prizes []string) []string { return append(prizes, prize) })
}

func (p prizeList) Merge(theirs documents.GameDoc) (added, kept []string, err error) {
	for _, prize := range theirs.(prizeList).doc.Get() {
		if !slices.Contains(p.doc.Get(), prize) {
			p.add(prize)
			added = append(added, prize)
		}
	}
	return added, nil, nil
}
