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
	// cookieLifetime is the longest that browsers allow.
	cookieLifetime = 400 * 24 * time.Hour
)

func (s server) pairingRequired() bool { return s.Phones != nil && s.Phones.Required() }

// requirePairing is middleware that admits only paired phones and those on the hotspot.
// A phone's open requests are cancelled when it is forgotten.
func (s server) requirePairing(next http.Handler) http.Handler {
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
			if isNavigation(r) {
				s.Phones.NotifyUnpaired()
			}
			s.replyPairForm(w, r, http.StatusUnauthorized, "")
		}
	})
}

// authenticate accepts a phone that has a valid token or is on the hotspot.
func (s server) authenticate(r *http.Request) (_ context.Context, _ context.CancelFunc, paired bool) {
	if ctx, done, paired := s.Phones.Authenticate(r.Context(), requestToken(r)); paired {
		return ctx, done, true
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return s.Phones.Admit(r.Context(), local.AddrPort().Addr().Unmap(), clientAddr(r))
}

// clientAddr returns the client's IP address, or the zero value if it has none.
func clientAddr(r *http.Request) netip.Addr {
	client, _ := netip.ParseAddrPort(r.RemoteAddr)
	return client.Addr().Unmap()
}

// isNavigation reports whether a person is opening the page, as opposed to a
// browser fetching an icon or reconnecting a stream.
func isNavigation(r *http.Request) bool {
	return r.Method == http.MethodGet && (r.URL.Path == "/" || strings.Contains(r.Header.Get("Accept"), "text/html"))
}

func requestToken(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	if cookie, err := r.Cookie(cookieName); err == nil {
		return cookie.Value
	}
	return ""
}

// setCookie sets the pairing cookie. It cannot be Secure, because the box uses plain HTTP. It is
// SameSite=Lax, because browsers omit a Strict cookie when a visit starts in a camera app.
func setCookie(w http.ResponseWriter, token string, life time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: token, Path: "/", MaxAge: int(life / time.Second),
		HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}
