package generate

// flood finds which of some words, its sources, are connected. It runs a breadth-first search from all of them at once,
// and merges searches that meet in a union-find structure. It stops when only one is still spreading, so it need not
// visit the bulk of a large grid.
type flood struct {
	sources []int32
	links   []int32 // by source: its parent in the union-find structure
	waiting []int32 // by root source: how many words of its group are in the queue
	queue   []int32
	marks   []mark // by slot
	round   uint32
}

type mark struct {
	round  uint32
	source int32
}

// group returns the same number for sources that are connected.
func (f *flood) group(source int) int {
	for int(f.links[source]) != source {
		f.links[source] = f.links[f.links[source]]
		source = int(f.links[source])
	}
	return source
}

// countGroups returns the number of groups that have a word in or next to an area.
func (l *layout) countGroups(a area) int {
	f := &l.flood
	f.sources = l.appendWordsIn(f.sources[:0], a.grown(1))
	f.marks = append(f.marks, make([]mark, max(0, len(l.slots)-len(f.marks)))...)
	f.links, f.waiting, f.queue = f.links[:0], f.waiting[:0], append(f.queue[:0], f.sources...)
	f.round++
	if f.round == 0 {
		clear(f.marks)
		f.round++
	}
	for i, id := range f.sources {
		f.links, f.waiting = append(f.links, int32(i)), append(f.waiting, 1)
		f.marks[id] = mark{f.round, int32(i)}
	}
	groups, spreading := len(f.sources), len(f.sources)
	for next := 0; spreading > 1; next++ {
		s := &l.slots[f.queue[next]]
		group := f.group(int(f.marks[f.queue[next]].source))
		at := l.index(s.Row, s.Column)
		for range l.words[s.word].Letters {
			if id := l.cells[at].owners[s.Direction.Other()]; id != 0 && f.reach(id, group) {
				groups--
				spreading--
			}
			at += l.stride[s.Direction]
		}
		f.waiting[group]--
		if f.waiting[group] == 0 {
			spreading--
		}
	}
	return groups
}

// reach spreads a group to a word, and reports whether that joins it to another group.
func (f *flood) reach(id int32, group int) bool {
	if f.marks[id].round != f.round {
		f.marks[id] = mark{f.round, int32(group)}
		f.queue = append(f.queue, id)
		f.waiting[group]++
		return false
	}
	other := f.group(int(f.marks[id].source))
	if other == group {
		return false
	}
	f.links[other] = int32(group)
	f.waiting[group] += f.waiting[other]
	return true
}

func (l *layout) recountGroups() { l.groups = l.countGroups(l.whole()) }
