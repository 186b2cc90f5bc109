package page

import (
	"bytes"
	"embed"
	"fmt"
	"hash/crc32"
	"maps"
	"net/http"
	"path"
	"slices"
	"time"
)

//go:embed assets/*.js assets/*.css assets/*.svg
var assets embed.FS

// assetTypes replaces the system's table, since some systems list scripts as plain text.
var assetTypes = map[string]string{
	".js":  "text/javascript; charset=utf-8",
	".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml",
}

func (s *Site) mountAssets() {
	s.Download("/assets/games.css", func(w http.ResponseWriter, r *http.Request) {
		var styles []byte
		for _, name := range slices.Sorted(maps.Keys(s.parts.Games)) {
			styles = append(styles, s.parts.Games[name].Style()...)
		}
		sendAsset(w, r, styles)
	})
	for _, name := range slices.Sorted(maps.Keys(s.parts.Games)) {
		if own, ok := s.parts.Games[name].(Scripted); ok {
			address := "/assets/games/" + name + ".js"
			s.scripts = append(s.scripts, address)
			s.Download(address, func(w http.ResponseWriter, r *http.Request) { sendAsset(w, r, []byte(own.Script())) })
		}
	}
	s.Download("/assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		content, err := assets.ReadFile("assets/" + r.PathValue("name"))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		sendAsset(w, r, content)
	})
}

// sendAsset has phones ask each time whether a file has changed, so that no
// phone runs old scripts after an upgrade.
func sendAsset(w http.ResponseWriter, r *http.Request, content []byte) {
	w.Header().Set("Content-Type", assetTypes[path.Ext(r.URL.Path)])
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%08x"`, crc32.ChecksumIEEE(content)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
