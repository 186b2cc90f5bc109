package page

import (
	"html/template"
	"strconv"
	"time"
)

// help gives each game's rules in short, those of the game in play first.
func (s *Site) help(scene *Scene) any {
	var sections []template.HTML
	for _, name := range s.parts.Table.Games().Names() {
		section := s.section(scene, name, "help", scene.Words.In(name).Topics())
		if sections = append(sections, section); name == scene.Snapshot.Game() {
			sections[0], sections[len(sections)-1] = section, sections[0]
		}
	}
	return sections
}

type more struct {
	Links     []*View
	Settings  Form
	Languages []Option
	Paired    bool
	// Question is the ID of what is asked before all phones are forgotten.
	Question string
	// Minute changes the address of the QR code, so that a view that is renewed fetches one that still works.
	Minute int64
}

func (s *Site) more(scene *Scene) any {
	m := more{Languages: s.languageOptions(scene), Paired: s.parts.Paired, Question: s.forgetQuestion(), Minute: time.Now().Unix() / 60}
	for _, view := range s.views {
		if !view.InBar && view.Tab() == moreView {
			m.Links = append(m.Links, view)
		}
	}
	m.Settings = scene.NewForm("settings", scene.Words.Say("page.save"), nil, nil)
	m.Settings.ChangesOnly = true
	for _, setting := range s.parts.SettingsMenu {
		label := "page.setting." + setting.Name
		m.Settings.Inputs = append(m.Settings.Inputs, Input{
			Control: "flag", ID: "setting-" + setting.Name, Name: flag + setting.Name,
			Label: scene.Words.InOwner(label).Say(label), Value: strconv.FormatBool(s.parts.Settings.On(setting)),
		})
	}
	return m
}

func (s *Site) set(sent Submission) (Reply, error) {
	for _, setting := range s.parts.SettingsMenu {
		if on := sent.Values.Bool(setting.Name); sent.Values.Has(setting.Name) && on != s.parts.Settings.On(setting) {
			s.parts.Settings.Set(setting, on)
		}
	}
	return Reply{SaySaved: true, Go: "/more"}, nil
}
