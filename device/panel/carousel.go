package panel

import (
	"souschef/device/panel/lcd"
	"souschef/hw"
)

// Card is one page of a [Carousel].
type Card struct {
	// Page is called only while the card is shown.
	Page func() lcd.Page
	// OK is what that key does here. If it is nil, OK returns to the first card.
	OK func()
	// About is the ID of the message that explains the page.
	About string
}

// Still gives a page that never changes.
func Still(page lcd.Page) func() lcd.Page { return func() lcd.Page { return page } }

// Saying gives a page that is one message.
func (p *Panel) Saying(id string, namesAndValues ...any) func() lcd.Page {
	return func() lcd.Page { return p.size.Wrap(p.Say(id, namesAndValues...)) }
}

// Carousel is a status screen of several pages. Minus and plus turn it. Back
// returns to the first page, and undoes only there. A move returns there too.
type Carousel struct {
	panel    *Panel
	cards    func() []Card
	at       int
	revision int64
}

// NewCarousel gives a carousel whose cards are asked for at each draw.
func (p *Panel) NewCarousel(cards func() []Card) *Carousel { return &Carousel{panel: p, cards: cards} }

// Draw implements [Screen].
func (c *Carousel) Draw() lcd.Page { return c.current()[c.at].Page() }

// Press implements [Screen].
func (c *Carousel) Press(key hw.Key) {
	cards := c.current()
	switch {
	case key == hw.KeyBack && c.at > 0:
		c.at = 0
	case key == hw.KeyBack:
		c.panel.Undo()
	case key != hw.KeyOK:
		c.at = key.Around(c.at, len(cards))
	case cards[c.at].OK != nil:
		cards[c.at].OK()
	default:
		c.at = 0
	}
}

func (c *Carousel) current() []Card {
	cards := append(c.cards(), c.panel.menuCard())
	if revision := c.panel.snapshot.Revision; revision != c.revision {
		c.at, c.revision = 0, revision
	}
	c.at = min(c.at, len(cards)-1)
	return cards
}

// menuCard leads to the menu without a held key.
func (p *Panel) menuCard() Card {
	return Card{Page: p.Saying("menu-card"), OK: p.openMenu, About: "explain.menu"}
}
