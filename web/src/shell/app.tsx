import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { LocationProvider, useLocation } from "preact-iso/router";
import { finishLoggingOut } from "../account/log-out";
import { LoginEnded } from "../account/login-ended";
import { answers, asError, unreachable } from "../api/client";
import { LoginSheet } from "../classes/login-sheet";
import { held } from "../offline/device";
import { startKeeper } from "../offline/keeper";
import { OfflinePage } from "../offline/page";
import { outdated } from "../offline/pages";
import { startOrGoOffline } from "../offline/start";
import { Routes } from "../routes";
import { sendMovesOfClosedTabs } from "../solve/unsent-moves";
import { loadMe } from "../state/me";
import { loadThemes } from "../state/themes";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Notice } from "../ui/parts";
import { t } from "../words/words";
import { Header } from "./header";
import { Notices } from "./notices";

const needsNoServer = /^\/(offline|help)\b/;

/** From the page's opening until the server answers. A page that is in use is never taken away. */
function useWaitsForServer(): boolean {
  const { path } = useLocation();
  const answersAtOpening = useRef(answers.peek());
  return (
    unreachable.value &&
    answers.peek() === answersAtOpening.current &&
    !needsNoServer.test(path) &&
    !!held.peek().pack
  );
}

function CurrentPage() {
  const [fault] = useErrorBoundary();
  const waitsForServer = useWaitsForServer();
  if (!fault) return waitsForServer ? <OfflinePage /> : <Routes />;
  return (
    <Page
      title={t("page.shell.app.something_went_wrong_title")}
      lead={t("page.shell.app.reloading_page_may_help_lead")}
      width="form"
    >
      <Notice error={asError(fault)} />
    </Page>
  );
}

function Content() {
  const { url } = useLocation();
  const main = useRef<HTMLElement>(null);
  const previous = useRef(url);
  // As a real page load would: the keyboard and screen readers start again from the top.
  useLayoutEffect(() => {
    if (previous.current === url) return;
    previous.current = url;
    if (outdated.value) location.reload();
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [url]);
  return (
    <main ref={main} id="content" tabIndex={-1}>
      <LoginEnded />
      <Notices />
      <LoginSheet />
      {/* Keyed, so that every page can take its address as fixed. */}
      <CurrentPage key={url} />
    </main>
  );
}

/** In turn: two first requests at once would each be given a guest of their own. */
async function loadUser(): Promise<void> {
  await finishLoggingOut();
  const { settings, notices } = await loadMe();
  // These notices were written before the user's notation was known.
  if (settings.notation === "letters" && notices.length > 0) await loadMe();
  await loadThemes();
}

async function start(): Promise<true> {
  await startOrGoOffline(loadUser());
  sendMovesOfClosedTabs();
  startKeeper();
  return true;
}

export function App() {
  const started = useLoad(start);
  return (
    <Loaded from={started}>
      {() => (
        <LocationProvider>
          <Header />
          <Content />
        </LocationProvider>
      )}
    </Loaded>
  );
}
