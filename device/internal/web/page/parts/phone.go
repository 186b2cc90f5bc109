package parts

// keptPictures is for how many pictures a phone keeps a part that none of them has.
// picture.js has the same figure.
const keptPictures = 64

// Phone is what one stream has been sent. The zero value has been sent nothing.
type Phone struct {
	// recent and older have, for each part, a picture that held it. Dropping the older
	// map whole spares a sweep, which would fall on the same move for every phone.
	recent, older map[uint64]int
	pictures      int
}

// AppendNews appends the parts of a picture that the phone lacks, and the picture itself last.
func (p *Phone) AppendNews(news []byte, picture *Part) []byte {
	if p.pictures%keptPictures == 0 {
		p.recent, p.older = p.older, p.recent
		if clear(p.recent); p.recent == nil {
			p.recent = map[uint64]int{}
		}
	}
	p.pictures++
	delete(p.recent, picture.id)
	delete(p.older, picture.id)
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
	p.recent[part.id] = p.pictures
	return news
}

func (p *Phone) has(id uint64) bool {
	last, sent := p.recent[id]
	if !sent {
		last, sent = p.older[id]
	}
	return sent && p.pictures-last <= keptPictures
}
