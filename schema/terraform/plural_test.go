package terraform

import "testing"

func TestInflection(t *testing.T) {
	for one, many := range map[string]string{
		"instance_type": "instance_types", "policy": "policies", "key": "keys", "ip_address": "ip_addresses", "prefix": "prefixes",
		"match": "matches", "cache": "caches", "cookie": "cookies", "alias": "aliases", "status": "statuses", "database": "databases",
		"child": "children", "index": "indexes", "ipv6": "ipv6s", "dns": "dns", "time_series": "time_series", "size": "sizes",
	} {
		for _, name := range []string{one, many} {
			if got := plural(name); got != many {
				t.Errorf("plural(%q) = %q, want %q", name, got, many)
			}
			if got := singular(name); got != one {
				t.Errorf("singular(%q) = %q, want %q", name, got, one)
			}
		}
	}
}
