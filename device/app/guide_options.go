package app

import "souschef/game"

// isOption reports whether a field is neither asked for nor a fact about the owner's copy.
func isOption(field game.Field) bool {
	return !field.Ask && field.Memory == "" && field.Name != game.PlayersField
}

// Options returns those options of a set-up that differ from their defaults.
func (g Guide) Options(setup game.Object) game.Object {
	options := game.Object{}
	for _, field := range g.Rules.Form(setup) {
		if isOption(field) && !Same(field, setup[field.Name], nil) {
			options[field.Name] = setup[field.Name]
		}
	}
	return options
}

// WithLastOptions fills a set-up's gaps with the options that the last game had changed.
// The others keep their defaults, which may depend on the number of players.
func (g Guide) WithLastOptions(setup game.Object) game.Object {
	if g.last.Text("game") != g.Rules.Name() {
		return setup
	}
	last := g.Options(g.last)
	for _, field := range g.Rules.Form(setup) {
		if value := last[field.Name]; isOption(field) && !setup.Has(field.Name) && field.Check(value) == nil {
			setup = setup.With(field.Name, value)
		}
	}
	return setup
}

// WithoutOptions returns a set-up with every option at its default.
func (g Guide) WithoutOptions(setup game.Object) game.Object {
	for name := range g.Options(setup) {
		setup = setup.With(name, nil)
	}
	return setup
}
