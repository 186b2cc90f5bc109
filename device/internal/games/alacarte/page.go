package alacarte

import (
	"embed"
	"io/fs"

	"souschef/device/internal/games/alacarte/recipes"
	"souschef/device/internal/web/page"
	"souschef/game"
	"souschef/game/alacarte"
)

//go:embed page/*.html
var templates embed.FS

//go:embed page/style.css
var style string

// pages implements [page.Game] and [page.ExtraViews].
type pages struct{ book *recipes.Book }

// Templates implements [page.Game].
func (pages) Templates() fs.FS { return templates }

// Style implements [page.Game].
func (pages) Style() string { return style }

// playModel is what the template "play" shows.
type playModel struct {
	alacarte.View
	Stoves  []stove
	Summary []string
	// Likeliest is the seat that is likeliest to move, and Others can move too.
	Likeliest *seat
	Others    []*seat
	Fixes     []fixes
	// SameRoll has a form for each player whose dish the last roll may have finished too.
	SameRoll  []page.Form
	Rare      []page.Form
	Checklist []string
}

// seat is all that one player can do now.
type seat struct {
	Seat int
	Name string
	// Picks is set if the pan is empty.
	Picks bool
	// Tiles are to pick from, and Repeats those of colours that the player has served.
	Tiles, Repeats []tile
	// Rolls and Shake are drawn as large buttons.
	Rolls        []roll
	Shake        *page.Form
	Main, Coffee []page.Form
}

type roll struct {
	page.Form
	Face string
}

type fixes struct {
	Seat  int
	Name  string
	Forms []page.Form
}

// Play implements [page.Game].
func (p pages) Play(scene *page.Scene) any {
	v, _ := scene.Snapshot.View.(alacarte.View)
	m := playModel{View: v, Stoves: newStoves(v), Rare: scene.Forms(scene.Snapshot.OffersNamed("log"))}
	if scene.Snapshot.Over {
		m.Summary = scene.Summary()
	}
	if scene.Snapshot.Undo == nil {
		m.Checklist = scene.Checklist(scene.Snapshot.State)
	}
	for i := range m.Rare {
		m.Rare[i].Confirm = scene.Words.Say("page.really-score-only")
	}
	seats := map[int]*seat{}
	for _, offer := range scene.Snapshot.Offers() {
		switch number := offer.Move.Int("player"); {
		case number == 0:
		case offer.Move.Bool("same_roll"):
			form := scene.Form(offer)
			form.Label = scene.Words.Fill("same-roll.item", offer.Args)
			m.SameRoll = append(m.SameRoll, form)
		case offer.Move.Name() == "fix":
			m.Fixes = append(m.Fixes, newFixes(scene, offer, v.Players[number-1].Name))
		default:
			if seats[number] == nil {
				seats[number] = m.addSeat(number)
			}
			p.add(seats[number], scene, offer)
		}
	}
	return m
}

// addSeat must be called in the order of the offers, which is the likeliest first.
func (m *playModel) addSeat(number int) *seat {
	s := &seat{Seat: number, Name: m.Players[number-1].Name}
	if m.Likeliest == nil {
		m.Likeliest = s
	} else {
		m.Others = append(m.Others, s)
	}
	return s
}

func (p pages) add(s *seat, scene *page.Scene, offer game.Offer) {
	form := scene.Form(offer)
	switch v, _ := scene.Snapshot.View.(alacarte.View); offer.Move.Name() {
	case "pick":
		tiles := pickable(scene, offer, allowedTiles(v, p.book, offer))
		if offer.Move.Bool("repeat") {
			s.Repeats = tiles
		} else {
			s.Tiles = tiles
		}
		s.Picks, form.Action = true, "/page/"+pickNewAction
	case "heat":
		if isRoll(offer) {
			s.Rolls = append(s.Rolls, roll{form, offer.Move.Text("die")})
		}
		return
	case "shake":
		s.Shake = &form
		return
	case "coffee":
		s.Coffee = append(s.Coffee, form)
		return
	case "no-dish":
		form.Confirm = scene.Words.Say("page.really-end")
	case "bin", "flip":
		form.Primary = true
	}
	s.Main = append(s.Main, form)
}

func newFixes(scene *page.Scene, offer game.Offer, name string) fixes {
	f := fixes{Seat: offer.Move.Int("player"), Name: name}
	for _, one := range corrections(scene.Words, offer) {
		form := scene.Form(one.offer)
		form.Label = scene.Words.Say("page.correct-field", "what", one.label)
		f.Forms = append(f.Forms, form)
	}
	return f
}
