package disk

// dirOwner never finds an owner to change to, since a new file takes its directory's permissions.
func dirOwner(string) (uid, gid int, found bool) { return 0, 0, false }
