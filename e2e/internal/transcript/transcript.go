// Package transcript lets a Pulumi program report what it sent and saw, in a form that does not
// depend on timing, so that runs on two SDKs can be compared.
//
// Each fact is a line "key = JSON". Keys are paths, such as "up/shelf/request/version".
package transcript

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
)

// Facts maps keys to JSON.
type Facts map[string]string

const separator = " = "

// Parse reads the lines that a program printed.
func Parse(text []byte) Facts {
	facts := Facts{}
	for line := range strings.Lines(string(text)) {
		key, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), separator)
		facts[key] = value
	}
	return facts
}

// Text returns the facts as sorted lines.
func (f Facts) Text() []byte {
	var text bytes.Buffer
	for _, key := range slices.Sorted(maps.Keys(f)) {
		text.WriteString(key + separator + f[key] + "\n")
	}
	return text.Bytes()
}

var printing sync.Mutex

// Value prints a fact.
func Value(key string, value any) {
	text, err := json.Marshal(value)
	if err != nil {
		text = fmt.Appendf(nil, "%q", err)
	}
	printing.Lock()
	defer printing.Unlock()
	fmt.Printf("%s%s%s\n", key, separator, text)
}

// Output waits for an output, and prints its value with all that travels with it.
func Output(key string, output pulumi.Output) {
	result, err := internals.UnsafeAwaitOutput(context.Background(), output)
	if err != nil {
		Value(key, map[string]any{"error": err.Error()})
		return
	}
	var fact struct {
		Value     any      `json:"value"`
		Unknown   bool     `json:"unknown,omitempty"`
		Secret    bool     `json:"secret,omitempty"`
		DependsOn []string `json:"dependsOn,omitempty"`
	}
	fact.Value, fact.Unknown, fact.Secret = result.Value, !result.Known, result.Secret
	if r, ok := result.Value.(pulumi.Resource); ok {
		fact.Value = reflect.TypeOf(r).Elem().Name()
	}
	for _, dependency := range result.Dependencies {
		fact.DependsOn = append(fact.DependsOn, dependency.PulumiResourceName())
	}
	slices.Sort(fact.DependsOn)
	fact.DependsOn = slices.Compact(fact.DependsOn)
	Value(key, fact)
}

// ignored are the fields of a request that tell where it was made, or that the runtime always sets.
var ignored = []string{
	"sourcePosition", "stackTrace", "parentStackTraceHandle", "acceptSecrets", "acceptResources", "aliasSpecs",
	"acceptsByteString", "supportsPartialValues", "supportsResultReporting", "name", "parent",
}

// Request prints each field that is set in a request to the engine.
func Request(key string, request proto.Message) {
	var fields map[string]any
	if err := json.Unmarshal([]byte(protojson.Format(request)), &fields); err != nil {
		panic(err) // protojson writes JSON.
	}
	for name, value := range fields {
		if slices.Contains(ignored, name) {
			continue
		}
		members, isObject := value.(map[string]any)
		if !isObject {
			Value(key+"/"+name, tidy(value))
		}
		for member, value := range members {
			if nested, ok := value.(map[string]any); !ok || len(nested) > 0 || name != "propertyDependencies" {
				Value(key+"/"+name+"/"+member, tidy(value))
			}
		}
	}
}

// tidy gives readable names to the signatures of the wire format.
func tidy(value any) any {
	switch value := value.(type) {
	case map[string]any:
		if value[resource.SigKey] == resource.SecretSig {
			return map[string]any{"secret": tidy(value["value"])}
		}
		delete(value, resource.SigKey)
		for key := range value {
			value[key] = tidy(value[key])
		}
	case []any:
		for i := range value {
			value[i] = tidy(value[i])
		}
	case string:
		if value == plugin.UnknownStringValue {
			return "(unknown)"
		}
	}
	return value
}
