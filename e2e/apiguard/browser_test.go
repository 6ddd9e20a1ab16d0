package apiguard

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestHistoryPageInABrowser(t *testing.T) {
	records := t.TempDir()
	const markup = "</li></script><img src=x onerror=alert(1)>"
	for version, source := range map[string]string{
		"1.0.0": "type Queue struct{ Name string; Priority int }\nfunc NewQueue() *Queue\nfunc Drain()",
		"1.0.1": "type Queue struct{ Name string; Priority int }\nfunc NewQueue() *Queue\nfunc Drain()",
		"1.1.0": "type Queue struct{ Name string; Priority int; Tags []string }\nfunc NewQueue() *Queue\nfunc Drain()",
		"2.0.0": "type Queue struct{ Name string; Tags []string }\nfunc NewQueue() *Queue\ntype Odd [len(`" + markup + "`)]int",
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "p.go"), []byte("package p\n"+source), 0o600); err != nil {
			t.Fatal(err)
		}
		gen(t, "api", "record", dir, "--api", records, "--version", version, "--date", "2024-01-02")
	}
	page := gen(t, "api", "history", "--api", records, "--format", "html")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(page)) }))
	defer server.Close()

	ctx := startBrowser(t)
	var mutex sync.Mutex
	var requests, exceptions []string
	err := chromedp.Listen(ctx, func(event any) {
		mutex.Lock()
		defer mutex.Unlock()
		switch event := event.(type) {
		case *network.EventRequestWillBeSent:
			requests = append(requests, event.Request.URL)
		case *runtime.EventExceptionThrown:
			exceptions = append(exceptions, event.ExceptionDetails.Text)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	run := func(actions ...chromedp.Action[chromedp.Void]) {
		t.Helper()
		if err := chromedp.Do(ctx, actions...); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(script string, want ...string) {
		t.Helper()
		if got := must(chromedp.Run(ctx, chromedp.Evaluate[[]string](script))); !slices.Equal(got, want) {
			t.Errorf("%s\n got %q\nwant %q", script, got, want)
		}
	}
	const visibleLines = `[...document.querySelectorAll("li")].filter(li => li.checkVisibility()).map(li => li.closest("details").id + " " + li.className + " " + li.textContent)`
	const count = `[document.querySelector("output").value]`
	search := func(text string) {
		t.Helper()
		run(chromedp.Evaluate[chromedp.Void](`document.querySelector("input").select()`), chromedp.SendKeys(chromedp.CSS("input"), kb.Backspace+text))
	}

	run(chromedp.Navigate(server.URL))
	expect(`[...document.querySelectorAll("svg a title")].map(title => title.textContent)`,
		"v1.0.0: 5 symbols, 5 added, 0 removed", "v1.0.1: 5 symbols, 0 added, 0 removed",
		"v1.1.0: 6 symbols, 1 added, 0 removed", "v2.0.0: 5 symbols, 1 added, 2 removed")
	// As drawn, the bars of v2.0.0 are 4, 1 and 2 fifths of v1.0.0's.
	expect(`(() => { const height = r => r.getBoundingClientRect().height, unit = height(document.querySelector("svg rect")) / 5;
		return [...document.querySelectorAll("svg a:last-of-type rect")].map(r => r.classList[0] + " " + Math.round(height(r) / unit)) })()`,
		"kept 4", "added 1", "removed 2")

	search("queue.PRIO")
	expect(visibleLines, "v2.0.0  type Queue", "v2.0.0 removed Priority int", "v1.0.0 added type Queue struct", "v1.0.0 added Priority int")
	expect(count, "2 matches")
	search("onerror")
	expect(visibleLines, "v2.0.0 added type Odd [len(`"+markup+"`)]int")
	search("nothing like it")
	expect(visibleLines)
	expect(count, "0 matches")

	// A click on the chart leads to the release, even one that the search had hidden.
	run(chromedp.Click(chromedp.CSS(`svg a[href="#v1.1.0"] rect`)))
	expect(`[location.hash, document.querySelector("input").value, String(document.querySelector(":target li").checkVisibility())]`, "#v1.1.0", "", "true")

	mutex.Lock()
	defer mutex.Unlock()
	if len(requests) != 1 || len(exceptions) > 0 {
		t.Errorf("the page requested %q and threw %q", requests, exceptions)
	}
}

func startBrowser(t *testing.T) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(must(exec.LookPath("chromium"))), chromedp.WindowSize(1100, 900), chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return ctx
}
