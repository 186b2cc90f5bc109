package disk

// dirOwner never finds an owner, since on Windows a new file inherits its directory's permissions.
func dirOwner(string) (uid, gid int, found bool) { return 0, 0, false }
