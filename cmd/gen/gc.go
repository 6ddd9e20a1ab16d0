package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// firstCollection is the size of the heap, in MiB, that most schemas never reach.
const firstCollection = 48

// delayGC skips the collections that a small heap would have. They would free little, since a run
// keeps most of what it reads. After the first collection, the usual pace bounds memory.
func delayGC() {
	if os.Getenv("GOGC") != "" {
		return
	}
	// The first goal is 4 MiB at the usual 100 percent, and scales with it.
	usual := debug.SetGCPercent(100 * firstCollection / 4)
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
