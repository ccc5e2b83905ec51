import { Route, Router } from "preact-iso/router";
import { CardPage } from "./account/card-page";
import { GoodbyePage } from "./account/goodbye-page";
import { LoginPage, RegisterPage } from "./account/login-page";
import { forClassMembers } from "./account/members-only";
import { SettingsPage } from "./account/settings-page";
import { AnalysePage } from "./analysis/page";
import { ClassPage } from "./classes/class-page";
import { HomeworkPage } from "./classes/homework-page";
import { JoinPage } from "./classes/join-page";
import { ClassesPage } from "./classes/page";
import { PupilPage } from "./classes/pupil-page";
import { ResultsPage } from "./classes/results-page";
import { SetHomeworkPage } from "./classes/set-page";
import { ComposerPage } from "./composer/page";
import { EndgamesPage } from "./drills/course-page";
import { PlayItOutPage } from "./drills/drill-page";
import { ImportPage } from "./files/page";
import { GamesPage } from "./games/page";
import { SharedCollectionsPage } from "./games/shared-page";
import { HelpPage } from "./help/page";
import { HomePage } from "./home/page";
import { TodayPage } from "./home/today-page";
import { DrillPage } from "./insights/drill-page";
import { InsightsPage } from "./insights/page";
import { LeaderboardPage } from "./leaderboard/page";
import { ModesContext } from "./modes/mode";
import { modes } from "./modes/registry";
import { PlayOnPage } from "./play-on/page";
import { AttemptPage } from "./profile/attempt-page";
import { ProfilePage } from "./profile/page";
import { ProgressPage } from "./progress/page";
import { AdminPage } from "./reports/admin-page";
import { ReportsPage } from "./reports/page";
import { GameListPage } from "./review/list";
import { ReviewPage } from "./review/page";
import { NotFoundPage } from "./shell/not-found";
import { SitePage } from "./site/page";
import { SetupPage } from "./site/setup-page";
import { t } from "./words/words";

const modePages = Object.values(modes).flatMap(({ pages }) => Object.entries(pages));
const MembersClassPage = forClassMembers(t("page.routes.class_title"), ClassPage);
const MembersSetHomeworkPage = forClassMembers(t("page.routes.set_homework_title"), SetHomeworkPage);
const MembersPupilPage = forClassMembers(t("page.routes.pupil_title"), PupilPage);
const MembersHomeworkPage = forClassMembers(t("page.routes.homework_title"), HomeworkPage);
const MembersResultsPage = forClassMembers(t("page.routes.results_title"), ResultsPage);

export function Routes() {
  return (
    <ModesContext.Provider value={modes}>
      <Router>
        <Route path="/" component={HomePage} />
        {modePages.map(([path, page]) => (
          <Route key={path} path={path} component={page} />
        ))}
        <Route path="/analyse" component={AnalysePage} />
        <Route path="/play" component={PlayOnPage} />
        <Route path="/endgames" component={EndgamesPage} />
        <Route path="/drill/:kind" component={PlayItOutPage} />
        <Route path="/progress" component={ProgressPage} />
        <Route path="/games" component={GamesPage} />
        <Route path="/games/all" component={GameListPage} />
        <Route path="/games/insights" component={InsightsPage} />
        <Route path="/games/insights/:finding" component={DrillPage} />
        <Route path="/games/:id" component={ReviewPage} />
        <Route path="/collections" component={SharedCollectionsPage} />
        <Route path="/today" component={TodayPage} />
        <Route path="/import" component={ImportPage} />
        <Route path="/classes" component={ClassesPage} />
        <Route path="/classes/:id" component={MembersClassPage} />
        <Route path="/classes/:id/set" component={MembersSetHomeworkPage} />
        <Route path="/classes/:id/pupils/:member" component={MembersPupilPage} />
        <Route path="/join/:code" component={JoinPage} />
        <Route path="/homework" component={ClassesPage} />
        <Route path="/homework/:id" component={MembersHomeworkPage} />
        <Route path="/results/:id" component={MembersResultsPage} />
        <Route path="/leaderboard" component={LeaderboardPage} />
        <Route path="/composer" component={ComposerPage} />
        <Route path="/help/:topic?" component={HelpPage} />
        <Route path="/profile" component={ProfilePage} />
        <Route path="/attempt/:id" component={AttemptPage} />
        <Route path="/settings" component={SettingsPage} />
        <Route path="/register" component={RegisterPage} />
        <Route path="/login" component={LoginPage} />
        <Route path="/card" component={CardPage} />
        <Route path="/goodbye" component={GoodbyePage} />
        <Route path="/reports" component={ReportsPage} />
        <Route path="/admin" component={AdminPage} />
        <Route path="/site" component={SitePage} />
        <Route path="/setup" component={SetupPage} />
        <Route default component={NotFoundPage} />
      </Router>
    </ModesContext.Provider>
  );
}
