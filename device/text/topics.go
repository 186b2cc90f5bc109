package text

import "strings"

// Topic is one part of a game's rules in short.
type Topic struct{ Title, Text string }

// Topics gives the rules in short of the printer's game, if it has any.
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
