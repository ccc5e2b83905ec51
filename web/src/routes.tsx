import { Route, Router } from "preact-iso/router";
import { forClassMembers } from "./account/members-only";
import { HomePage } from "./home/page";
import { TodayPage } from "./home/today-page";
import { ModesContext } from "./modes/mode";
import { modes } from "./modes/registry";
import { later } from "./shell/later";
import { NotFoundPage } from "./shell/not-found";
import { t } from "./words/words";

const modePages = Object.values(modes).flatMap(({ pages }) => Object.entries(pages));
const MembersClassPage = forClassMembers(t("page.routes.class_title"), later("ClassPage"));
const MembersSetHomeworkPage = forClassMembers(t("page.routes.set_homework_title"), later("SetHomeworkPage"));
const MembersPupilPage = forClassMembers(t("page.routes.pupil_title"), later("PupilPage"));
const MembersHomeworkPage = forClassMembers(t("page.routes.homework_title"), later("HomeworkPage"));
const MembersResultsPage = forClassMembers(t("page.routes.results_title"), later("ResultsPage"));
const MembersReportPage = forClassMembers(t("page.routes.pupil_title"), later("ReportPage"));
const MembersLessonPage = forClassMembers(t("page.lessons.title"), later("LessonPage"));
const MembersLessonResultsPage = forClassMembers(t("page.lessons.title"), later("LessonResultsPage"));

// Made once: a page whose component changed would start anew.
const router = (
  <Router>
    <Route path="/" component={HomePage} />
    {modePages.map(([path, page]) => (
      <Route key={path} path={path} component={page} />
    ))}
    <Route path="/analyse" component={later("AnalysePage")} />
    <Route path="/play" component={later("PlayOnPage")} />
    <Route path="/endgames" component={later("EndgamesPage")} />
    <Route path="/drill/:kind" component={later("PlayItOutPage")} />
    <Route path="/progress" component={later("ProgressPage")} />
    <Route path="/games" component={later("GamesPage")} />
    <Route path="/games/all" component={later("GameListPage")} />
    <Route path="/games/insights" component={later("InsightsPage")} />
    <Route path="/games/insights/:finding" component={later("DrillPage")} />
    <Route path="/games/:id" component={later("ReviewPage")} />
    <Route path="/collections" component={later("SharedCollectionsPage")} />
    <Route path="/today" component={TodayPage} />
    <Route path="/import" component={later("ImportPage")} />
    <Route path="/classes" component={later("ClassesPage")} />
    <Route path="/classes/:id" component={MembersClassPage} />
    <Route path="/classes/:id/set" component={MembersSetHomeworkPage} />
    <Route path="/classes/:id/pupils/:member" component={MembersPupilPage} />
    <Route path="/classes/:id/pupils/:member/report" component={MembersReportPage} />
    <Route path="/lesson/:id" component={MembersLessonPage} />
    <Route path="/lesson/:id/results" component={MembersLessonResultsPage} />
    <Route path="/join/:code" component={later("JoinPage")} />
    <Route path="/homework" component={later("ClassesPage")} />
    <Route path="/homework/:id" component={MembersHomeworkPage} />
    <Route path="/results/:id" component={MembersResultsPage} />
    <Route path="/leaderboard" component={later("LeaderboardPage")} />
    <Route path="/composer" component={later("ComposerPage")} />
    <Route path="/help/:topic?" component={later("HelpPage")} />
    <Route path="/profile" component={later("ProfilePage")} />
    <Route path="/attempt/:id" component={later("AttemptPage")} />
    <Route path="/settings" component={later("SettingsPage")} />
    <Route path="/register" component={later("RegisterPage")} />
    <Route path="/login" component={later("LoginPage")} />
    <Route path="/card" component={later("CardPage")} />
    <Route path="/goodbye" component={later("GoodbyePage")} />
    <Route path="/reports" component={later("ReportsPage")} />
    <Route path="/admin" component={later("AdminPage")} />
    <Route path="/site" component={later("SitePage")} />
    <Route path="/setup" component={later("SetupPage")} />
    <Route default component={NotFoundPage} />
  </Router>
);

export const Routes = () => <ModesContext.Provider value={modes}>{router}</ModesContext.Provider>;
