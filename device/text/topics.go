package text

import "strings"

// Topic is one section of the summary of a game's rules.
type Topic struct{ Title, Text string }

// Topics returns the summary of the rules of the printer's game, if it has one.
func (p Printer) Topics() []Topic {
	if !p.Has("rules.topics") {
		return nil
	}
	var topics []Topic
	for name := range strings.FieldsSeq(p.Say("rules.topics")) {
		topics = append(topics, Topic{p.Say("rules." + name + ".title"), p.Say("rules." + name + ".text")})
	}
	return topics
}
