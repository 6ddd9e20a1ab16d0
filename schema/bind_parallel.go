package schema

import (
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/sdkloom/sdkloom/internal/document"
)

// bodyBinder binds one declaration, and may be run again from the start.
type bodyBinder func(*binder)

// Fewer bodies than this are bound sooner than another processor can be woken.
var bodiesPerWorker = 64

// bindBodies has the effect of running the bodies in order. Most need nothing but the tables of
// tokens, so each is first tried on a draft binder, in parallel. One that has a problem to report,
// or needs what a draft may not touch, is then run in its turn.
func (b *binder) bindBodies(bodies []bodyBinder) {
	done := make([]bool, len(bodies))
	drafts := make([]*binder, min(runtime.GOMAXPROCS(0), len(bodies)/bodiesPerWorker))
	var started atomic.Int64
	var work sync.WaitGroup
	for w := range drafts {
		drafts[w] = b.draft()
		work.Go(func() {
			for i := started.Add(1) - 1; i < int64(len(bodies)); i = started.Add(1) - 1 {
				done[i] = drafts[w].try(bodies[i])
			}
		})
	}
	work.Wait()
	for _, draft := range drafts {
		b.pendingDefaults = append(b.pendingDefaults, draft.pendingDefaults...)
	}
	for i, body := range bodies {
		if !done[i] {
			body(b)
		}
	}
}

// draft returns a binder that shares b's tables, and changes nothing but the declaration at hand.
func (b *binder) draft() *binder {
	draft := *b
	draft.Report, draft.faulty, draft.pendingDefaults = &document.Report{Strict: b.Strict}, map[*Function]bool{}, nil
	draft.isDraft = true
	return &draft
}

// try reports whether a body needs no second run.
func (b *binder) try(body bodyBinder) bool {
	defaults := len(b.pendingDefaults)
	b.Problems, b.gaveUp = b.Problems[:0], false
	body(b)
	if b.gaveUp || len(b.Problems) > 0 {
		b.pendingDefaults = b.pendingDefaults[:defaults]
		return false
	}
	return true
}

// leaveForLater is called before whatever reaches beyond one declaration. A draft must not go on.
func (b *binder) leaveForLater() bool {
	b.gaveUp = b.isDraft
	return b.isDraft
}
