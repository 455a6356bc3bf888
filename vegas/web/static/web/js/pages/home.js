import { fan } from "../cards/faces.js";
import { competitionRow } from "../competitions/page.js";
import { get, nullIf, Problem } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { go } from "../core/router.js";
import { me } from "../core/session.js";
import { count, worth } from "../core/words.js";
import { duelsPanel } from "../duels/listing.js";
import { playDuel, setUpDuel } from "../duels/starting.js";
import { setUpGroup } from "../series/setup.js";
import { bestGame } from "../tournaments/deals.js";
import { pagedRows, tournamentRow } from "../tournaments/listing.js";
import { setUpChallenge, setUpPractice, setUpRace } from "../tournaments/setup.js";
import { gameInPlay, playDeal, practise } from "../tournaments/starting.js";
import { when } from "../tournaments/terms.js";
import { keepButton } from "../people/account.js";
import { gameRow } from "../people/games.js";
import { inboxPanel } from "../people/inbox.js";
import { button, field, form, linkButton } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { livePanels } from "../ui/live.js";
import { empty, linkRow, panel } from "../ui/parts.js";

export async function homePage({ signal }) {
  const [daily, publicTournaments, competitions] = await Promise.all([
    get("/daily/").catch(nullIf("not_found")),
    get("/tournaments/?featured=true&status=open&limit=6"),
    get("/competitions/?featured=true&status=scheduled&limit=3"),
  ]);
  const others = { ...publicTournaments, results: publicTournaments.results.filter(({ id }) => id !== daily?.id) };
  const panels = async () => [
    me() && (await myPanels()),
    others.results.length > 0 && panel("Open to everyone", pagedRows(others, tournamentRow)),
    competitions.results.length > 0 && panel("Coming competitions", pagedRows(competitions, competitionRow)),
  ];
  const [today, shelves] = await Promise.all([daily && dailyOffer(daily), livePanels("div.shelves", panels, signal)]);
  return h(
    "div.page",
    h(
      me() ? "div.hero.familiar" : "div.hero",
      h(
        "div.stack",
        h("h1", "Same cards. ", h("em", "Best player wins.")),
        h(
          "p.lede",
          "Las Vegas Solitaire against your friends. Start $52 down, and win back $5 for every card you bring home.",
        ),
      ),
      fan(["TD", "JC", "QH", "KS", "AH"]),
    ),
    h("div.offers", duelOffer(), today, practiceOffer(), challengeOffer()),
    shelves,
    h("p.quiet.fine.footer", "Dollars only keep score. ", footerLinks()),
  );
}

const footerLinks = () => [
  h("a", { href: "/ratings" }, "Ratings"),
  " · ",
  h("a", { href: "/api/docs/" }, "Build your own client"),
];

const offer = (title, text, ...actions) => panel(title, h("p.quiet", text), h("div.actions", actions));

const duelOffer = () =>
  offer(
    "Duel",
    "One deal and five minutes, against someone online or else the house.",
    button("Play now", () => playDuel(), ".primary"),
    button("Choose rival", setUpDuel, ".bare"),
  );

async function dailyOffer(tournament) {
  const [deal] = tournament.entry ? (await get(`/tournaments/${tournament.id}/deals/`)).results : [];
  const standings = (style) => linkButton("Standings", `/tournaments/${tournament.id}`, style);
  const streak = (tournament.streak ?? 0) + Boolean(deal?.games.length);
  const state = [
    `${when(tournament)}.`,
    tournament.entrant_count > 0 && `${count(tournament.entrant_count, "player")} so far.`,
    streak > 0 && `🔥 Your streak is ${count(streak, "day")}.`,
  ]
    .filter(Boolean)
    .join(" ");
  if (deal?.games.length && !gameInPlay(deal)) {
    return offer(
      "Today’s deal",
      `You scored ${worth(bestGame(deal).cards, tournament.rules)}. ${state}`,
      standings(".primary"),
    );
  }
  const play = button(
    deal && gameInPlay(deal) ? "Resume" : "Play today’s deal",
    () => playDeal(tournament, 1),
    ".primary",
  );
  return offer("Today’s deal", `One try, the same for everyone. ${state}`, play, standings(".bare"));
}

const practiceOffer = () =>
  offer(
    "Practice",
    "A fresh deal, with hints while you play and a review when you finish.",
    button("Deal me in", () => practise({}), ".primary"),
    button("Options", setUpPractice, ".bare"),
  );

const challengeOffer = () =>
  offer(
    "With friends",
    "Send a link. They type a name and get the same cards as you.",
    button("Challenge a friend", setUpChallenge, ".primary"),
    button("Start a race", setUpRace, ".bare"),
    button("Start a group", setUpGroup, ".bare"),
    button("Use a code", enterCode, ".bare"),
  );

function enterCode() {
  const code = field("Invite code", "code", { required: true, placeholder: "7K3QW-9XDM2", autocomplete: "off" });
  async function submit(typed) {
    const plain = encodeURIComponent(typed.code.trim().split("/").filter(Boolean).at(-1));
    const tournament = await get(`/invites/${plain}/`).catch(nullIf("not_found"));
    const found = tournament ?? (await get(`/series/invites/${plain}/`).catch(nullIf("not_found")));
    if (!found) throw new Problem({ detail: "No tournament or series has that code." });
    await go(`${tournament ? "" : "/series"}/invite/${plain}`);
  }
  dialog("Use an invite code", () => form(code, "Find it", submit));
}

async function myPanels() {
  const paths = ["/games/?status=playing&limit=3", "/tournaments/?mine=true&limit=6", "/series/?mine=true", "/competitions/?mine=true&limit=3"];
  const loading = [inboxPanel(), get("/duels/?limit=3"), ...paths.map(get)];
  const [inbox, duels, playing, tournaments, series, competitions] = await Promise.all(loading);
  const seriesRow = (each) => linkRow(`/series/${each.id}`, named(each.name), count(each.member_count, "member"));
  return [
    inbox,
    playing.results.length > 0 && panel("Still in play", pagedRows(playing, gameRow)),
    series.results.length > 0 && panel("My groups", pagedRows(series, seriesRow)),
    competitions.results.length > 0 && panel("My competitions", pagedRows(competitions, competitionRow)),
    duelsPanel(duels),
    panel(
      "My tournaments",
      tournaments.results.length
        ? pagedRows(tournaments, tournamentRow)
        : empty("None yet. Challenge a friend to start one."),
    ),
    me()?.guest && offer("You are a guest", "Add a password to keep your games and play on any device.", keepButton()),
  ];
}
