package apiguard

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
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
		"1.0.0":      "type Queue struct{ Name string; Priority int }\nfunc NewQueue() *Queue\nfunc Drain()",
		"1.0.1":      "type Queue struct{ Name string; Priority int }\nfunc NewQueue() *Queue\nfunc Drain()",
		"1.1.0":      "type Queue struct{ Name string; Priority int; Tags []string }\nfunc NewQueue() *Queue\nfunc Drain()",
		"2.0.0-rc.1": "type Queue struct{ Name string; Tags []string }\nfunc NewQueue() *Queue\nfunc Drain()",
		"2.0.0":      "type Queue struct{ Name string; Tags []string }\nfunc NewQueue() *Queue\ntype Odd [len(`" + markup + "`)]int",
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "p.go"), []byte("package p\n"+source), 0o600); err != nil {
			t.Fatal(err)
		}
		gen(t, "api", "record", dir, "--api", records, "--version", version, "--date", "2024-01-02")
	}
	address := serve(t, gen(t, "api", "history", "--api", records, "--format", "html"))
	b := startBrowser(t)
	var mutex sync.Mutex
	var requests, exceptions []string
	err := chromedp.Listen(b.ctx, func(event any) {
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
	run, expect, search := b.run, b.expect, b.search

	run(chromedp.Navigate(address))
	expect(`[...document.querySelectorAll("svg a title")].map(title => title.textContent)`,
		"v1.0.0: 5 symbols, 5 added, 0 removed", "v1.0.1: 5 symbols, 0 added, 0 removed",
		"v1.1.0: 6 symbols, 1 added, 0 removed", "v2.0.0: 5 symbols, 1 added, 2 removed")
	// As drawn, the bars of v2.0.0 are 4, 1 and 2 fifths of v1.0.0's.
	expect(`(() => { const height = r => r.getBoundingClientRect().height, unit = height(document.querySelector("svg rect")) / 5;
		return [...document.querySelectorAll("svg a:last-of-type rect")].map(r => r.classList[0] + " " + Math.round(height(r) / unit)) })()`,
		"kept 4", "added 1", "removed 2")

	expect(`[document.getElementById("v2.0.0-rc.1").firstElementChild.textContent.trim()]`, "v2.0.0-rc.1 Jan 2, 2024 pre-release, since v1.1.0: 1 removed")

	search("p.queue.PRIO")
	expect(visibleLines, "v2.0.0  type Queue", "v2.0.0 removed Priority int", "v2.0.0-rc.1  type Queue", "v2.0.0-rc.1 removed Priority int",
		"v1.0.0 added type Queue struct", "v1.0.0 added Priority int")
	expect(count, "3 matches")
	search("onerror")
	expect(visibleLines, "v2.0.0 added type Odd [len(`"+markup+"`)]int")
	search("nothing like it")
	expect(visibleLines)
	expect(count, "0 matches")

	// A click on the chart leads to the release, even one that the search had hidden.
	b.follow(`svg a[href="#v1.1.0"]`)
	expect(`[location.hash, document.querySelector("input").value, String(document.querySelector(":target li").checkVisibility())]`, "#v1.1.0", "", "true")

	mutex.Lock()
	defer mutex.Unlock()
	if len(requests) != 1 || len(exceptions) > 0 {
		t.Errorf("the page requested %q and threw %q", requests, exceptions)
	}
}

func TestHistoryLinksCanBeShared(t *testing.T) {
	records, all := t.TempDir(), releases(t, "random")
	for _, release := range all {
		gen(t, "api", "record", release.schema, "--api", records, "--version", release.version, "--date", "2024-01-02", "--lang", "go")
	}
	address := serve(t, gen(t, "api", "history", "--api", records, "--format", "html"))
	newest := "v" + all[len(all)-1].version
	for _, width := range []int64{1280, 390} {
		t.Run(fmt.Sprint(width), func(t *testing.T) {
			b := startBrowser(t)
			b.run(chromedp.EmulateViewport(width, 800))

			// The page fits the screen, shows the newest end of the chart, and labels the tallest bar.
			b.open(address)
			b.expect(`[String(document.documentElement.scrollWidth <= innerWidth)]`, "true")
			b.expect(`(() => { const box = document.querySelector("svg a:last-of-type rect").getBoundingClientRect();
				return [document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).closest("a").getAttribute("href")] })()`, "#"+newest)
			b.expect(`(() => { const top = bar => Math.min(...[...bar.querySelectorAll("rect")].map(r => r.getBoundingClientRect().top));
				const tallest = [...document.querySelectorAll("svg a")].reduce((a, b) => top(b) < top(a) - 0.1 ? b : a);
				return [String("#" + tallest.querySelector("text.name").textContent === tallest.getAttribute("href"))] })()`, "true")
			b.shoot("top")

			// The search box is the first tab stop, and the whole chart is one.
			b.run(chromedp.KeyEvent(kb.Tab))
			b.expect(`[document.activeElement.id]`, "search")
			b.run(chromedp.KeyEvent(kb.Tab + kb.Tab + kb.ArrowLeft))
			b.navigate(chromedp.KeyEvent(kb.Enter))
			b.expect(headingAtTop, "v"+all[len(all)-2].version)

			for _, release := range all {
				version := "v" + release.version
				b.open(address + "#" + version)
				b.expect(headingAtTop, version)
			}
			for i, release := range all {
				version, other := "v"+release.version, "v"+all[(i+len(all)/2)%len(all)].version
				b.follow(`svg a[href="#` + version + `"]`)
				b.expect(headingAtTop, version)
				b.follow(`summary a[href="#` + other + `"]`)
				b.expect(headingAtTop, other)
			}
			b.navigate(chromedp.Evaluate[chromedp.Void](`location.hash = "#v3.0.2"`))
			b.expect(headingAtTop, "v3.0.2")
			b.expect(`[String(document.querySelector(":target li").checkVisibility())]`, "true")
			b.shoot("release")

			// A search starts at the top from wherever it is typed, and is the same when opened from its address.
			b.run(chromedp.KeyEvent("/"))
			b.expect(`[document.activeElement.id]`, "search")
			b.run(chromedp.KeyEvent(kb.Backspace + "random.RandomPassword.Bcrypt"))
			found := b.evaluate(visibleLines)
			if !slices.Contains(found, "v4.7.0 added BcryptHash pulumi.StringOutput") || len(found) > 12 {
				t.Fatalf("the search found %q", found)
			}
			first, _, _ := strings.Cut(found[0], " ")
			b.expect(headingAtTop, first)
			b.open(b.evaluate(`[location.href]`)[0])
			b.expect(visibleLines, found...)
			b.expect(headingAtTop, first)
			b.shoot("search")

			// A link to a release that the search hides ends the search, and going back returns to it.
			b.navigate(chromedp.Evaluate[chromedp.Void](`location.hash = "#v4.8.1"`))
			b.expect(headingAtTop, "v4.8.1")
			b.navigate(chromedp.Evaluate[chromedp.Void](`history.back()`))
			b.expect(visibleLines, found...)

			b.search("v4.1")
			b.expect(`[...document.querySelectorAll("details:not([hidden])")].map(details => details.id)`, "v4.1.1", "v4.1.0")
			b.search("")
			b.click(`input[value="removed"]`)
			b.open(b.evaluate(`[location.href]`)[0])
			found = b.evaluate(visibleLines)
			hasChange := func(change string) bool {
				return slices.ContainsFunc(found, func(line string) bool { return strings.Fields(line)[1] == change })
			}
			if !hasChange("removed") || hasChange("added") {
				t.Errorf("the removals are %q", found)
			}
			b.shoot("removed")
		})
	}
}

// Scripts that tell what the page shows.
const (
	visibleLines = `[...document.querySelectorAll("li")].filter(li => li.checkVisibility()).map(li => li.closest("details").id + " " + li.className + " " + li.textContent)`
	count        = `[document.querySelector("output").value]`
	// headingAtTop is the release whose whole heading is drawn just under the search bar.
	headingAtTop = `(() => { const bar = document.querySelector("search").getBoundingClientRect();
		const summary = document.elementFromPoint(innerWidth / 2, bar.bottom + 5).closest("summary");
		return summary?.getBoundingClientRect().top >= bar.bottom - 1 ? [summary.querySelector("h2").textContent] : [] })()`
)

func serve(t *testing.T, page string) (address string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(page)) }))
	t.Cleanup(server.Close)
	return server.URL + "/"
}

type browser struct {
	t   *testing.T
	ctx context.Context
}

func (b browser) run(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func (b browser) evaluate(script string) []string {
	return must(chromedp.Run(b.ctx, chromedp.Evaluate[[]string](script)))
}

func (b browser) expect(script string, want ...string) {
	b.t.Helper()
	if got := b.evaluate(script); !slices.Equal(got, want) {
		b.t.Errorf("%s\n got %q\nwant %q", script, got, want)
	}
}

// open loads a page afresh, even if only its fragment is new.
func (b browser) open(address string) {
	b.run(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	b.wait(drawn)
}

// drawn is kept once the page has been laid out and painted.
const drawn = `new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))`

func (b browser) wait(promise string) {
	b.run(chromedp.Evaluate[chromedp.Void](promise, func(p *runtime.EvaluateParams) { p.AwaitPromise = new(true) }))
}

// navigate does something that changes the fragment, and waits until the page has answered.
func (b browser) navigate(action chromedp.Action[chromedp.Void]) {
	b.run(chromedp.Evaluate[chromedp.Void](`void (window.arrived = new Promise(done => addEventListener("hashchange", done, {once: true})))`), action)
	b.wait(`arrived.then(() => ` + drawn + `)`)
}

// pointAt scrolls to an element, and returns a click on its middle.
func (b browser) pointAt(selector string) chromedp.Action[chromedp.Void] {
	middle := must(chromedp.Run(b.ctx, chromedp.Evaluate[[]float64](fmt.Sprintf(`(() => { const element = document.querySelector(%q);
		element.scrollIntoView({block: "center", inline: "center"});
		const box = element.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2] })()`, selector))))
	return chromedp.MouseClickXY(middle[0], middle[1])
}

func (b browser) click(selector string) { b.run(b.pointAt(selector)) }

func (b browser) follow(selector string) { b.navigate(b.pointAt(selector)) }

func (b browser) search(text string) {
	b.t.Helper()
	b.run(chromedp.Evaluate[chromedp.Void](`document.querySelector("input").select()`), chromedp.SendKeys(chromedp.CSS("#search"), kb.Backspace+text))
}

// shoot leaves a screenshot for "go test -artifacts" to keep.
func (b browser) shoot(name string) {
	if err := os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot())), 0o600); err != nil {
		b.t.Fatal(err)
	}
}

func startBrowser(t *testing.T) browser {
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
	return browser{t, ctx}
}
