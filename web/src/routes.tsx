import { Route, Router } from "preact-iso/router";
import { GoodbyePage } from "./account/goodbye-page";
import { LoginPage, RegisterPage } from "./account/login-page";
import { SettingsPage } from "./account/settings-page";
import { AnalysePage } from "./analysis/page";
import { BlitzPage } from "./blitz/page";
import { ClassPage } from "./classes/class-page";
import { HomeworkPage } from "./classes/homework-page";
import { JoinPage } from "./classes/join-page";
import { ClassesPage } from "./classes/page";
import { PupilPage } from "./classes/pupil-page";
import { ResultsPage } from "./classes/results-page";
import { SetHomeworkPage } from "./classes/set-page";
import { ComposerPage } from "./composer/page";
import { ImportPage } from "./files/page";
import { GamesPage } from "./games/page";
import { HelpPage } from "./help/page";
import { HomePage } from "./home/page";
import { TodayPage } from "./home/today-page";
import { DrillPage } from "./insights/drill-page";
import { InsightsPage } from "./insights/page";
import { LeaderboardPage } from "./leaderboard/page";
import { DeckPage } from "./memorize/deck-page";
import { MemorizePage } from "./memorize/page";
import { PlayOnPage } from "./play-on/page";
import { PracticePage } from "./practice/page";
import { PuzzlePage } from "./practice/puzzle-page";
import { AttemptPage } from "./profile/attempt-page";
import { ProfilePage } from "./profile/page";
import { AdminPage } from "./reports/admin-page";
import { ReportsPage } from "./reports/page";
import { GameListPage } from "./review/list";
import { ReviewPage } from "./review/page";
import { NotFoundPage } from "./shell/not-found";
import { SitePage } from "./site/page";
import { SetupPage } from "./site/setup-page";
import { StandardPage } from "./standard/page";
import { StormPage } from "./storm/page";
import { StreakPage } from "./streak/page";

export function Routes() {
  return (
    <Router>
      <Route path="/" component={HomePage} />
      <Route path="/blitz" component={BlitzPage} />
      <Route path="/standard" component={StandardPage} />
      <Route path="/storm" component={StormPage} />
      <Route path="/streak" component={StreakPage} />
      <Route path="/analyse" component={AnalysePage} />
      <Route path="/play" component={PlayOnPage} />
      <Route path="/memorize" component={MemorizePage} />
      <Route path="/memorize/:id" component={DeckPage} />
      <Route path="/practice" component={PracticePage} />
      <Route path="/puzzle/:id?" component={PuzzlePage} />
      <Route path="/games" component={GamesPage} />
      <Route path="/games/all" component={GameListPage} />
      <Route path="/games/insights" component={InsightsPage} />
      <Route path="/games/insights/:finding" component={DrillPage} />
      <Route path="/games/:id" component={ReviewPage} />
      <Route path="/today" component={TodayPage} />
      <Route path="/import" component={ImportPage} />
      <Route path="/classes" component={ClassesPage} />
      <Route path="/classes/:id" component={ClassPage} />
      <Route path="/classes/:id/set" component={SetHomeworkPage} />
      <Route path="/classes/:id/pupils/:member" component={PupilPage} />
      <Route path="/join/:code" component={JoinPage} />
      <Route path="/homework" component={ClassesPage} />
      <Route path="/homework/:id" component={HomeworkPage} />
      <Route path="/results/:id" component={ResultsPage} />
      <Route path="/leaderboard" component={LeaderboardPage} />
      <Route path="/composer" component={ComposerPage} />
      <Route path="/help/:topic?" component={HelpPage} />
      <Route path="/profile" component={ProfilePage} />
      <Route path="/attempt/:id" component={AttemptPage} />
      <Route path="/settings" component={SettingsPage} />
      <Route path="/register" component={RegisterPage} />
      <Route path="/login" component={LoginPage} />
      <Route path="/goodbye" component={GoodbyePage} />
      <Route path="/reports" component={ReportsPage} />
      <Route path="/admin" component={AdminPage} />
      <Route path="/site" component={SitePage} />
      <Route path="/setup" component={SetupPage} />
      <Route default component={NotFoundPage} />
    </Router>
  );
}
