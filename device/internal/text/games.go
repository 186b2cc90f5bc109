package text

// InEach gives a printer for each game that has its own message of this ID, in
// the order of the games' names.
func (p Printer) InEach(id string) []Printer {
	var printers []Printer
	for _, game := range p.language.games {
		if p.language.english.messages().lookUp(game, ".", id) != nil {
			printers = append(printers, p.In(game))
		}
	}
	return printers
}

// InOwner gives a printer for the game that has a message, or p if no game does.
// It is for IDs that at most one game uses, such as the label of a setting.
func (p Printer) InOwner(id string) Printer {
	if owners := p.InEach(id); len(owners) > 0 {
		return owners[0]
	}
	return p
}
