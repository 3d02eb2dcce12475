// Quiz night: a host's screen, and players who each have a browser of their own.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { PLAIN_HTTP_HOST } from "../playwright.config";
import { behindNginx } from "../support/proxy";
import { addGrove, namedBook } from "../support/quiz";
import { button, choose, giveName, go, join, makeRoom, pin, SERVER_AWAY, test, TV } from "../support/rooms";
import type { Site } from "../support/site";
import { expect, expectAccessible, hydrated, reload, visit } from "../support/test";

test.describe.configure({ timeout: 400_000 });
test.beforeEach(({ site }) => addGrove(site));

interface Venue {
  url: (path: string) => string;
  /** Starts the server again, as it was. */
  restart: () => Promise<void>;
  /** Is given each new screen. */
  check: (page: Page) => Promise<void>;
}

async function evening(tv: Page, newPhone: () => Promise<Page>, site: Site, { url, restart, check }: Venue) {
  await tv.setViewportSize(TV);
  await visit(tv, url("/quiz/Grove"));
  const code = await makeRoom(tv);
  await expect(tv.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await choose(tv, { Passages: "2", "Time for each": "300 seconds" });

  const ada = await newPhone();
  await visit(ada, url("/join"));
  await check(ada);
  await ada.getByLabel("Room code").fill(code.toLowerCase());
  await ada.keyboard.press("Enter");
  await expect(ada.getByTestId("player-name")).toBeVisible();
  await check(ada);
  await giveName(ada, "Ada");
  await expect(ada.getByRole("heading", { name: "You’re in, Ada" })).toBeVisible();
  const bo = await join(await newPhone(), url(`/join/${code}`), "=Bo");
  await expect(tv.getByTestId("room-players").getByRole("listitem")).toHaveText(["Ada", "=Bo"]);
  await check(tv);
  await check(ada);

  await go(tv, "Start the game");
  await expect(ada.getByTestId("passage")).toHaveText(await tv.getByTestId("passage").innerText());
  await expect(ada.getByRole("button", { name: "End run" })).toBeHidden();
  await pin(ada);
  await expect(ada.getByRole("heading", { name: "Your pin is in" })).toBeVisible();
  await expect(ada.getByRole("button", { name: "Show more" })).toBeHidden();
  await expect(tv.getByTestId("room-answered")).toHaveText("1 of 2 answered");
  await check(tv);
  await check(ada);

  const cy = await join(await newPhone(), url(`/join/${code}`), "Cy");
  await reload(ada);
  await expect(ada.getByRole("heading", { name: "Your pin is in" })).toBeVisible();
  await expect(ada.getByTestId("points")).toHaveCount(0);
  await pin(bo, "wrong book");
  await pin(cy, "wrong chapter");
  await expect(ada.getByTestId("points")).toHaveText("100");
  await expect(bo.getByTestId("points")).toHaveText("50");
  await expect(tv.getByTestId("room-pin")).toHaveText([/Ada · =Bo/, "Cy"]);
  await expect(ada.getByTestId("room-pin")).toHaveCount(2);
  await expect(ada.getByTestId("next")).toHaveCount(0);
  await check(tv);
  await check(ada);

  await go(tv, "Standings");
  await expect(tv.getByRole("list", { name: "Players" }).getByRole("listitem").first()).toHaveText("1 Ada +100 100");
  await expect(ada.getByText("You’re in place 1 of 3.")).toBeVisible();
  await check(tv);
  await check(ada);

  await go(tv, "Next passage");
  await pin(ada);
  await expect(ada.getByRole("heading", { name: "Your pin is in" })).toBeVisible();
  const [book] = (await bo.getByTestId("passage").innerText()).split("-");
  await bo.getByTestId("book-choice").filter({ hasText: book }).click();
  await expect(bo.getByTestId("strip")).toBeVisible();
  await site.stop();
  await pin(bo);
  await expect(bo.getByRole("heading", { name: "Sending your pin…" })).toBeVisible();
  await expect(tv.getByText("No connection.")).toBeVisible();
  await restart();
  await expect(tv.getByTestId("room-answered")).toHaveText("2 of 3 answered");
  // A second wrong chapter could score 90 again, and overtake Bo.
  await pin(cy, "wrong book");
  await expect(ada.getByTestId("score")).toHaveText("200");
  await expect(bo.getByTestId("score")).toHaveText("150");

  await reload(tv);
  await go(tv, "Final results");
  await expect(tv.getByRole("heading", { name: "Ada wins!" })).toBeVisible();
  await expect(tv.getByTestId("podium").getByRole("listitem")).toHaveText([/Ada 200/, /=Bo 150/, /Cy/]);
  await expect(ada.getByTestId("recap").getByRole("listitem")).toHaveText([/Spot on!/, /Spot on!/]);
  await check(tv);
  await check(ada);

  const download = tv.waitForEvent("download");
  await tv.getByRole("link", { name: "Download the results" }).click();
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv).toMatch(/Ada.*200/);
  expect(csv).toContain("'=Bo");

  await button(tv, "Rematch").click();
  await expect(cy.getByRole("heading", { name: "You’re in, Cy" })).toBeVisible();
  await expect(ada.getByTestId("score")).toHaveText("0");
}

test("an evening under a base path outlasts a reload, a late join and a crash", async ({ page, newPhone, site, expectedErrors }) => {
  expectedErrors.push(SERVER_AWAY);
  const restart = () => site.start(["--base-path", "/games"]);
  await restart();
  await evening(page, newPhone, site, { url: (path) => site.url(path), restart, check: expectAccessible });
});

test("so does one behind nginx, over plain HTTP @dist", async ({ page, newPhone, site, expectedErrors }) => {
  expectedErrors.push(SERVER_AWAY);
  const proxy = await behindNginx(site);
  try {
    const restart = () => site.start(["--base-path", new URL(site.home).pathname, "--allowed-host", PLAIN_HTTP_HOST]);
    await evening(page, newPhone, site, { url: (path) => proxy.url(path), restart, check: () => Promise.resolve() });
  } finally {
    await proxy.stop();
  }
});

test("a host plays on a phone, in teams, and looks after the room", async ({ page: host, newPhone, site, expectedErrors }) => {
  expectedErrors.push(/status of 4\d\d .*\/api\/rooms/);
  let made = 0;
  host.on("request", (request) => (made += Number(request.url().endsWith("/api/rooms"))));
  await visit(host, site.url("/quiz/Grove"));
  const code = await makeRoom(host);
  await host.goBack();
  await expect(host.getByTestId("room-make")).toBeVisible();
  await host.goForward();
  await reload(host);
  await expect(host.getByTestId("room-code")).toHaveText(code);
  expect(made).toBe(1);
  await expect(host.getByText("Phones can’t reach this room")).toContainText("--addr 0.0.0.0:");
  await expectAccessible(host);

  await choose(host, { Passages: "1", "Time for each": "300 seconds", Teams: "2 teams" });
  await button(host, "Play too").click();
  await host.getByLabel("Your name").fill("Hal");
  await host.keyboard.press("Enter");
  await expect(host.getByTestId("score")).toHaveText("0");

  const phone = await newPhone();
  await visit(phone, site.url(`/join/${code}`));
  await giveName(phone, "Hal");
  await expect(phone.getByText("Somebody in this room has that name")).toBeVisible();
  await giveName(phone, "<b>Rude</b>");
  await expect(button(phone, "Team 2")).toHaveAttribute("aria-pressed", "true");

  await button(host, "Players").click();
  await host.getByLabel("Lock the room").check();
  await expectAccessible(host);
  await button(host, "Change <b>Rude</b>").click();
  await host.getByRole("textbox", { name: "Name" }).fill("Ruth");
  await button(host, "Rename").click();
  await expect(phone.getByRole("heading", { name: "You’re in, Ruth" })).toBeVisible();
  await button(host, "Change Ruth").click();
  await button(host, "Remove Ruth").click();
  await button(phone, "Join again").click();
  await expect(phone.getByText("The host has locked this room")).toBeVisible();
  await host.getByLabel("Lock the room").uncheck();
  await expect(host.getByText("The room is locked")).toHaveCount(0);
  await button(host, "Done").click();
  await button(phone, "Try again").click();
  await giveName(phone, "Ruth");
  await expect(host.getByTestId("room-players")).toContainText("Ruth");

  await go(host, "Start the game");
  await pin(host, "wrong book");
  await pin(phone);
  await expect(host.getByTestId("points")).toHaveText("50");
  await expectAccessible(host);
  await go(host, "Final results");
  await expect(phone.getByRole("heading", { name: "Team 2 wins!" })).toBeVisible();
  await expect(host.getByTestId("recap")).toContainText("50 points");

  await button(host, "Settings").click();
  await expectAccessible(host);
  await button(host, "Close the room").click();
  await host.getByRole("dialog", { name: "Close this room?" }).getByRole("button", { name: "Close the room" }).click();
  await expect(host.getByText("This room is closed.")).toBeVisible();
  await expect(phone.getByText("A room ends when its host closes it")).toBeVisible();
});

test("a room starts from its host's No spoilers limit, and warns a player who has read less", async ({ page: host, newPhone, site, expectedErrors }) => {
  expectedErrors.push(/status of 409 .*\/command/);
  const readUpTo = async (page: Page, place: string) => {
    await visit(page, site.url("/quiz/Grove/read"));
    await page.locator("#read-place").selectOption(place);
    await page.getByRole("link", { name: "Done" }).click();
  };
  await readUpTo(host, "0:2");
  const code = await makeRoom(host);
  await button(host, "Settings").click();
  await expect(host.getByRole("combobox", { name: "Last chapter" }).locator(":checked")).toHaveText(/Alder.*2/);
  await expectAccessible(host);
  await host.getByRole("combobox", { name: "Time for each" }).selectOption({ label: "10 seconds" });
  await button(host, "Done").click();
  await go(host, "Start the game");
  await expect(host.getByText("Nobody has joined yet")).toBeVisible();

  const phone = await newPhone();
  await readUpTo(phone, "0:1");
  await phone.getByRole("link", { name: "Join a game" }).click();
  await phone.getByLabel("Room code").fill(code);
  await phone.keyboard.press("Enter");
  await giveName(phone, "Ada");
  await expect(phone.getByRole("heading", { name: "Spoilers ahead" })).toBeVisible();
  await button(phone, "Play anyway").click();
  await reload(phone);
  await expect(phone.getByRole("heading", { name: "You’re in, Ada" })).toBeVisible();
  await expect(host.getByText("Nobody has joined yet")).toHaveCount(0);

  await go(host, "Start the game");
  await expect(phone.getByTestId("passage")).toHaveText(/^Alder-[01]-/);
  // Time runs out, and the seat is still in the game.
  await expect(phone.getByTestId("points")).toHaveText("0", { timeout: 30_000 });
  await expect(host.getByRole("heading", { name: "Nobody found the chapter" })).toBeVisible();
});

test("a guest plays on a site with a password, and meets nothing that is locked", async ({ page: host, newPhone, site }) => {
  site.add("Grove/Alder.epub", namedBook("Alder", 4, '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="3"/>'));
  site.add("themes.css", '[data-series="secret"] { --accent: #123456; }');
  await site.start([], { CHAPTER_ORACLE_PASSWORD: "open sesame" });
  await host.goto(site.url("/quiz/Grove"));
  await host.getByLabel("Password").fill("open sesame");
  await button(host, "Sign in").click();
  await hydrated(host);
  const code = await makeRoom(host);
  const guest = await newPhone();
  const get = (path: string) => guest.request.get(site.url(path));
  expect(await (await get(`/api/rooms/${code}`)).json()).toBe("sign-in");
  const saved = host.waitForResponse(/\/command$/);
  await host.getByLabel("Let guests in").check();
  await saved;

  const failed: string[] = [];
  guest.on("response", (response) => {
    if (response.status() >= 300) failed.push(response.url());
  });
  const expectNoLink = () => expect(guest.locator("a[href]:not([href^='/sign-in'])")).toHaveCount(0);
  await join(guest, site.url(`/join/${code}`), "Gus");
  await expectNoLink();
  await go(host, "Start the game");
  await expect(guest.getByTestId("book-choice").locator("img")).toHaveJSProperty("naturalWidth", 2);
  await pin(guest);
  await expect(guest.getByTestId("points")).toHaveText("100");
  await expectNoLink();
  expect(failed).toEqual([]);

  for (const path of ["/api/catalog", "/books/Grove/Alder.epub", "/covers/Grove/Alder.epub", `/host/${code}`]) {
    expect((await get(path)).status(), path).toBe(401);
  }
  expect(await (await get("/themes.css")).text()).toBe("");

  // A guest can pick a language at the door.
  const visitor = await newPhone();
  for (const door of ["/join", `/join/${code}`]) {
    await visit(visitor, site.url(door));
    for (const [name, tag] of [["Deutsch", "de"], ["English", "en"]]) {
      await button(visitor, name).click();
      await expect(visitor.locator("html")).toHaveAttribute("lang", tag);
      await hydrated(visitor);
    }
  }
});
