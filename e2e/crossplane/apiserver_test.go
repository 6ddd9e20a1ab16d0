package crossplane

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

// startAPIServer runs etcd and kube-apiserver on loopback until the test ends.
func startAPIServer(t *testing.T, known ...*kind) client.Client {
	env := &envtest.Environment{UseExistingCluster: new(false), ControlPlaneStartTimeout: 3 * time.Minute, ControlPlaneStopTimeout: time.Minute}
	env.ControlPlane.Etcd = &envtest.Etcd{Path: tool(t, "kubernetes/bin/etcd")}
	server := env.ControlPlane.GetAPIServer()
	server.Path, server.Address = tool(t, "kubernetes/bin/kube-apiserver"), "127.0.0.1"
	server.Configure().Set("advertise-address", "127.0.0.1").Set("bind-address", "127.0.0.1").Set("endpoint-reconciler-type", "none")
	config, err := env.Start()
	t.Cleanup(func() { check(t, env.Stop()) })
	check(t, err)

	scheme := runtime.NewScheme()
	check(t, corev1.AddToScheme(scheme))
	check(t, apiextensionsv1.AddToScheme(scheme))
	for _, k := range known {
		check(t, k.AddToScheme(scheme))
	}
	kube, err := client.New(config, client.Options{Scheme: scheme, FieldValidation: "Strict"})
	check(t, err)
	return kube
}

// eventually retries until try succeeds, or fails for a reason that time will not cure.
func eventually(t *testing.T, try func() (retry bool, err error)) {
	t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); ; time.Sleep(100 * time.Millisecond) {
		if retry, err := try(); !retry || time.Now().After(deadline) {
			if check(t, err); retry {
				t.Fatal("timed out")
			}
			return
		}
	}
}

func install(t *testing.T, kube client.Client, paths ...string) []*apiextensionsv1.CustomResourceDefinition {
	t.Helper()
	crds := make([]*apiextensionsv1.CustomResourceDefinition, len(paths))
	for i, path := range paths {
		crds[i] = &apiextensionsv1.CustomResourceDefinition{}
		readYAML(t, path, crds[i])
		if want := crds[i].Spec.Group + "_" + crds[i].Spec.Names.Plural + ".yaml"; filepath.Base(path) != want {
			t.Errorf("%s should be named %s", path, want)
		}
		if err := kube.Create(t.Context(), crds[i]); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
	}
	for _, crd := range crds {
		eventually(t, func() (bool, error) {
			if err := kube.Get(t.Context(), client.ObjectKeyFromObject(crd), crd); err != nil {
				return false, err
			}
			if apihelpers.IsCRDConditionFalse(crd, apiextensionsv1.NamesAccepted) {
				t.Fatalf("%s: %+v", crd.Name, crd.Status.Conditions)
			}
			_, err := kube.RESTMapper().RESTMapping(groupKind(crd), "v1alpha1")
			return err != nil || !apihelpers.IsCRDConditionTrue(crd, apiextensionsv1.Established), err
		})
	}
	return crds
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if check(t, err); len(paths) == 0 {
		t.Fatalf(`nothing matches %s: run "make e2e-crossplane"`, pattern)
	}
	return paths
}

// extremes returns AWS's ten largest CRDs, and the three with the longest names.
func extremes(t *testing.T) []string {
	paths := glob(t, "generated/_aws/crds/*.yaml")
	if len(paths) != 1659 {
		t.Errorf("AWS has %d CRDs, want 1659", len(paths))
	}
	sizes := map[string]int64{}
	for _, path := range paths {
		info, err := os.Stat(path)
		check(t, err)
		sizes[path] = info.Size()
	}
	largest := slices.SortedFunc(slices.Values(paths), func(a, b string) int { return cmp.Compare(sizes[b], sizes[a]) })
	longest := slices.SortedFunc(slices.Values(largest[10:]), func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return slices.Concat(largest[:10], longest[:3])
}

func TestAPIServerAcceptsCRDsAndExamples(t *testing.T) {
	kube := startAPIServer(t)
	for _, tree := range []string{"tls", "random", "batch", "docker", "enums", "shapes", "modern", "_aws"} {
		t.Run(tree, func(t *testing.T) {
			paths := glob(t, "generated/"+tree+"/crds/*.yaml")
			if tree == "_aws" {
				paths = extremes(t)
			}
			examples := map[string]*unstructured.Unstructured{}
			for _, path := range glob(t, "generated/"+tree+"/examples/*.yaml") {
				example := &unstructured.Unstructured{}
				readYAML(t, path, example)
				examples[example.GroupVersionKind().GroupKind().String()] = example
			}
			for _, crd := range install(t, kube, paths...) {
				tryExample(t, kube, examples[groupKind(crd).String()])
			}
		})
	}

	t.Run("enum", func(t *testing.T) {
		widget := &unstructured.Unstructured{}
		readYAML(t, "generated/enums/examples/widget.yaml", widget)
		widget.SetName("other")
		for _, color := range []string{"no", " two\n\tlines; \"quoted\"\n", "1e3", "<<"} {
			check(t, unstructured.SetNestedField(widget.Object, color, "spec", "forProvider", "color"))
			check(t, kube.Create(t.Context(), widget.DeepCopy(), client.DryRunAll))
		}
		check(t, unstructured.SetNestedField(widget.Object, "plaid", "spec", "forProvider", "color"))
		failsWith(t, kube.Create(t.Context(), widget), `spec.forProvider.color: Unsupported value: "plaid"`)
	})
}

// tryExample checks that an example is refused without any one of its parameters, and accepted with all.
func tryExample(t *testing.T, kube client.Client, example *unstructured.Unstructured) {
	t.Helper()
	parameters, _, err := unstructured.NestedMap(example.Object, "spec", "forProvider")
	check(t, err)
	for key := range parameters {
		lacking := example.DeepCopy()
		unstructured.RemoveNestedField(lacking.Object, "spec", "forProvider", key)
		err := kube.Create(t.Context(), lacking)
		if !apierrors.IsInvalid(err) || !strings.Contains(err.Error(), "spec.forProvider."+key+": Required value") {
			t.Errorf("%s without %s: got %v", example.GetKind(), key, err)
		}
	}
	if err := kube.Create(t.Context(), example); err != nil {
		t.Errorf("%s: %v", example.GetKind(), err)
	}
}

func groupKind(crd *apiextensionsv1.CustomResourceDefinition) schema.GroupKind {
	return schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}
}
