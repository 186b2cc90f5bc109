package web

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"souschef/device/web/refusal"
	"souschef/game"
)

const (
	cookieName = "souschef-phone"
	// cookieLife is the longest that browsers allow.
	cookieLife = 400 * 24 * time.Hour
)

func (s server) pairingRequired() bool { return s.Phones != nil && s.Phones.Required() }

// gate lets only paired phones past, and those on the hotspot. Their requests
// end when they are forgotten.
func (s server) gate(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, done, paired := s.authenticate(r)
		switch {
		case paired:
			defer done()
			next.ServeHTTP(w, r.WithContext(ctx))
		case isPublic(r):
			next.ServeHTTP(w, r)
		case isAPI(r):
			s.replyError(w, game.Refuse(refusal.Unpaired, nil))
		default:
			if opensPage(r) {
				s.Phones.NotifyUnpaired()
			}
			s.replyPairForm(w, r, http.StatusUnauthorized, "")
		}
	})
}

// authenticate knows a phone by its token, or by its being on the hotspot.
func (s server) authenticate(r *http.Request) (_ context.Context, _ context.CancelFunc, paired bool) {
	if ctx, done, paired := s.Phones.Authenticate(r.Context(), tokenOf(r)); paired {
		return ctx, done, true
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return s.Phones.Admit(r.Context(), local.AddrPort().Addr().Unmap(), clientOf(r))
}

// clientOf gives the zero value for a client with no address.
func clientOf(r *http.Request) netip.Addr {
	client, _ := netip.ParseAddrPort(r.RemoteAddr)
	return client.Addr().Unmap()
}

// opensPage reports whether a person is opening the page, as opposed to a
// browser fetching an icon or reconnecting a stream.
func opensPage(r *http.Request) bool {
	return r.Method == http.MethodGet && (r.URL.Path == "/" || strings.Contains(r.Header.Get("Accept"), "text/html"))
}

func tokenOf(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	if cookie, err := r.Cookie(cookieName); err == nil {
		return cookie.Value
	}
	return ""
}

// setCookie cannot say Secure, on plain HTTP. It says Lax, since a Strict cookie
// is held back from a visit that starts in a camera app.
func setCookie(w http.ResponseWriter, token string, life time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: token, Path: "/", MaxAge: int(life / time.Second),
		HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}
