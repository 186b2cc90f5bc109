package page

import (
	"net/url"
	"strconv"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
)

const correctView = "correct"

func (s *Site) mountCorrections() {
	s.Show(ui.View{Name: entriesView, Model: s.entries, Under: logView, Costly: true})
	s.Show(ui.View{Name: correctView, Model: s.correction, Under: logView, Costly: true})
	s.Accept("correct", s.confirmCorrection)
	s.Accept("history/label", s.setDetails)
}

// correctionPage shows either the forms for one place in a game's log, or a preview.
type correctionPage struct {
	Title string
	// Entry describes the entry that is changed, or before which a move is added.
	Entry []string
	Fault string

	// Forms are open, and Others folded. They are sent to this view, along with Place.
	Forms  []correctionForm
	Others []formGroup
	Place  url.Values
	// Reassign has a link for each other player whose move the entry can become.
	Reassign []link
	Preview  *preview

	// These are addresses, or "".
	Remove, AddBefore, Edit, Back string
}

// A place is where in a game a correction is made.
type place struct {
	app.Game
	correctionLinks
	// kind is atEntry, beforeEntry, atEnd or undoing.
	kind string
	// entry has only the state at the end, and only the number for an undo.
	entry table.Entry
}

func (p place) isSetup() bool { return p.kind == atEntry && p.entry.Number == 0 }

func placeIn(g app.Game, links correctionLinks, query url.Values) (place, error) {
	p := place{Game: g, correctionLinks: links, kind: atEntry}
	for _, kind := range []string{beforeEntry, atEnd, undoing} {
		if query.Has(kind) {
			p.kind = kind
		}
	}
	number, err := strconv.Atoi(query.Get(p.kind))
	switch {
	case p.kind == atEnd && !g.InPlay:
		return p, game.RefuseBecause(game.BadMove, "not-in-play", nil)
	case p.kind == atEnd:
		p.entry.Before = g.State
	case p.kind == undoing:
		p.entry.Number = number
	case err == nil && number == 0 && p.kind == atEntry && !query.Has(removing):
		p.entry = g.Log.Setup()
	default:
		if p.entry, err = g.Log.Find(number); err != nil {
			return p, game.RefuseBecause(table.NoEntry, "entry-gone", nil)
		}
	}
	return p, nil
}

func (s *Site) correction(scene *ui.Scene) any {
	query := scene.Query
	page := correctionPage{Title: scene.Words.Say("page.view.correct"), Back: ownAddress(query.Get("back"), "/"+logView)}
	g, err := s.options.App.Scorebook.Open(scene.Context(), query.Get("id"))
	if err != nil {
		page.Fault = ui.Explain(scene.Words, err)
		return page
	}
	if scene = scene.In(g.Game()); !g.InPlay {
		page.Back = ownAddress(query.Get("back"), gameAddress(g.ID))
	}
	p, err := placeIn(g, correctionLinks{g.ID, page.Back}, query)
	if err != nil {
		page.Fault = ui.Explain(scene.Words, err)
		return page
	}

	typed, err := ui.Decode(query)
	if version := query.Get("version"); err == nil && version != "" {
		err = app.Seen{Scope: app.Entry, Version: version}.Check(g.Snapshot, p.edit(typed, false))
	}
	if err == nil && !query.Has(editing) && (len(typed) > 0 || query.Has(removing) || p.kind == undoing) {
		if page.Preview, err = s.preview(scene, p, p.edit(typed, query.Has(removing))); err == nil {
			if len(typed) > 0 {
				page.Edit = withQuery(query, editing, "")
			}
			return page
		}
	}
	if err != nil {
		page.Fault = ui.Explain(scene.Words, err)
	}
	s.addForms(&page, scene, p, typed)
	return page
}

func (s *Site) addForms(page *correctionPage, scene *ui.Scene, p place, typed game.Object) {
	number := strconv.Itoa(p.entry.Number)
	page.Entry, page.Place = scene.Sentences(p.entry.Notices), p.query(p.kind, number, "version", p.entry.Version)
	switch {
	case p.isSetup():
		page.Title, page.Forms = scene.Words.Say("page.correction.change-setup"), s.setupForms(scene, p.entry.Move, typed)
	case p.kind == atEntry:
		page.Title = scene.Words.Say("page.correction.change")
		page.Remove, page.AddBefore = p.to(atEntry, number, removing, ""), p.to(beforeEntry, number)
		replacements := p.Replacements(p.entry)
		page.Forms, page.Others = changeForms(scene, p, replacements, typed)
		for _, offer := range replacements.Reassigned {
			label := scene.Words.Say("page.correction.reassign", "name", game.Name(p.Players[offer.Move.Int(game.PlayerField)-1]))
			page.Reassign = append(page.Reassign, link{label, p.preview(table.Amend(p.entry.Number, offer.Move))})
		}
	case p.kind == beforeEntry:
		page.Title = scene.Words.Say("page.correction.add-before")
		page.Forms, page.Others = choiceForms(scene, p, p.AdditionsBefore(p.entry), typed)
	case p.kind == atEnd:
		page.Title = scene.Words.Say("page.correction.add-end")
		page.Forms, page.Others = choiceForms(scene, p, p.AdditionsAtEnd(), typed)
	}
}
