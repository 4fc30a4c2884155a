// A whole evening: planned, printed, sold, called and accounted for.

import assert from "node:assert/strict";
import { PHONE, PROJECTOR, atCall, audit, claim, download, onBothHosts, onPage, onServer, press, sees } from "./support.js";

async function planning(host) {
  const caller = await host.open(host.url);
  await caller.getByRole("link", { name: "A whole evening" }).click();
  await caller.getByLabel("Currency").selectOption("GBP");
  return caller;
}

const figures = (caller, text) => sees(caller, "#evening-figures[aria-busy=false]", text);
const numbersOf = ({ cells }) => cells.filter(Boolean);

/** Calls those of the balls that are not out yet. */
async function call(host, balls) {
  const { calls } = await host.ask("game");
  for (const ball of new Set(balls)) if (!calls.includes(ball)) await host.ask("game/calls", { ball });
}

/** As the caller sees it when it claims. */
const cardOf = async (host, id) => (await host.ask("game/claims/check", { claims: [`${id}`] })).claimants[0].card;

async function accept(caller, cards) {
  await caller.locator("#open-claims").click();
  await claim(caller, cards);
  await sees(caller, "#accept:enabled", `Card ${cards.split(" ").at(-1)}`);
  await caller.locator("#accept").click();
  await caller.locator("#claims").waitFor({ state: "hidden" });
}

onBothHosts("a whole evening, with a tie, an unsold book, an interval, a restart and a jackpot", async (t, host) => {
  const caller = await planning(host);
  await caller.getByLabel("Books", { exact: true }).fill("8");
  await caller.locator("#evening").getByLabel("Title").fill("Spring <night>");
  await caller.getByLabel("Round shares down to").fill("0,20");
  await figures(caller, "£40");
  await audit(caller);
  await press(caller, "Make this evening");
  await sees(caller, "#deck-label", "10 games, 8 books");
  for (const name of ["Download the books", "Download the programme"]) assert.equal((await download(caller, name)).bytes.toString("latin1", 0, 5), "%PDF-");
  await caller.getByLabel("Unsold numbers").fill("7-8");
  await caller.keyboard.press("Enter");
  await sees(caller, "#sales", "6 of 8 sold");
  await audit(caller);
  await caller.getByRole("link", { name: "Start calling" }).click();
  const projector = await host.open(host.addressOf("screen"), PROJECTOR);
  await sees(projector, ".night", /Game 1 · blue.*Line £5.*Next: Game 2 · orange/);

  // Two strips hold every ball twice, so some row of the second has the last ball of card 1's first.
  const row = numbersOf(await cardOf(host, 1)).slice(0, 5);
  const others = await Promise.all([7, 8, 9, 10, 11, 12].map((id) => cardOf(host, id)));
  const other = others.find((card) => card.cells.includes(row[4]));
  const start = numbersOf(other).indexOf(row[4]);
  await call(host, [...row, ...numbersOf(other).slice(start - (start % 5)).slice(0, 5)].filter((ball) => ball !== row[4]));
  await call(host, [row[4]]);
  await atCall(caller, (await host.ask("game")).calls.length);
  await caller.locator("#open-claims").click();
  await claim(caller, "40");
  await sees(caller, "#claim-trouble", "Card 40 is in book 7, which has not been sold");
  await caller.keyboard.press("Escape");
  await accept(caller, `1 and ${other.id}`);
  await sees(projector, ".news", /Card 1 – .£2\.40.* – .£2\.40/);
  await audit(projector);

  await caller.locator("#open-programme").click();
  await audit(caller);
  await press(caller, "Go to it: Game 5");
  await press(caller, "Leave it");
  await sees(projector, ".night", "Next: Interval");
  await caller.locator("#open-programme").click();
  await caller.locator("#skip-on").click();
  await sees(projector, ".interval", /(20:00|19:\d\d)Next: Game 6/);
  await audit(projector);
  if (host.isServer) await host.kill().then(host.start);
  await caller.reload();
  await press(caller, "Next game");
  await sees(projector, ".night", "Game 6");

  await caller.getByRole("link", { name: "Books" }).click();
  await caller.getByLabel("Sell to a latecomer").fill("7");
  await caller.keyboard.press("Enter");
  await sees(caller, "#sales", "7 of 8 sold");
  await caller.getByRole("link", { name: "Start calling" }).click();
  await caller.locator("#open-programme").click();
  await press(caller, "Go to it: Game 10");
  await sees(projector, ".night", /Jackpot · House £100 · \d+ calls left/);
  const numbers = numbersOf(await cardOf(host, 40));
  for (const rows of [1, 2, 3]) {
    await call(host, numbers.slice(0, 5 * rows));
    await atCall(caller, 5 * rows);
    await accept(caller, "40");
  }
  await sees(projector, ".news", /Jackpot!Card 40 – .£100/);
  await caller.locator("#show-record").click();
  await sees(caller, "#prizes", "Card 40 · £100");
  await audit(caller);
  assert.match(`${(await download(caller, "The record, as CSV")).bytes}`, /,total,35\.00,114\.80,20\.20,GBP,/);
  assert.equal((await download(caller, "The record, as PDF")).bytes.toString("latin1", 0, 5), "%PDF-");
});

onPage("a plan is changed game by game, outlasts a reload, and keeps its cards once printed", async (t, host) => {
  const caller = await planning(host);
  await caller.getByLabel("Books", { exact: true }).fill("5");
  for (let left = 10; left > 2; left--) await caller.getByRole("button", { name: /^Remove game 2$/ }).press("Enter");
  await press(caller, /^Edit game 1$/);
  await caller.getByLabel("Cash for prize 1").fill("£4");
  await press(caller, "Make this evening");
  assert.ok(await caller.getByLabel("Cash for prize 1").evaluate((field) => field === document.activeElement));
  await caller.getByLabel("Cash for prize 1").fill("4,50");
  await caller.getByLabel("Winners of prize 3").fill("2");
  await caller.getByLabel("What place 2 of prize 3 gives").selectOption("gift");
  await figures(caller, "say what the gift is");
  await caller.getByLabel("Gift for place 2 of prize 3").fill("A <b>cake</b>");
  await press(caller, "Add a jackpot to prize 2");
  await sees(caller, "#items", "Line: £4.50 · Two lines: £5 (jackpot £100 within 50 calls) · House: £15 / A <b>cake</b>");
  await figures(caller, "Game 1's jackpot");
  await audit(caller);

  await press(caller, "Add a game");
  await caller.locator(".editor").getByLabel("Cards", { exact: false }).first().selectOption("words");
  await caller.locator(".editor").getByLabel("Words or phrases").fill("otter\nbadger");
  await figures(caller, /Game 3: .*words/);
  await caller.locator(".editor").getByLabel("Words or phrases").fill(Array.from("abcdefghijklmnopqrst", (letter) => `${letter}word`).join("\n"));
  await figures(caller, "taken");
  await audit(caller);
  await press(caller, "Move up game 3");
  await caller.reload();
  await sees(caller, "#items", /Game 1.*Interval.*Game 2.*Line.*Game 3.*jackpot/);
  await press(caller, "Make this evening");
  await download(caller, "Download the books");

  await caller.locator("#change-evening").click();
  await press(caller, "Edit game 2");
  await sees(caller, ".editor", "It keeps its cards");
  await press(caller, "Copy game 1");
  await sees(caller, "#items", /Game 1 · blue.*Game 4 · blue.*same cards/);
  await press(caller, "Save the changes");
  await sees(caller, "#deck-label", "4 games, 5 books");
});

onServer("a phone holds a book, and turns to the game in hand", async (t, host) => {
  const prizes = [{ pattern: "line", places: 1, worth: [500] }];
  const items = [{ kind: "game", prizes }, { kind: "interval", minutes: 5 }, { kind: "game", page: { game: "75", cards: 2 }, prizes }];
  await host.ask("setup/start/evening", { programme: { books: 3, currency: { code: "EUR", sign: "€", digits: 2 }, items } });
  const [caller, phone] = [await host.open(host.url), await host.open(host.addressOf("play"), PHONE)];
  await sees(phone, "#card-name", "Book 3");
  assert.equal(await phone.locator("#card button").count(), 90);
  const row = numbersOf(await cardOf(host, 17)).slice(0, 5);
  await call(host, row);
  await phone.locator("#card").getByRole("button", { name: `${row[0]}`, exact: true }).tap();
  await sees(phone, "#current", `${row[4]}`);
  await audit(phone);
  await phone.locator("#claims button").tap();
  await sees(caller, "#accept:enabled", "Card 17");
  await caller.locator("#accept").click();
  await sees(phone, "#news", "Card 17 takes €5.");
  await press(caller, "Start the interval");
  await sees(phone, "#night", "Interval");
  await audit(phone);
  await press(caller, "Next game");
  await sees(phone, "#card", /Card 5.*Card 6/);
  assert.equal(await phone.locator("#card [aria-pressed=true]").count(), 0);
});
