package guard

// Platforms are those on which Go source is judged. The first [DocumentedPlatforms] are those of pkg.go.dev.
// Records name only the platforms that differ, so one that is added here is unknown to earlier records.
var Platforms = []string{
	"linux/amd64", "windows/amd64", "darwin/amd64", "js/wasm",
	"linux/arm64", "linux/386", "linux/arm", "linux/riscv64", "linux/ppc64le", "linux/s390x", "linux/loong64", "linux/mips",
	"windows/arm64", "windows/386", "darwin/arm64", "freebsd/amd64", "openbsd/amd64", "netbsd/amd64", "dragonfly/amd64",
	"solaris/amd64", "illumos/amd64", "aix/ppc64", "plan9/amd64", "android/arm64", "ios/arm64", "wasip1/wasm",
	"linux/amd64/nocgo",
}

// DocumentedPlatforms counts the platforms whose files make up the packages of a listing.
const DocumentedPlatforms = 4
