import { competitionPage } from "./competitions/page.js";
import { startRouter } from "./core/router.js";
import { duelPage } from "./duels/page.js";
import { gamePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { invitePage } from "./pages/invite.js";
import { linkPage } from "./pages/link.js";
import { profilePage } from "./pages/profile.js";
import { resetPage } from "./pages/reset.js";
import { screenPage } from "./pages/screen.js";
import { seriesInvitePage, seriesPage } from "./pages/series.js";
import { tournamentPage } from "./pages/tournament.js";
import { troublePage } from "./pages/trouble.js";
import { showAccountIn } from "./people/account.js";
import { confirmMailPage } from "./people/mail.js";
import { recoveryWarning } from "./people/recovery.js";

showAccountIn(document.getElementById("account"));
document.querySelector("main").before(recoveryWarning());

startRouter(
  {
    "/": homePage,
    "/competitions/:id": competitionPage,
    "/duels/:id": duelPage,
    "/games/:id": gamePage,
    "/invite/:id": invitePage,
    "/link": linkPage,
    "/mail": confirmMailPage,
    "/me": profilePage,
    "/reset": resetPage,
    "/series/:id": seriesPage,
    "/series/invite/:id": seriesInvitePage,
    "/tournaments/:id": tournamentPage,
    "/tournaments/:id/screen": screenPage,
  },
  troublePage,
);
