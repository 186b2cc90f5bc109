package disk

// dirOwner finds nobody, since a new file takes its directory's permissions.
func dirOwner(string) (uid, gid int, found bool) { return 0, 0, false }
