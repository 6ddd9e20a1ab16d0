// The address holds all that the page shows: "?q=WORDS&show=removed#v1.2.3".
const search = document.getElementById("search");
const choices = Array.from(document.getElementsByName("show"));
const bars = Array.from(document.querySelectorAll("svg a"));
const main = document.querySelector("main");

// A search opens releases until it has shown this many lines. More would make typing slow.
const maxOpenLines = 1500;

const releases = Array.from(document.querySelectorAll("details"), (details) => ({
  details,
  version: details.id.toLowerCase(),
  wasOpen: details.open,
  bar: bars.find((bar) => bar.getAttribute("href") === `#${details.id}`),
  groups: Array.from(details.querySelectorAll("ul"), (list) => {
    const heading = list.firstElementChild.dataset.name;
    const lines = Array.from(list.children, (item) => ({
      item,
      text: `${heading} ${item.dataset.name} ${item.textContent} ${item.className}`.toLowerCase(),
    }));
    return { list, lines };
  }),
}));

// A name may be written with its package, as in "batch.JobQueue" or "aws/batch.JobQueue".
const dotted = (text) => text.toLowerCase().replaceAll("/", ".");
const packageNames = [document.body.dataset.package, document.body.dataset.packageName].map(dotted);

function withoutPackage(word) {
  for (let dot = word.lastIndexOf("."); dot > 0; dot = word.lastIndexOf(".", dot - 1)) {
    if (packageNames.some((name) => name.endsWith(dotted(word.slice(0, dot))))) return word.slice(dot + 1);
  }
  return word;
}

// "v4.3" and "4.3" name v4.3.1, but not v4.30.0.
function namesRelease(word, version) {
  const start = word.replace(/^v?/, "v").replace(/\.$/, "");
  return /^v\d/.test(start) && version.startsWith(start) && !/\d/.test(version.charAt(start.length));
}

function setVisible(element, visible) {
  if (element.hidden === visible) element.hidden = !visible;
}

function count(number, one, several) {
  return `${number} ${number === 1 ? one : several}`;
}

function wanted() {
  return { q: search.value.trim(), show: choices.find((choice) => choice.checked).value };
}

function isSearching() {
  return Object.values(wanted()).some(Boolean);
}

// filterLines shows the lines that match, each under its heading, and counts them.
function filterLines(groups, words, change) {
  const spellings = words.map((word) => [word, withoutPackage(word)]);
  let found = 0;
  for (const { list, lines } of groups) {
    const before = found;
    lines.forEach(({ item, text }, i) => {
      const isWantedChange = change ? item.className === change : item.className !== "";
      const matches = isWantedChange && spellings.every((ways) => ways.some((way) => text.includes(way)));
      if (i > 0) setVisible(item, matches);
      if (matches) found++;
    });
    setVisible(list, found > before);
  }
  return found;
}

function filter() {
  const { q, show } = wanted();
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const searching = isSearching();
  let lines = 0;
  let shown = 0;
  for (const { details, version, wasOpen, bar, groups } of releases) {
    const symbolWords = words.filter((word) => !namesRelease(word, version));
    const found = filterLines(groups, symbolWords, show);
    const visible = found > 0 || (symbolWords.length === 0 && !show);
    setVisible(details, visible);
    bar?.classList.toggle("unmatched", !visible);
    lines += found;
    shown += visible;
    details.open = searching ? shown === 1 || lines <= maxOpenLines : wasOpen;
    details.querySelector(".found").textContent = symbolWords.length > 0 ? count(found, "match", "matches") : "";
  }
  const result = lines === 0 && shown > 0 ? count(shown, "release", "releases") : count(lines, "match", "matches");
  document.getElementById("count").value = searching ? result : "";
  setVisible(document.getElementById("nothing"), shown === 0);
}

function writeAddress(fragment) {
  const address = new URL(location);
  for (const [key, value] of Object.entries(wanted())) {
    if (value) address.searchParams.set(key, value);
    else address.searchParams.delete(key);
  }
  address.hash = fragment;
  history.replaceState(null, "", address);
}

function fill(q, show) {
  search.value = q;
  (choices.find((choice) => choice.value === show) ?? choices[0]).checked = true;
  filter();
}

// followAddress leads to the release that the address names, even one that the search hides.
function followAddress() {
  const parameters = new URLSearchParams(location.search);
  const [q, show] = [parameters.get("q") ?? "", parameters.get("show") ?? ""];
  if (q !== wanted().q || show !== wanted().show) fill(q, show);
  const target = releases.find(({ details }) => `#${details.id}` === location.hash.replaceAll("%2B", "+"))?.details;
  if (target?.hidden) {
    fill("", "");
    writeAddress(location.hash);
  }
  if (target) {
    target.open = true;
    target.scrollIntoView();
    target.querySelector("a").focus({ preventScroll: true });
  } else if (isSearching()) {
    main.scrollIntoView();
  }
}

document.querySelector("search").addEventListener("input", () => {
  filter();
  // Results start at the top, just under the search bar.
  if (isSearching() || main.getBoundingClientRect().top < 0) main.scrollIntoView();
  writeAddress("");
});
addEventListener("popstate", followAddress);
addEventListener("hashchange", followAddress);

// The chart is one tab stop.
function setTabStop(chosen) {
  for (const bar of bars) bar.tabIndex = bar === chosen ? 0 : -1;
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const at = bars.indexOf(event.target);
  const next = at >= 0 && bars[{ ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: bars.length - 1 }[event.key]];
  if (next) {
    event.preventDefault();
    setTabStop(next);
    next.focus();
  } else if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.focus({ preventScroll: true });
    search.select();
  }
});

setTabStop(bars.at(-1));
followAddress();
