package terraform

import (
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/tf/tfview"
)

var initialisms = []string{"api", "arn", "cpu", "dns", "http", "https", "id", "ip", "json", "ssh", "tls", "ttl", "uri", "url", "uuid"}

// goName spells a name as an exported Go identifier: "subnet_id" is "SubnetID".
func goName(name string) string { return tfview.Pascal(name, initialisms...) }

// newGoScope returns a scope of Go identifiers.
func newGoScope(reserved ...string) *naming.Scope {
	return naming.NewScope(reserved...).WithStyle(naming.Numbered)
}
