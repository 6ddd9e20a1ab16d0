package render

import "testing"

func TestLicenseExpression(t *testing.T) {
	for license, want := range map[string]string{
		"": "", "©": "", "Apache-2.0": "Apache-2.0", "MIT OR mpl-2.0": "MIT OR mpl-2.0",
		"Apache 2.0": "LicenseRef-Apache-2.0", "MIT OR": "LicenseRef-MIT-OR", "LicenseRef-Mine": "LicenseRef-Mine",
	} {
		if got := licenseExpression(license); got != want {
			t.Errorf("%q gives %q, want %q", license, got, want)
		}
	}
}
