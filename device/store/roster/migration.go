package roster

// Earlier releases stored only names in a game, and kept in roster.json what they needed
// to tell whom a name meant. This file reads such games exactly as the last of those
// releases did, so its rules must never change. It never changes roster.json, which an
// earlier release can therefore still use.

import (
	"fmt"
	"maps"
	"regexp"
	"slices"

	"souschef/device/store/documents"
	"souschef/device/store/journal"
	"souschef/device/text"
)

type oldDocument struct {
	// Players has the latest to play first.
	Players []oldPlayer `json:"players"`
}

type oldPlayer struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Earlier are the names that they had, and those of players merged into them.
	Earlier []string `json:"earlier,omitempty"`
	// Only has the keys of those of their names that someone else had first, each
	// with the IDs of the games in which it means this player.
	Only map[string][]string `json:"only,omitempty"`

	// lookAlikes were separate players in the file, such as Weiß beside Weiss. They count
	// as this player, but by a merge that can be undone.
	lookAlikes []person
}

// An oldRoster never changes. A name means whoever had it first, except in the
// games that a later holder has claimed.
type oldRoster struct {
	players []oldPlayer
	// first and claimed hold indexes of players, by the keys of names.
	first   map[string]int
	claimed map[claim]int
}

type claim struct{ game, key string }

// idFromName returns the ID that earlier releases gave the first holder of a name.
func idFromName(name string) string { return hash(text.NameKey(name)) }

var (
	// nameID matches an ID that was made from a name, which two boxes may have given to different people.
	nameID = regexp.MustCompile(`^[0-9a-f]{16}(-\d+)?$`)
	// oldID also matches an ID that [Join] has made to tell two such people apart.
	oldID = regexp.MustCompile(`^[0-9a-f]{16}([-_]|$)`)
)

func loadOldRoster(docs *documents.Store) *oldRoster {
	players := joinLookAlikes(documents.Load(docs, "roster", oldDocument{}).Get().Players)
	o := &oldRoster{players, firstHolders(players), map[claim]int{}}
	for i, p := range players {
		for key, games := range p.Only {
			for _, id := range games {
				o.claimed[claim{id, key}] = i
			}
		}
	}
	return o
}

// addTo adds the players that d has not yet taken over. One with the name of a person
// in d was typed while an earlier release ran again, and is merged into that person.
func (o *oldRoster) addTo(d document) document {
	v := newView(d)
	for _, old := range o.players[:min(len(o.players), MaxPlayers)] {
		p := old.person()
		if slices.Contains(d.Imported, p.ID) {
			continue
		}
		p.Into, d.Imported = v.byName[text.PlayerKey(p.Name)].ID, append(d.Imported, p.ID)
		if _, known := v.byID[p.ID]; !known && d.put(p) {
			d.Recent = append(d.Recent, p.ID)
			for _, merged := range old.lookAlikes {
				d.put(merged)
			}
		}
	}
	return d
}

// complete returns a seat for each name. A name keeps the stored seat that has it, if any.
func (o *oldRoster) complete(uid string, names []string, stored journal.Seats) journal.Seats {
	seats, stored := make(journal.Seats, len(names)), slices.Clone(stored)
	for i, p := range o.seated(journal.BaseUID(uid), names) {
		seats[i] = seatOf(p.spelt(names[i]), names[i])
		if own := slices.IndexFunc(stored, func(seat journal.Seat) bool { return seat.Typed() == names[i] }); own >= 0 {
			seats[i] = stored[own]
			stored = slices.Delete(stored, own, own+1)
		}
	}
	return seats
}

// seated returns those who played a game under these names. No two have one ID, unless they are nobody.
func (o *oldRoster) seated(uid string, names []string) []oldPlayer {
	names = text.DistinctBy(text.NameKey, names)
	seated := make([]oldPlayer, len(names))
	for seat, name := range names {
		seated[seat] = o.who(uid, name)
		other := slices.IndexFunc(seated[:seat], func(p oldPlayer) bool { return p.ID == seated[seat].ID })
		if other < 0 || seated[seat].ID == "" {
			continue
		}
		namesake := seat
		if text.NameKey(seated[seat].Name) == text.NameKey(name) {
			namesake = other
		}
		seated[namesake] = oldPlayer{ID: fmt.Sprintf("%s-%d", seated[seat].ID, namesake+1), Name: names[namesake]}
	}
	return seated
}

func (o *oldRoster) who(uid, name string) oldPlayer {
	key := text.NameKey(name)
	i, known := o.claimed[claim{uid, key}]
	if !known {
		i, known = o.first[key]
	}
	switch {
	case isNobody(name):
		return oldPlayer{Name: name}
	case known:
		return o.players[i]
	}
	return oldPlayer{ID: idFromName(name), Name: name}
}

// joinLookAlikes makes players whose names have one key one, and leaves out those who never had a real name.
func joinLookAlikes(stored []oldPlayer) []oldPlayer {
	var players []oldPlayer
	places := map[string]int{}
	for _, p := range stored {
		p.Earlier, p.Only = slices.Clone(p.Earlier), maps.Clone(p.Only)
		for last := len(p.Earlier) - 1; isNobody(p.Name) && last >= 0; last-- {
			p.Name, p.Earlier = p.Earlier[last], p.Earlier[:last]
		}
		key := text.NameKey(p.Name)
		if i, taken := places[key]; taken {
			players[i].absorb(p)
		} else if !isNobody(p.Name) {
			if p.ID == "" || len(p.ID) > maxID/2 { // A namesake's ID adds a suffix.
				p.ID = hash(p.ID + key)
			}
			places[key], players = len(players), append(players, p)
		}
	}
	return players
}

// firstHolders tells who had each name first. If they were removed, a later holder stands in.
func firstHolders(players []oldPlayer) map[string]int {
	first := map[string]int{}
	for _, later := range []bool{true, false} {
		for i, p := range slices.Backward(players) {
			for _, key := range p.keys() {
				if p.cameLater(key) == later {
					first[key] = i
				}
			}
		}
	}
	for i, p := range players { // A name may be a look-alike of another player's earlier name.
		if key := text.NameKey(p.Name); !p.cameLater(key) {
			first[key] = i
		}
	}
	return first
}

func (p *oldPlayer) person() person {
	return person{ID: p.ID, Name: clip(p.Name), Renames: len(p.Earlier)}
}

// spelt returns the player, or else their look-alike who has a name.
func (p *oldPlayer) spelt(name string) person {
	for _, merged := range p.lookAlikes {
		if text.PlayerKey(merged.Name) == text.PlayerKey(name) {
			return merged
		}
	}
	return p.person()
}

// keys returns the keys of all the player's names.
func (p *oldPlayer) keys() []string {
	keys := []string{text.NameKey(p.Name)}
	for _, name := range p.Earlier {
		keys = append(keys, text.NameKey(name))
	}
	return keys
}

// cameLater reports whether someone else had the name first.
func (p *oldPlayer) cameLater(key string) bool {
	_, later := p.Only[key]
	return later
}

// absorb gives p another player's names, and so their games.
func (p *oldPlayer) absorb(other oldPlayer) {
	if len(other.ID) == len(p.ID) && other.ID != p.ID && text.PlayerKey(p.spelt(other.Name).Name) != text.PlayerKey(other.Name) {
		p.lookAlikes = append(p.lookAlikes, person{ID: other.ID, Name: clip(other.Name), Into: p.ID})
	}
	had := map[string]bool{}
	for _, key := range p.keys() {
		had[key] = true
	}
	for _, key := range other.keys() {
		switch {
		case !other.cameLater(key):
			delete(p.Only, key)
		case p.Only == nil && !had[key]:
			p.Only = map[string][]string{key: other.Only[key]}
		case !had[key] || p.cameLater(key):
			p.Only[key] = slices.Concat(p.Only[key], other.Only[key])
		}
		if !had[key] {
			p.Earlier, had[key] = append(p.Earlier, key), true
		}
	}
}
