package crossplane

import (
	"errors"
	"strings"
	"testing"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"github.com/google/go-cmp/cmp"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	"sigs.k8s.io/yaml"

	queue "github.com/sdkloom/sdkloom/e2e/crossplane/example/batch_job_queue/v1alpha1"
	"github.com/sdkloom/sdkloom/e2e/crossplane/example/plugin"
)

// state returns the provider's value for a YAML mapping. What it does not mention is null.
func (k *kind) state(t *testing.T, text string) cty.Value {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	check(t, err)
	v, err := ctyjson.Unmarshal(data, k.valueType)
	check(t, err)
	return v
}

func sameYAML(t *testing.T, got any, want string) {
	t.Helper()
	var gotTree, wantTree any
	check(t, yaml.Unmarshal([]byte(asJSON(t, got)), &gotTree))
	check(t, yaml.Unmarshal([]byte(want), &wantTree))
	if diff := cmp.Diff(wantTree, gotTree); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func part(t *testing.T, mg resource.Managed, path ...string) any {
	t.Helper()
	var tree any
	check(t, yaml.Unmarshal([]byte(asJSON(t, mg)), &tree))
	for _, key := range path {
		tree = tree.(map[string]any)[key]
	}
	return tree
}

func failsWith(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

const noBlocks = "disk: [], user: [], proxy: [], inbound: [], outbound: []"

func TestUnsetIsNullAndZeroIsZero(t *testing.T) {
	k := kindNamed(t, "sample", "sample_server")
	for parameters, want := range map[string]string{
		`{name: a}`: `{name: a, arn: "", ` + noBlocks + `}`,
		`{name: a, note: "", weight: 0, public: false, groups: [], tags: {}}`: `{name: a, arn: "", note: "", weight: 0, public: false, groups: [], tags: {}, ` + noBlocks + `}`,
	} {
		got, err := k.Encode(k.parse(t, "spec: {forProvider: "+parameters+"}"))
		check(t, err)
		sameValue(t, got, k.state(t, want))
	}
}

func TestConfigurationLeavesOutWhatIsComputed(t *testing.T) {
	k := kindNamed(t, "sample", "sample_server")
	mg := k.parse(t, `
metadata: {annotations: {crossplane.io/external-name: i-1}}
spec:
  writeConnectionSecretToRef: {namespace: space, name: details}
  forProvider: {name: a, disk: [{gigabytes: 1}], key_wo_secret_ref: {namespace: space, name: inputs, key: k}}
status: {atProvider: {arn: arn, disk: [{serial: s}]}}`)
	got, err := k.Configuration(t.Context(), secretStore{"space/inputs": {"k": []byte("key")}, "space/details": {"token": []byte("t")}}, mg)
	check(t, err)
	sameValue(t, got, k.state(t, `{name: a, key_wo: key, disk: [{gigabytes: 1}], user: [], proxy: [], inbound: [], outbound: []}`))
}

func TestDecodeKeepsWhatIsUnknownAndClearsWhatIsNull(t *testing.T) {
	k := kindNamed(t, "sample", "sample_server")
	mg := k.parse(t, `spec: {forProvider: {name: a, note: old, zone: old, groups: [old]}}`)
	before := asJSON(t, mg)
	decoded, err := k.Decode(mg, cty.ObjectVal(map[string]cty.Value{
		"id":     cty.UnknownVal(cty.String),
		"note":   cty.NullVal(cty.String),
		"zone":   cty.UnknownVal(cty.String),
		"groups": cty.SetVal([]cty.Value{cty.StringVal("new"), cty.UnknownVal(cty.String)}),
		"tier":   cty.StringVal("marked").Mark("sensitive"),
	}))
	check(t, err)
	sameYAML(t, part(t, decoded, "spec", "forProvider"), `{name: a, zone: old, groups: [old], tier: marked}`)
	if asJSON(t, mg) != before || decoded.GetAnnotations() != nil {
		t.Errorf("Decode changed its argument to %s, or set the annotations %v", asJSON(t, mg), decoded.GetAnnotations())
	}
}

func TestDecodeRefusesWhatDoesNotFit(t *testing.T) {
	k := kindNamed(t, "sample", "sample_server")
	proxy := cty.ObjectVal(map[string]cty.Value{"host": cty.StringVal("h")})
	for want, attributes := range map[string]map[string]cty.Value{
		"size: 1.5 does not fit an int64":           {"size": cty.NumberFloatVal(1.5)},
		"size: 1e+30 does not fit an int64":         {"size": cty.MustParseNumberVal("1e30")},
		"does not fit a float64":                    {"weight": cty.NumberIntVal(1<<53 + 1)},
		"name: got bool, want string":               {"name": cty.True},
		"tags: got string, want map of string":      {"tags": cty.StringVal("a")},
		"proxy: got 2 blocks, want at most one":     {"proxy": cty.ListVal([]cty.Value{proxy, proxy})},
		"disk.0: got number, want object":           {"disk": cty.ListVal([]cty.Value{cty.Zero})},
		"cannot decode sample_server: id: string r": {"id": cty.EmptyObjectVal},
	} {
		_, err := k.Decode(k.empty(), cty.ObjectVal(attributes))
		failsWith(t, err, want)
	}
	_, err := k.Decode(&queue.BatchJobQueue{}, cty.EmptyObjectVal)
	failsWith(t, err, "got *v1alpha1.BatchJobQueue, want a *v1alpha1.Server")

	if _, err := queue.DecodeBatchJobQueue(&queue.BatchJobQueue{}, cty.NullVal(cty.EmptyObject)); !errors.Is(err, plugin.ErrNoResource) {
		t.Errorf("decoding null gives %v", err)
	}
}

func TestIntegersKeepAllTheirBits(t *testing.T) {
	k := kindNamed(t, "sample", "sample_server")
	size := cty.NumberIntVal(1<<63 - 1)
	decoded, err := k.Decode(k.empty(), cty.ObjectVal(map[string]cty.Value{"size": size}))
	check(t, err)
	encoded, err := k.Encode(decoded)
	check(t, err)
	sameValue(t, encoded.GetAttr("size"), size)
}

func TestMerge(t *testing.T) {
	k := kindNamed(t, "sample", "sample_server")
	const ref = "{namespace: space, name: inputs, key: k}"
	for name, c := range map[string]struct {
		parameters, state, want string
		filled, differs         bool
	}{
		"unset parameters are filled": {
			parameters: `{name: a}`, state: `{name: a, zone: z, weight: 0.5, tags: {k: v}, backups: false}`,
			want: `{name: a, zone: z, weight: 0.5, tags: {k: v}, backups: false}`, filled: true,
		},
		"but not with the zeros that stand for unset": {
			parameters: `{name: a}`, state: `{name: a, zone: "", note: "", weight: 0, public: false, groups: [], tags: {}}`,
		},
		"nor with what conflicts":      {parameters: `{name: a}`, state: `{name: a, name_prefix: p}`},
		"nor with what needs a Secret": {parameters: `{name: a}`, state: `{name: a, proxy: [{host: h, secret: s}]}`},
		"set parameters stay":          {parameters: `{name: a, zone: mine}`, state: `{name: a, zone: theirs}`, differs: true},
		"an empty list is set":         {parameters: `{name: a, disk: []}`, state: `{name: a, disk: [{gigabytes: 1}]}`, differs: true},
		"sets have no order":           {parameters: `{name: a, groups: [b, a]}`, state: `{name: a, groups: [a, b]}`},
		"lists have":                   {parameters: `{name: a, arguments: [b, a]}`, state: `{name: a, arguments: [a, b]}`, differs: true},
		"a map is not added to":        {parameters: `{name: a, tags: {a: b}}`, state: `{name: a, tags: {a: b, c: d}}`, differs: true},
		"whole blocks are filled": {
			parameters: `{name: a}`, state: `{name: a, disk: [{gigabytes: 1, label: ""}, {gigabytes: 2, kind: ssd}]}`,
			want: `{name: a, disk: [{gigabytes: 1}, {gigabytes: 2, kind: ssd}]}`, filled: true,
		},
		"elements of a set are filled from their counterparts": {
			parameters: `{name: a, user: [{login: zed, password_secret_ref: ` + ref + `}, {login: amy}]}`,
			state:      `{name: a, user: [{login: amy, shell: ash}, {login: zed, shell: zsh}]}`,
			want:       `{name: a, user: [{login: zed, shell: zsh, password_secret_ref: ` + ref + `}, {login: amy, shell: ash}]}`, filled: true,
		},
		"an element that sets less gives way": {
			parameters: `{name: a, user: [{login: a}, {login: a, shell: ash}]}`, state: `{name: a, user: [{login: a, shell: ash}, {login: a, shell: zsh}]}`,
			want: `{name: a, user: [{login: a, shell: zsh}, {login: a, shell: ash}]}`, filled: true,
		},
		"a missing element differs": {
			parameters: `{name: a, outbound: [{from: 1}, {from: 1, to: 2}]}`, state: `{name: a, outbound: [{from: 1, to: 2}]}`, differs: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			kube := k.parse(t, "spec: {forProvider: "+c.parameters+"}")
			provider, err := k.Decode(kube, k.state(t, c.state))
			check(t, err)
			md, err := k.merge(kube, provider)
			check(t, err)
			if !c.filled {
				c.want = c.parameters
			}
			sameYAML(t, part(t, kube, "spec", "forProvider"), c.want)
			if md.LateInitializedSpec != c.filled || md.NeedsProviderUpdate != c.differs {
				t.Errorf("got %+v, want filled %v and differs %v", md, c.filled, c.differs)
			}
			if c.differs {
				sameYAML(t, part(t, provider, "spec", "forProvider"), c.want)
			}
		})
	}
}

func TestComputedFieldsFindTheirElementInAnyOrder(t *testing.T) {
	k := kindNamed(t, "sample", "sample_server")
	kube := k.parse(t, `
spec:
  writeConnectionSecretToRef: {namespace: space, name: details}
  forProvider: {name: a, user: [{login: zed, password_secret_ref: {namespace: space, name: inputs, key: k}}, {login: amy}]}`)
	state := k.state(t, `{id: i-1, name: a, arn: arn, token: t, disk: [], proxy: [], inbound: [], outbound: [],
  user: [{login: amy, uid: 1, api_key: amys}, {login: zed, uid: 2, api_key: zeds, password: p}]}`)
	provider, err := k.Decode(kube, state)
	check(t, err)
	md, err := k.merge(kube, provider)
	check(t, err)
	if want := (plugin.MergeDescription{StatusUpdated: true, AnnotationsUpdated: true, AnyFieldUpdated: true}); md != want || meta.GetExternalName(kube) != "i-1" {
		t.Errorf("got %+v and the name %q", md, meta.GetExternalName(kube))
	}
	details, err := k.ConnectionDetails(state)
	check(t, err)
	want := map[string][]byte{"token": []byte("t"), "user.0.api_key": []byte("amys"), "user.1.api_key": []byte("zeds"), "user.1.password": []byte("p")}
	if diff := cmp.Diff(want, details); diff != "" {
		t.Error(diff)
	}
	for _, mg := range []resource.Managed{kube, provider} {
		got, err := k.FillSecrets(t.Context(), secretStore{"space/inputs": {"k": []byte("p")}, "space/details": details}, mg)
		check(t, err)
		sameValue(t, got, state)
	}
}

func TestSecretsThatCannotBeRead(t *testing.T) {
	k := kindNamed(t, "modern", "sample_server")
	mg := k.parse(t, `
metadata: {namespace: space}
spec:
  writeConnectionSecretToRef: {name: not-yet-written}
  forProvider: {name: a, environmentSecretRef: {name: inputs, key: k}}`)
	for want, store := range map[string]secretStore{
		"environment: cannot read Secret space/inputs":     {"elsewhere/inputs": {"k": []byte("{}")}},
		`there is no key "k" in Secret space/inputs`:       {"space/inputs": {}},
		"does not hold UTF-8 text":                         {"space/inputs": {"k": {0xff}}},
		"space/inputs does not hold a map of string as JS": {"space/inputs": {"k": []byte(secretPrefix)}},
	} {
		_, err := k.FillSecrets(t.Context(), store, mg)
		if failsWith(t, err, want); err != nil && (strings.Contains(err.Error(), secretPrefix) || strings.Contains(err.Error(), "not-yet-written")) {
			t.Errorf("the error says too much: %v", err)
		}
	}
}

func TestVastResourceRoundTrips(t *testing.T) {
	k := kindNamed(t, "aws", vast)
	const parameters = `{name: a, priority: 1, web_acl_arn: arn, statement: [{not_statement: [{statement: [{geo_match_statement: [{country_codes: [FR]}]}]}]}]}`
	state, err := k.Encode(k.parse(t, "spec: {forProvider: "+parameters+"}"))
	check(t, err)
	decoded, err := k.Decode(k.empty(), state)
	check(t, err)
	sameYAML(t, part(t, decoded, "spec", "forProvider"), parameters)
}

func TestFieldCodecs(t *testing.T) {
	values := map[string]cty.Value{}
	queue.EncodeBatchJobQueue_Priority(queue.BatchJobQueueParameters{Priority: 3}, values)
	queue.EncodeBatchJobQueue_Tags(queue.BatchJobQueueParameters{}, values)
	queue.EncodeBatchJobQueue_Arn(queue.BatchJobQueueObservation{Arn: "arn"}, values)
	sameValue(t, cty.ObjectVal(values), cty.ObjectVal(map[string]cty.Value{
		"priority": cty.NumberIntVal(3), "tags": cty.NullVal(cty.Map(cty.String)), "arn": cty.StringVal("arn"),
	}))

	var kube, provider queue.BatchJobQueue
	queue.DecodeBatchJobQueue_Priority(&provider.Spec.ForProvider, values)
	queue.DecodeBatchJobQueue_Name(&provider.Spec.ForProvider, values)
	queue.DecodeBatchJobQueue_Arn(&provider.Status.AtProvider, values)
	sameYAML(t, part(t, &provider, "spec", "forProvider"), `{priority: 3, name: "", state: "", compute_environments: null}`)

	var md plugin.MergeDescription
	changed := []bool{
		queue.MergeBatchJobQueue_Name(&kube.Spec.ForProvider, &provider.Spec.ForProvider, &md),
		queue.MergeBatchJobQueue_Priority(&kube.Spec.ForProvider, &provider.Spec.ForProvider, &md),
		queue.MergeBatchJobQueue_Arn(&kube.Status.AtProvider, &provider.Status.AtProvider, &md),
		queue.MergeBatchJobQueue(&kube, &provider, &md),
	}
	sameYAML(t, changed, "[false, true, true, false]")
	if want := (plugin.MergeDescription{StatusUpdated: true, NeedsProviderUpdate: true, AnyFieldUpdated: true}); md != want {
		t.Errorf("got %+v, want %+v", md, want)
	}
	sameValue(t, queue.EncodeBatchJobQueue(kube).GetAttr("arn"), cty.StringVal("arn"))
}
