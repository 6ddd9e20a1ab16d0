package python

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/sdkloom/sdkloom/schema"
)

// The benchmark is for profiling. "make bench" compares whole runs with Pulumi's generator.
func BenchmarkCorpus(b *testing.B) {
	for _, name := range []string{"digitalocean", "github", "kubernetes", "aws-native"} {
		data, err := os.ReadFile(filepath.Join(os.Getenv("SDKLOOM_SHARED"), "corpus/pulumi", name+".json"))
		if err != nil {
			b.Skip("needs SDKLOOM_SHARED: ", err)
		}
		pkg, _ := schema.Read(name, data, schema.Options{})
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			buffer := make([]byte, 0, 1<<20)
			for b.Loop() {
				planned, _ := Flavor{}.Plan(pkg, nil)
				for _, file := range planned.Files {
					if buffer, err = file.Render(buffer[:0]); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
