package browser

// Storage is "localStorage" or "sessionStorage". Only package store names one.
type Storage string

// Load returns what was stored under the key, or "".
func (s Storage) Load(key string) (value string) {
	try(func() { value = stringOf(global(string(s)).Call("getItem", key)) })
	return value
}

// Save keeps a value, or removes the key for an empty one. It reports whether that will last.
func (s Storage) Save(key, value string) bool {
	return try(func() {
		if storage := global(string(s)); value == "" {
			storage.Call("removeItem", key)
		} else {
			storage.Call("setItem", key, value)
		}
	}) && !StorageBlocked()
}

// Keys lists all that is stored, by any site on this host.
func (s Storage) Keys() (keys []string) {
	for _, key := range itemsOf(global("Object").Call("keys", global(string(s)))) {
		keys = append(keys, key.String())
	}
	return keys
}

// StorageBlocked reports whether the boot script had to put in a storage that lasts only for the visit.
func StorageBlocked() bool { return RootAttr("data-storage") == "blocked" }

// KeepStorage asks the browser not to clear the storage by itself. Only a secure page may ask.
func KeepStorage() {
	try(func() { global("navigator").Get("storage").Call("persist") })
}
