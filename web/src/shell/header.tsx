import { ChevronDown, Menu } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import { logOut } from "../account/log-out";
import { mayRegister } from "../account/sign-in";
import { listModes, type Mode } from "../modes/mode";
import { modes } from "../modes/registry";
import { useFreshMe } from "../state/fresh";
import { me } from "../state/me";
import { useAction } from "../ui/action";
import { Notice, onlySpoken } from "../ui/parts";
import { rich, t } from "../words/words";
import { Waiting } from "./waiting";

interface LinkProps {
  href: string;
  /** Other sections that belong to this link. */
  also?: string[];
  children: ComponentChildren;
}

const sectionOf = (path: string): string => `/${path.split("/")[1]}`;

function NavLink({ href, also = [], children }: LinkProps) {
  const section = sectionOf(useLocation().path);
  return (
    <a
      class="nav-link"
      href={href}
      aria-current={section === href.split("?")[0] || also.includes(section) ? "page" : undefined}
    >
      {children}
    </a>
  );
}

/** In the bar where it is wide enough, and in the menu where it is not. */
function SecondaryLinks({ place }: { place: "in-bar" | "in-menu" }) {
  return (
    <div class={place}>
      <NavLink href="/composer">{t("page.shell.header.composer_link")}</NavLink>
      <NavLink href="/help">{t("page.shell.header.help_link")}</NavLink>
    </div>
  );
}

const sectionsOf = ({ pages }: Mode): string[] => Object.keys(pages).map(sectionOf);

const menuModes = listModes(modes).filter(({ card }) => card);
const trainingSections = [
  ...menuModes.flatMap(sectionsOf),
  "/endgames",
  "/drill",
  "/collections",
  "/offline",
  "/analyse",
  "/play",
  "/leaderboard",
];

function Due() {
  const { due } = me();
  if (due === 0) return null;
  return (
    <span class="due">
      {rich("page.shell.header.reviews_due", { count: due > 99 ? "99+" : due, spoken: onlySpoken })}
    </span>
  );
}

function TrainMenu() {
  const { url, path } = useLocation();
  const training = trainingSections.includes(sectionOf(path));
  return (
    <>
      <button type="button" class="nav-link" popovertarget="train-menu" aria-current={training || undefined}>
        {t("page.shell.header.train_menu")} <Due /> <ChevronDown />
      </button>
      <div key={url} id="train-menu" class="card menu train-menu" popover="auto">
        {menuModes.map((mode) => (
          <NavLink key={mode.key} href={`/${mode.key}`} also={sectionsOf(mode)}>
            {mode.name} {mode.showsDue && <Due />}
          </NavLink>
        ))}
        <NavLink href="/endgames" also={["/drill"]}>
          {t("page.drills.course.title")}
        </NavLink>
        <NavLink href="/collections">{t("page.shell.header.shared_collections_link")}</NavLink>
        <NavLink href="/offline">{modes.offline.name}</NavLink>
        <hr />
        <NavLink href="/analyse">{t("page.shell.header.analyse_link")}</NavLink>
        <NavLink href="/leaderboard">{t("page.shell.header.leaderboard_link")}</NavLink>
      </div>
    </>
  );
}

/** The query with which logging in or registering comes back to this page. */
function useWayBack(): string {
  const { url, path } = useLocation();
  if (path === "/login" || path === "/register") return url.slice(path.length);
  return path === "/goodbye" || path === "/setup" || path === "/card"
    ? ""
    : `?${new URLSearchParams({ next: url })}`;
}

function AccountMenu() {
  const { url } = useLocation();
  const wayBack = useWayBack();
  const { name, guest, admin } = me();
  const { run, error } = useAction();
  return (
    <>
      <button type="button" class="button quiet menu-button" popovertarget="menu">
        <span class="menu-name">{name ?? t("page.shell.header.guest")}</span>
        <span class="visually-hidden">{t("page.shell.header.menu_spoken")}</span>
        <Menu />
      </button>
      {/* A new element for each page: following a link closes the menu. */}
      <div key={url} id="menu" class="card menu" popover="auto">
        <SecondaryLinks place="in-menu" />
        <NavLink href="/profile">{t("page.shell.header.profile_link")}</NavLink>
        <NavLink href="/progress">{t("page.progress.title")}</NavLink>
        <NavLink href="/settings">{t("page.shell.header.settings_link")}</NavLink>
        <NavLink href="/reports">{t("page.shell.header.my_reports_link")}</NavLink>
        {admin && <NavLink href="/admin">{t("page.shell.header.review_reports_link")}</NavLink>}
        {admin && <NavLink href="/site">{t("page.shell.header.manage_the_site_link")}</NavLink>}
        <hr />
        {guest ? (
          <>
            {mayRegister() && (
              <NavLink href={`/register${wayBack}`}>{t("page.shell.header.register_link")}</NavLink>
            )}
            <NavLink href={`/login${wayBack}`}>{t("page.shell.header.log_in_link")}</NavLink>
          </>
        ) : (
          <button type="button" class="nav-link" onClick={() => run(logOut)}>
            {t("page.shell.header.log_out_button")}
          </button>
        )}
        <Notice error={error} />
      </div>
    </>
  );
}

export function Header() {
  const { guest } = me();
  const wayBack = useWayBack();
  useFreshMe(useLocation().url);
  return (
    <header class="site-header">
      <a class="skip-link button" href="#content">
        {t("page.shell.header.skip_to_the_content_button")}
      </a>
      <nav aria-label={t("page.shell.header.main_spoken")}>
        <a class="brand" href="/" aria-label="Tactix">
          <img src="/icon.svg" alt="" width="28" height="28" />
          <span class="wide-only">Tactix</span>
        </a>
        <TrainMenu />
        <NavLink href="/games">{t("page.shell.header.my_games_link")}</NavLink>
        <NavLink href="/classes">{t("page.shell.header.classes_link")}</NavLink>
        <SecondaryLinks place="in-bar" />
        <div class="account">
          {guest && (
            <a class="button in-bar" href={(mayRegister() ? "/register" : "/login") + wayBack}>
              {mayRegister() ? t("page.shell.header.register_button") : t("page.shell.header.log_in_button")}
            </a>
          )}
          <AccountMenu />
        </div>
      </nav>
      <Waiting />
    </header>
  );
}
