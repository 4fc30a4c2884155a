// What the organiser sees as she types: how long the night will run, and what it takes and pays.

import { el } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { fact } from "../outlook.js";

/** @import { Foreseen, Programme } from "../../shared/types.js" */

/** @type {(game: number, chance: number) => string} */
function nights(game, chance) {
  if (chance < 0.01) return say("jackpot-rare", { game });
  if (chance < 0.5) return say("jackpot-sometimes", { game, count: Math.round(1 / chance) });
  return say("jackpot-often", { game, count: Math.round(100 * chance) });
}

/** @type {(programme: Programme, answer: Foreseen) => (HTMLElement | HTMLElement[] | false)[]} */
export function drawFigures({ books: printed, book_price }, { minutes, takings, expected_payout, most_payout, games, said }) {
  const jackpots = games.flatMap(({ number, prizes }) =>
    prizes.flatMap(({ jackpot_chance, one_in_ten }) =>
      jackpot_chance === undefined ? [] : el("p", { class: "notice" }, el("b", {}, nights(number, jackpot_chance)), " ", say("jackpot-advice", { count: one_in_ten })),
    ),
  );
  const books = book_price > 0 && Math.ceil((most_payout - (takings - printed * book_price)) / book_price);
  const hasMoney = takings + most_payout > 0;
  return [
    el(
      "dl",
      { class: "facts" },
      fact(minutes < 60 ? say("minutes-short", { count: minutes }) : say("hours-short", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }), say("figure-length")),
      hasMoney && [
        fact(said.takings, say("figure-takings")),
        fact(said.expected_payout, most_payout > expected_payout ? say("figure-payout-mean", { most: said.most_payout }) : say("figure-payout")),
        fact(said.balance, say("figure-balance")),
      ],
    ),
    jackpots,
    books !== false && books > 0 && el("p", { class: books > printed ? "notice bad" : "soft" }, say("figure-covered", { count: books })),
  ];
}
