package ui

import (
	"net/http"
	"time"

	"souschef/device/text"
)

const (
	languageCookie = "language"
	// languageLife is the longest that browsers keep a cookie.
	languageLife = 400 * 24 * time.Hour
)

// LanguageOf returns the language that a phone chose, or else its browser's.
func LanguageOf(r *http.Request, messages *text.Catalog) *text.Language {
	if cookie, err := r.Cookie(languageCookie); err == nil {
		if chosen, exists := messages.Find(cookie.Value); exists {
			return chosen
		}
	}
	return messages.Match(r.Header.Get("Accept-Language"))
}

// WordsFor returns the messages in a request's language.
func (s *Server) WordsFor(r *http.Request) text.Printer {
	return LanguageOf(r, s.options.Messages).Printer()
}

// chooseLanguage is not an [Action], since the whole page must load again, with its
// tabs and its event stream. Anything but a language leaves the choice to the browser.
func (s *Server) chooseLanguage(w http.ResponseWriter, r *http.Request) {
	cookie := &http.Cookie{Name: languageCookie, Path: "/", MaxAge: -1, HttpOnly: true, SameSite: http.SameSiteLaxMode}
	if l, exists := s.options.Messages.Find(r.URL.Query().Get("tag")); exists {
		cookie.Value, cookie.MaxAge = l.Tag, int(languageLife.Seconds())
	}
	http.SetCookie(w, cookie)
	http.Redirect(w, r, "/"+MoreView, http.StatusSeeOther)
}
