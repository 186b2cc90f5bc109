package parts

import (
	"maps"
	"math/rand/v2"
)

// keptPictures is for how many pictures a phone keeps a part that none of them has.
// picture.js has the same figure.
const keptPictures = 64

// Phone is what one stream has been sent. The zero value has been sent nothing.
type Phone struct {
	// shown has, for each part, a picture that held it.
	shown    map[uint64]int
	pictures int
}

// AppendNews appends the parts of a picture that the phone lacks, and the picture itself last.
func (p *Phone) AppendNews(news []byte, picture *Part) []byte {
	if p.shown == nil {
		p.shown = map[uint64]int{}
	}
	// By chance, so that the phones do not all sweep at the same move.
	if p.pictures++; rand.IntN(keptPictures/4) == 0 {
		maps.DeleteFunc(p.shown, func(_ uint64, last int) bool { return p.pictures-last > keptPictures })
	}
	delete(p.shown, picture.id)
	return p.appendLacking(news, picture)
}

// appendLacking does not look into a part that the phone has. What is in there may then
// be taken for older than it is, and so at worst be sent again.
func (p *Phone) appendLacking(news []byte, part *Part) []byte {
	if !p.has(part.id) {
		for _, inner := range part.inner {
			news = p.appendLacking(news, inner)
		}
		news = append(part.appendTag(news, '='), part.html...)
	}
	p.shown[part.id] = p.pictures
	return news
}

func (p *Phone) has(id uint64) bool {
	last, sent := p.shown[id]
	return sent && p.pictures-last <= keptPictures
}
