// Lets the site start with no network. It is JavaScript because every request waits for it to start.
//
// It keeps one build whole: the shell and every asset. It never keeps a rendered page, a redirect or a refusal.
// Every language's catalogue is an asset, so the picker works with no network.
// It does not cache series or books: the app keeps those itself, so that this works over plain HTTP too.
//
// The server puts BUILD, which is { version, assets, languages }, before this text.

const SCOPE = self.registration.scope;
const SITE = `site ${SCOPE} ${BUILD.version}`;
const REPLIES = `replies ${SCOPE} ${BUILD.version}`;
const SHELL = `${SCOPE}shell`;

/** The replies that are kept: these and the manuals from the start, and each Guess It set and recording once asked for. */
const STOCK = ["themes.css", "api/study/books", "api/guess-it/sets", "api/guess-it/takes-results"];
const isKept = (path) => STOCK.includes(path) || /^api\/(manual\?|guess-it\/(set\?|audio\/))/.test(path);
const MANUALS = BUILD.languages.map((language) => `${SCOPE}api/manual?language=${language}`);
const STOCKED_SETS = 20;

/** Addresses that the app has no page for, so that the shell can't stand in for them. */
const isServersOwn = (path) => /^(sign-in|healthz|api|assets|books|covers)([/?]|$)/.test(path);

/** Away from home, a call to a home server neither arrives nor fails for a long time. */
const PATIENCE_MS = 4000;
let isAway = false;

const NEVER_KEPT = [
  ...["books/*", "covers/*", "manifest.webmanifest"],
  ...["start", "series", "prompt", "pinpoint", "openings", "library/*", "rooms/*"].map((call) => `api/${call}`),
];

/** Requests that a browser may handle without waiting for this script. In other browsers the listener below does it. */
const SHORTCUTS = [
  { condition: { requestMode: "navigate" }, source: "race-network-and-fetch-handler" },
  { condition: { urlPattern: "assets/*" }, source: "cache" },
  ...NEVER_KEPT.map((urlPattern) => ({ condition: { urlPattern }, source: "network" })),
];

self.addEventListener("install", (event) => {
  event.addRoutes?.(SHORTCUTS).catch(() => {});
  event.waitUntil(install());
});
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(Promise.all([restock(), renewShell()])));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length);
  if (request.mode === "navigate") {
    const answer = preloadedOrFetched(event);
    event.respondWith(isServersOwn(path) ? answer : answerOrKept(answer, SITE, SHELL, PATIENCE_MS));
  } else if (path.startsWith("assets/")) {
    event.respondWith(caches.match(request.url, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  } else if (isKept(path)) {
    const answer = fetch(request);
    event.waitUntil(keep(request.url, answer));
    event.respondWith(answerOrKept(answer, REPLIES, keyOf(request.url), isAway ? 0 : PATIENCE_MS));
  }
});

/** Where other browsers reject a preload that failed, Firefox gives a response of the type "error". */
async function preloadedOrFetched({ preloadResponse, request }) {
  const preloaded = await preloadResponse;
  return preloaded && preloaded.type !== "error" ? preloaded : fetch(request);
}

/** If any file fails, so does the installation, and the build before it stays in use. */
async function install() {
  try {
    const site = await caches.open(SITE);
    await site.addAll([SHELL, ...BUILD.assets]);
    if (!(await isOurShell(await site.match(SHELL, { ignoreVary: true })))) throw new Error("The shell is not ours.");
  } catch (error) {
    await caches.delete(SITE);
    throw error;
  }
  await restock();
  await self.skipWaiting();
}

async function isOurShell(reply) {
  return reply.ok && !reply.redirected && (await reply.text()).includes(BUILD.version);
}

/** The shell is in the player's language, which may have changed since the last visit. */
async function renewShell() {
  try {
    const shell = await fetch(SHELL);
    if (await isOurShell(shell.clone())) await (await caches.open(SITE)).put(SHELL, shell);
  } catch {}
}

/** The build before this one stays too, since a page that is still open may ask for more of its files. */
async function activate() {
  const names = await caches.keys();
  const earlier = (kind, current) => names.filter((name) => name.startsWith(`${kind} ${SCOPE} `) && name !== current);
  const unwanted = [...earlier("site", SITE).slice(0, -1), ...earlier("replies", REPLIES)];
  await Promise.all(unwanted.map((name) => caches.delete(name)));
  await self.registration.navigationPreload?.enable();
  await self.clients.claim();
}

/** Whatever fails here is tried again on the next visit. */
async function restock() {
  await Promise.all(STOCK.map((path) => keep(SCOPE + path)));
  const kept = (url) => caches.match(keyOf(url), { cacheName: REPLIES, ignoreVary: true });
  const addressOf = ({ id }) => `${SCOPE}api/guess-it/set?${new URLSearchParams({ id })}`;
  const sets = await kept(`${SCOPE}api/guess-it/sets`)
    .then(async (cards) => (await cards.json()).slice(0, STOCKED_SETS).map(addressOf))
    .catch(() => []);
  await Promise.all([...MANUALS, ...sets].map(async (url) => (await kept(url)) ?? keep(url)));
}

/** With no network or no room, what was kept before stays. */
async function keep(url, answer = fetch(url)) {
  try {
    const reply = await answer;
    if (reply.status !== 200 || reply.redirected) return;
    // Before the page has begun to read it.
    const copy = reply.clone();
    await (await caches.open(REPLIES)).put(keyOf(url), copy);
  } catch {}
}

/** One spelling for a query that can be escaped in several ways. */
function keyOf(address) {
  const url = new URL(address);
  url.searchParams.sort();
  return url.href;
}

/** The server's answer, unless it fails or takes too long and there is a kept one. A proxy answers for a dead server. */
async function answerOrKept(answer, cacheName, key, patience) {
  const timeout = new Promise((expire) => setTimeout(expire, patience));
  const inTime = await Promise.race([answer.catch(() => undefined), timeout]);
  answer.then(() => (isAway = false)).catch(() => {});
  if (inTime && ![502, 503, 504].includes(inTime.status)) return inTime;
  isAway = !inTime;
  return (await caches.match(key, { cacheName, ignoreVary: true })) ?? answer;
}
