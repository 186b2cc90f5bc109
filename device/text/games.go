package text

// SayEach returns the message with this ID from each game that has its own, in the
// order of the games' names.
func (p Printer) SayEach(id string) []string {
	var all []string
	for _, game := range p.gamesWith(id) {
		all = append(all, p.ForGame(game).Say(id))
	}
	return all
}

// ForGameWith returns a printer for the game that has a message, or p if no game does.
// It is for IDs that at most one game uses, such as the label of a setting.
func (p Printer) ForGameWith(id string) Printer {
	if games := p.gamesWith(id); len(games) > 0 {
		return p.ForGame(games[0])
	}
	return p
}

// gamesWith returns the games that have a message. It looks in English, because a
// translation may lack the message.
func (p Printer) gamesWith(id string) []string {
	var games []string
	for _, game := range p.language.games {
		if _, exists := p.language.english.messages().byScope[game][id]; exists {
			games = append(games, game)
		}
	}
	return games
}
