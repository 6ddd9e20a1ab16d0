// Command launch runs a command, and prints its wall time, CPU time and peak memory as JSON.
// A child inherits the peak memory of its parent, so this program must stay small.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

func main() {
	child := exec.Command(os.Args[1], os.Args[2:]...)
	child.Stderr = os.Stderr
	start := time.Now()
	if err := child.Run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	wall, state := time.Since(start), child.ProcessState
	mib := float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // It counts bytes, not KiB.
		mib /= 1024
	}
	fmt.Printf(`{"Wall": %f, "CPU": %f, "MiB": %f}`, wall.Seconds(), (state.UserTime() + state.SystemTime()).Seconds(), mib)
}
