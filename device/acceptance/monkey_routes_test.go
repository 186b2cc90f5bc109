package acceptance

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing/synctest"

	"golang.org/x/net/html"

	"souschef/device/testkit/correctiontest"
	"souschef/game"
)

func (m *monkey) begin(rules game.Rules) { m.submit("games", m.dice.Setup(rules)) }

// playTowardsEnd takes the first offer, or one that brings the game closer to its end.
func (m *monkey) playTowardsEnd() {
	snapshot := m.Table.Snapshot()
	if snapshot.State == nil || snapshot.Over {
		return
	}
	closing := slices.DeleteFunc(snapshot.Offers(), func(o game.Offer) bool {
		return !slices.Contains([]string{"start", "time-up", "settle", "crepe", "flip", "bin", "no-dish", "score"}, o.Move.Name())
	})
	if len(closing) > 0 && m.chance(50) {
		m.submit("moves", m.dice.Accept(pickOne(m, closing)))
	} else {
		m.submit("moves", m.dice.Accept(snapshot.Offers()[0]))
	}
}

func (m *monkey) callAPI() {
	switch snapshot, roll := m.Table.Snapshot(), m.dice.IntN(100); {
	case roll < 5:
		m.must(http.MethodGet, pickOne(m, []string{"/api/v1/state", "/api/v1/events", "/api/v1/sim/lcd", "/api/v1/sim/switches"}), "")
	case roll < 10:
		path := "/api/v1/sim/keys/" + pickOne(m, m.Keys()) + pickOne(m, []string{"", "", "?hold"})
		m.note(path)
		m.must(http.MethodPost, path, "")
	case roll < 22 && snapshot.State != nil:
		m.submit("moves", correctiontest.Any(m.dice, m.Table.Games(), snapshot.Log))
	case roll < 35, snapshot.State == nil, snapshot.Over:
		m.submit("moves", game.Move(pickOne(m, []string{game.Undo, game.Undo, game.Redo})))
	case roll < 43:
		offer := pickOne(m, snapshot.Offers())
		m.submit("moves", m.dice.Corrupt(offer.Default(), offer.Fields))
	default:
		m.submit("moves", m.dice.Move(snapshot.State))
	}
}

// submit posts to the API, and sometimes retries as a phone does.
func (m *monkey) submit(route string, object game.Object) {
	body := m.toJSON(object)
	m.note(body)
	key, before := m.newKey(), m.Table.Snapshot().Revision
	status := m.request(http.MethodPost, "/api/v1/"+route, body, "Idempotency-Key", key).Code
	synctest.Wait() // The switches may have moves to add.
	after := m.Table.Snapshot().Revision
	if (status == http.StatusOK) != (after > before) {
		m.t.Fatalf("%s returned %d, and the revision went from %d to %d", body, status, before, after)
	}
	if status == http.StatusOK && m.chance(10) {
		if m.must(http.MethodPost, "/api/v1/"+route, body, "Idempotency-Key", key); m.Table.Snapshot().Revision != after {
			m.t.Fatalf("%s counted twice", body)
		}
	}
}

func (m *monkey) newKey() string { return strconv.FormatUint(m.dice.Uint64(), 36) }

func (m *monkey) newText() string {
	entered := pickOne(m, []string{"Al", "Bo", "Cy", "é", "寿", `"`, "<"})
	if !m.shortNames && m.chance(50) {
		entered = pickOne(m, []string{"Quentin", "Zora Kim 민수 さくら", "Q<marquee>", "Z" + strings.Repeat("z", game.MaxName-1)})
	}
	m.texts[entered] = true
	return entered
}

// usePage opens a view, perhaps follows a link, and sends one of the forms there.
func (m *monkey) usePage() {
	path := "/"
	if m.chance(50) {
		path = pickOne(m, []string{"/more", "/history", "/history", "/log", "/box", "/setup", "/recipes", "/players", "/page/events?view=play"})
	}
	language := pickOne(m, messages.Languages()).Tag
	view := m.open(path, language)
	if links := elements(view, "a"); len(links) > 0 && path != "/" && m.chance(50) {
		if link, _ := attribute(pickOne(m, links), "href"); strings.HasPrefix(link, "/") {
			view = m.open(link, language)
		}
	}
	forms := slices.DeleteFunc(elements(view, "form"), func(form *html.Node) bool { return valueOf(form, "method") != "post" })
	if len(forms) > 0 {
		m.send(pickOne(m, forms), language)
	}
}

// open returns the main part of a view, or nil for a download or a stream.
func (m *monkey) open(path, language string) *html.Node {
	m.note("GET ", path)
	reply := m.request(http.MethodGet, path, "", "Accept-Language", language)
	if !strings.HasPrefix(reply.Header().Get("Content-Type"), "text/html") {
		return nil
	}
	document, err := html.Parse(reply.Body)
	if err != nil || reply.Code != http.StatusOK {
		m.t.Fatalf("%s returned %d, %v", path, reply.Code, err)
	}
	return elements(document, "main")[0]
}

// uploads maps each form that takes a file to the route that downloads such a file.
var uploads = map[string]string{"/backup": "/backup.tar.gz", "/page/recipes/import": "/recipes.csv"}

func (m *monkey) send(form *html.Node, language string) {
	action, values := valueOf(form, "action"), m.fill(form)
	buttons := slices.DeleteFunc(elements(form, "button"), func(b *html.Node) bool { return cmp.Or(valueOf(b, "type"), "submit") != "submit" })
	if len(buttons) > 0 {
		button := pickOne(m, buttons)
		action = cmp.Or(valueOf(button, "formaction"), action)
		if name := valueOf(button, "name"); name != "" {
			values.Add(name, valueOf(button, "value"))
		}
	}
	m.note("POST ", action, " ", values)
	body, contentType := values.Encode(), formType
	if download, takesFile := uploads[action]; takesFile {
		body, contentType = m.must(http.MethodGet, download, ""), "application/octet-stream"
	}
	m.request(http.MethodPost, action, body, "Content-Type", contentType, "Accept-Language", language, "Idempotency-Key", m.newKey())
}

// fill leaves most inputs as they are, and changes some.
func (m *monkey) fill(form *html.Node) url.Values {
	values, radios := url.Values{}, map[string]int{}
	for _, input := range elements(form, "input") {
		name, value := valueOf(input, "name"), valueOf(input, "value")
		_, checked := attribute(input, "checked")
		_, required := attribute(input, "required")
		change := m.chance(20) || required && value == ""
		switch kind := valueOf(input, "type"); {
		case kind == "radio":
			if radios[name]++; m.dice.IntN(radios[name]) == 0 || checked && !change {
				values.Set(name, value)
			}
		case kind == "checkbox" && checked == change:
		case kind == "number" && change:
			least, _ := strconv.Atoi(valueOf(input, "min"))
			values.Add(name, strconv.Itoa(max(least, 0)+m.dice.IntN(6)))
		case valueOf(input, "maxlength") != "" && change:
			values.Add(name, m.newText())
		default:
			values.Add(name, value)
		}
	}
	return values
}

func elements(within *html.Node, tag string) (found []*html.Node) {
	if within == nil {
		return nil
	}
	for node := range within.Descendants() {
		if node.Type == html.ElementNode && node.Data == tag {
			found = append(found, node)
		}
	}
	return found
}

func attribute(element *html.Node, name string) (value string, present bool) {
	for _, a := range element.Attr {
		if a.Key == name {
			return a.Val, true
		}
	}
	return "", false
}

func valueOf(element *html.Node, name string) string {
	value, _ := attribute(element, name)
	return value
}
