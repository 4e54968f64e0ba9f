package kit

// Recent is a cache that forgets what was not asked for between two calls of
// Age. The zero value is ready to use.
type Recent[K comparable, V any] struct{ young, old map[K]V }

// Get returns the value for a key, creating it if need be.
func (c *Recent[K, V]) Get(key K, create func() V) V {
	value, ok := c.young[key]
	if ok {
		return value
	}
	value, ok = c.old[key]
	if !ok {
		value = create()
	}
	if c.young == nil {
		c.young = map[K]V{}
	}
	c.young[key] = value
	return value
}

// Age forgets what has not been asked for since it was last called.
func (c *Recent[K, V]) Age() {
	clear(c.old)
	c.young, c.old = c.old, c.young
}

// AgeBeyond calls Age if more than so many keys have been asked for since the last time.
func (c *Recent[K, V]) AgeBeyond(keys int) {
	if len(c.young) > keys {
		c.Age()
	}
}

// Len is the number of entries held. A key that was asked for before and after Age has two.
func (c *Recent[K, V]) Len() int { return len(c.young) + len(c.old) }
