package web

// APIRoutes lists the routes of a server as "METHOD PATH".
func APIRoutes(parts Parts) (routes []string) {
	for _, r := range (server{Parts: parts}).apiRoutes() {
		routes = append(routes, r.method+" "+r.path)
	}
	return routes
}
