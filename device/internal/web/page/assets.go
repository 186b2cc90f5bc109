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

// assetTypes does not ask the system, which on some calls a script plain text.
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
	s.Download("/assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		content, err := assets.ReadFile("assets/" + r.PathValue("name"))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		sendAsset(w, r, content)
	})
}

// sendAsset has phones ask each time whether a file has changed, so that an
// upgrade never meets old scripts.
func sendAsset(w http.ResponseWriter, r *http.Request, content []byte) {
	w.Header().Set("Content-Type", assetTypes[path.Ext(r.URL.Path)])
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%08x"`, crc32.ChecksumIEEE(content)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
