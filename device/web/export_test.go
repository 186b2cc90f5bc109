package web

// APIRoutes lists the routes of a server as "METHOD PATH".
func APIRoutes(parts Options) (routes []string) {
	for _, r := range (server{Options: parts}).apiRoutes() {
		routes = append(routes, r.method+" "+r.path)
	}
	return routes
}
