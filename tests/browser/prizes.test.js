// Whole games of several prizes, with a projector and phones.

import assert from "node:assert/strict";
import { PROJECTOR, audit, claim, onPage, onServer, press, sees } from "./support.js";

const SMALL = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Seven tickets, of which the last two go to phones. They are of different strips, and have a number in common. */
async function seat(host, caller, cardWord) {
  await caller.getByLabel("Players").fill("7");
  await caller.locator("#seeded summary").click();
  await caller.locator("[name=seed]").fill("1");
  await sees(caller, "#preview-panel[aria-busy=false]", "7 cards");
  await audit(caller);
  await caller.locator("#start").click();
  await caller.locator("[data-say=start-calling]").click();
  const players = [];
  for (const id of [7, 6]) {
    const phone = await host.open(host.addressOf("play"), SMALL);
    await sees(phone, "#card-name", `${cardWord} ${id}`);
    const numbers = (await phone.locator("#card button").allTextContents()).map(Number);
    players.push({ phone, numbers, rows: [0, 5, 10].map((at) => numbers.slice(at, at + 5)) });
  }
  const common = players[0].numbers.find((number) => players[1].numbers.includes(number));
  assert.ok(common);
  for (const [at, player] of players.entries()) player.isOwn = (number) => !players[1 - at].numbers.includes(number);
  const projector = await host.open(host.addressOf("screen"), PROJECTOR);
  await sees(projector, ".heading", "90");
  return { players, common, projector };
}

/** Calls those of the balls that are not out yet, and waits until the phones have heard them. */
async function call(host, players, balls) {
  const { calls } = await host.ask("game");
  const fresh = balls.filter((ball) => !calls.includes(ball));
  for (const ball of fresh) await host.ask("game/calls", { ball });
  for (const { phone } of players) await phone.waitForFunction((count) => document.querySelectorAll("#history li").length === count, calls.length + fresh.length);
}

const shout = ({ phone }, name) => phone.locator("#claims").getByRole("button", { name }).tap();
const record = async (host) => (await host.ask("game/winners")).prizes.map(({ pattern, place, card }) => `${pattern} ${place} ${card}`);

async function accept(caller, label) {
  await sees(caller, "#accept:enabled", label);
  await caller.locator("#accept").click();
  await caller.locator("#claims").waitFor({ state: "hidden" });
}

onServer("a whole tambola: a shared prize, several on one card, and one that nobody claims", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.locator("[name=game]").selectOption("tambola");
  const { players, common, projector } = await seat(host, caller, "Card");
  const [seven, six] = players;
  assert.deepEqual(await projector.locator(".prize-list b").allTextContents(), ["Early five", "Top row", "Middle row", "Bottom row", "Corners", "House"]);
  await sees(projector, ".goal", "Ties share the prize");

  await call(host, players, [...players.flatMap(({ numbers, isOwn }) => numbers.filter(isOwn).slice(0, 4)), common]);
  await shout(six, "House");
  await sees(six.phone, "#news", "still needs");
  await shout(seven, "Early five");
  await accept(caller, "Early five: Card 7");
  await shout(six, "Early five");
  await sees(caller, ".claim", "joins the winner");
  await accept(caller, "Early five: Card 6");
  await sees(projector, ".prize-list [data-state=won]", /Early five.*Card 7 · Card 6/);
  for (const { phone } of players) await sees(phone, "#news", "The prize is shared");

  await call(host, players, seven.numbers);
  assert.ok(await six.phone.getByRole("button", { name: "Early five" }).isDisabled());
  for (const prize of ["Top row", "Middle row"]) await shout(seven, prize);
  await sees(caller, "#accept", "Top row: Card 7; Middle row: Card 7");
  assert.equal(await caller.locator(".claim input:not(:checked)").count(), 3);
  await caller.locator(".claim").getByLabel("Bottom row").check();
  for (const page of [caller, projector, seven.phone]) await audit(page);
  await accept(caller, "Bottom row: Card 7");

  await press(caller, "Close a prize");
  await caller.locator("#question").getByRole("button", { name: "Corners" }).click();
  await sees(projector, ".prize-list [data-state=closed]", "Corners");
  await press(caller, "Check a claim");
  await claim(caller, "7");
  await accept(caller, "House: Card 7");
  await sees(projector, ".news", "House!Card 7");
  await sees(six.phone, "#news", "The game is over");
  assert.deepEqual(await record(host), ["early-five 1 7", "early-five 1 6", "top-row 1 7", "middle-row 1 7", "bottom-row 1 7", "house 1 7"]);
});

onServer("a whole tombola in Italian: lots on the projector, and a prize taken back with those after it", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.locator("[name=game]").selectOption("tombola");
  await caller.getByLabel("Language for cards").selectOption("it");
  await sees(caller, "#plan .stage-picker", "Ambo");
  await caller.locator("#plan").getByLabel("If cards finish together").selectOption("lots");
  const { players, common, projector } = await seat(host, caller, "Cartella");
  const rows = players.map(({ rows }) => rows.find((row) => row.includes(common)));

  await call(host, players, [...players.map(({ isOwn }, at) => rows[at].find(isOwn)), common]);
  for (const player of players) await shout(player, "Ambo!");
  await caller.locator(".claim").nth(1).waitFor();
  await audit(caller);
  // The lots show for a moment only.
  await Promise.all([sees(projector, ".lots", /Cartella [67] Cartella [67]/), accept(caller, /./)]);
  await projector.locator(".lots").waitFor({ state: "detached" });
  const [{ card: lucky }, ...others] = (await host.ask("game/winners")).prizes;
  assert.deepEqual(others, []);
  await sees(projector, ".news", `Ambo!Cartella ${lucky}`);
  await players[7 - lucky].phone.locator("#news.won").waitFor();
  assert.equal(await players[lucky - 6].phone.locator("#news.won").count(), 0);
  assert.ok((await host.ask("game/winners")).also_finished.some(({ card, call }) => card === `${13 - lucky}` && call === 3));

  const [seven] = players;
  await call(host, players, rows[0]);
  async function winInTurn(...prizes) {
    for (const prize of prizes) {
      await shout(seven, `${prize}!`);
      await accept(caller, `${prize}: Card 7`);
    }
  }
  await winInTurn("Terno", "Quaterna");
  await caller.locator("#open-winners").click();
  const terno = caller.locator("#prizes li").filter({ hasText: "Terno" }).first();
  await terno.locator("summary").click();
  await terno.locator("button[type=button]").click();
  await sees(caller, "#question", "Quaterna: Card 7");
  await caller.locator("#question button").first().click();
  await sees(projector, "[aria-current=step]", "Terno");
  assert.deepEqual(await record(host), [`ambo 1 ${lucky}`]);
  await audit(caller);
  await caller.keyboard.press("Escape");

  await winInTurn("Terno", "Quaterna", "Cinquina");
  await call(host, players, seven.numbers);
  await sees(caller, ".heading b", `Estrazione ${(await host.ask("game")).calls.length}`);
  await caller.locator("#open-claims").click();
  await claim(caller, "cartella n. 7");
  await accept(caller, "Tombola: Card 7");
  await sees(projector, ".news", "Tombola!Cartella 7");
  assert.deepEqual((await record(host)).slice(1), ["terno 1 7", "quaterna 1 7", "cinquina 1 7", "house 1 7"]);
});

onPage("prizes are put together in Set up, outlast a reload, and start the next game", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByLabel("Players").fill("101");
  await caller.getByLabel("No free centre").check();
  await press(caller, "Add a prize");
  await caller.getByLabel("Prize 2", { exact: true }).selectOption("corners");
  await caller.getByLabel("When prize 2 opens").selectOption("alongside");
  await press(caller, "Add a prize");
  await caller.getByLabel("When prize 3 opens").selectOption("then");
  await caller.getByLabel("Winners of prize 3").fill("2");
  await sees(caller, "#preview-panel[aria-busy=false]", /Line.*Corners.*The whole card/);
  await caller.reload();
  await sees(caller, "#preview", /Line.*Corners.*The whole card/);
  assert.equal(await caller.getByLabel("Winners of prize 3").inputValue(), "2");
  assert.equal(await caller.locator("#preview .free").count(), 0);

  await caller.locator("#plan").getByLabel("Nobody shouts").check();
  await sees(caller, "#plan-trouble", "in turn");
  await caller.locator("#plan").getByLabel("draws them at random").check();
  await sees(caller, "#preview", "101 cards");
  await caller.locator("#start").click();
  await caller.getByRole("link", { name: "Start calling" }).click();
  await press(caller, "New game");
  await caller.locator("#new-game").getByRole("button", { name: "Remove prize 1" }).click();
  await caller.locator("#new-game").getByLabel("If cards finish together").selectOption("share");
  await audit(caller);
  await caller.locator("#start-game").click();
  await sees(caller, ".goal", "Ties share the prize");
  const { prizes } = (await host.ask("game")).game;
  assert.deepEqual(prizes.map(({ name, places, state }) => [name, places, state]), [["Corners", 1, "open"], ["House", 2, "waiting"]]);
});
