import "./core/browser.js";
import { competitionPage } from "./competitions/page.js";
import { startRouter } from "./core/router.js";
import { restoreSession } from "./core/session.js";
import { duelPage } from "./duels/page.js";
import { accountPage } from "./pages/account.js";
import { gamePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { invitePage } from "./pages/invite.js";
import { linkPage } from "./pages/link.js";
import { playerPage } from "./pages/player.js";
import { profilePage } from "./pages/profile.js";
import { ratingsPage } from "./pages/ratings.js";
import { resetPage } from "./pages/reset.js";
import { screenPage } from "./pages/screen.js";
import { seriesInvitePage, seriesPage } from "./pages/series.js";
import { tournamentPage } from "./pages/tournament.js";
import { troublePage } from "./pages/trouble.js";
import { showAccountIn, signedOutWarning } from "./people/account.js";
import { confirmMailPage } from "./people/mail.js";
import { finishMerging } from "./people/merging.js";
import { recoveryWarning } from "./people/recovery.js";

const PAGES = {
  "/": homePage,
  "/account": accountPage,
  "/competitions/:id": competitionPage,
  "/duels/:id": duelPage,
  "/games/:id": gamePage,
  "/invite/:id": invitePage,
  "/link": linkPage,
  "/mail": confirmMailPage,
  "/me": profilePage,
  "/players/:id": playerPage,
  "/ratings": ratingsPage,
  "/reset": resetPage,
  "/series/:id": seriesPage,
  "/series/invite/:id": seriesInvitePage,
  "/tournaments/:id": tournamentPage,
  "/tournaments/:id/screen": screenPage,
};

restoreSession().then(async () => {
  showAccountIn(document.getElementById("account"));
  document.querySelector("main").before(signedOutWarning(), recoveryWarning());
  await startRouter(PAGES, troublePage);
  finishMerging();
});
