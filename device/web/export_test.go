package web

// APIRoutes lists the routes of a server as "METHOD PATH".
func APIRoutes(options Options) (routes []string) {
	for _, r := range (server{Options: options}).apiRoutes() {
		routes = append(routes, r.method+" "+r.path)
	}
	return routes
}
