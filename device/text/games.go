package text

// SayEach gives the message of this ID from each game that has its own, in the
// order of the games' names.
func (p Printer) SayEach(id string) []string {
	var all []string
	for _, game := range p.owners(id) {
		all = append(all, p.In(game).Say(id))
	}
	return all
}

// InOwner gives a printer for the game that has a message, or p if no game does.
// It is for IDs that at most one game uses, such as the label of a setting.
func (p Printer) InOwner(id string) Printer {
	if owners := p.owners(id); len(owners) > 0 {
		return p.In(owners[0])
	}
	return p
}

// owners looks in English, the one language that has every message.
func (p Printer) owners(id string) []string {
	var owners []string
	for _, game := range p.language.games {
		if p.language.english.messages().lookUp(game, ".", id) != nil {
			owners = append(owners, game)
		}
	}
	return owners
}
