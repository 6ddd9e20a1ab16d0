package golang

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/sdkloom/sdkloom/gen/golang/internal/plan"
	"github.com/sdkloom/sdkloom/schema"
)

// The benchmark is for profiling. "make bench" compares whole runs with Pulumi's generator.
func BenchmarkCorpus(b *testing.B) {
	for _, name := range []string{"digitalocean", "kubernetes", "aws-native"} {
		data, err := os.ReadFile(filepath.Join(os.Getenv("SDKLOOM_SHARED"), "corpus/pulumi", name+".json"))
		if err != nil {
			b.Skip("needs SDKLOOM_SHARED: ", err)
		}
		pkg, _ := schema.Read(name, data, schema.Options{})
		b.Run(name+"/plan", func(b *testing.B) {
			for b.Loop() {
				plan.New(pkg, plan.Settings{})
			}
		})
		b.Run(name+"/all", func(b *testing.B) {
			var buffer []byte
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
