import { ChevronDown, Menu } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import { mayRegister } from "../account/sign-in";
import { api, unwrap } from "../api/client";
import { listModes, type Mode } from "../modes/mode";
import { modes } from "../modes/registry";
import { useFreshMe } from "../state/fresh";
import { me } from "../state/me";
import { useAction } from "../ui/action";
import { Notice } from "../ui/parts";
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
      <NavLink href="/composer">Composer</NavLink>
      <NavLink href="/help">Help</NavLink>
    </div>
  );
}

const sectionsOf = ({ pages }: Mode): string[] => Object.keys(pages).map(sectionOf);

const menuModes = listModes(modes).filter(({ card }) => card);
const trainingSections = [
  ...menuModes.flatMap(sectionsOf),
  "/collections",
  "/analyse",
  "/play",
  "/leaderboard",
];

function Due() {
  const { due } = me();
  if (due === 0) return null;
  return (
    <span class="due">
      {due > 99 ? "99+" : due}
      <span class="visually-hidden"> due</span>
    </span>
  );
}

function TrainMenu() {
  const { url, path } = useLocation();
  const training = trainingSections.includes(sectionOf(path));
  return (
    <>
      <button type="button" class="nav-link" popovertarget="train-menu" aria-current={training || undefined}>
        Train <Due /> <ChevronDown />
      </button>
      <div key={url} id="train-menu" class="card menu train-menu" popover="auto">
        {menuModes.map((mode) => (
          <NavLink key={mode.key} href={`/${mode.key}`} also={sectionsOf(mode)}>
            {mode.name} {mode.showsDue && <Due />}
          </NavLink>
        ))}
        <NavLink href="/collections">Shared collections</NavLink>
        <hr />
        <NavLink href="/analyse">Analyse</NavLink>
        <NavLink href="/leaderboard">Leaderboard</NavLink>
      </div>
    </>
  );
}

/** The query with which logging in or registering comes back to this page. */
function useWayBack(): string {
  const { url, path } = useLocation();
  if (path === "/login" || path === "/register") return url.slice(path.length);
  return path === "/goodbye" || path === "/setup" ? "" : `?${new URLSearchParams({ next: url })}`;
}

function AccountMenu() {
  const { url } = useLocation();
  const wayBack = useWayBack();
  const { name, guest, admin } = me();
  const { run, error } = useAction();
  const logOut = () => unwrap(api.POST("/api/v1/logout")).then(() => location.assign("/login"));
  return (
    <>
      <button type="button" class="button quiet menu-button" popovertarget="menu">
        <span class="menu-name">{name ?? "Guest"}</span>
        <span class="visually-hidden">Menu</span>
        <Menu />
      </button>
      {/* A new element for each page: following a link closes the menu. */}
      <div key={url} id="menu" class="card menu" popover="auto">
        <SecondaryLinks place="in-menu" />
        <NavLink href="/profile">Profile</NavLink>
        <NavLink href="/settings">Settings</NavLink>
        <NavLink href="/reports">My reports</NavLink>
        {admin && <NavLink href="/admin">Review reports</NavLink>}
        {admin && <NavLink href="/site">Manage the site</NavLink>}
        <hr />
        {guest ? (
          <>
            {mayRegister() && <NavLink href={`/register${wayBack}`}>Register</NavLink>}
            <NavLink href={`/login${wayBack}`}>Log in</NavLink>
          </>
        ) : (
          <button type="button" class="nav-link" onClick={() => run(logOut)}>
            Log out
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
        Skip to the content
      </a>
      <nav aria-label="Main">
        <a class="brand" href="/" aria-label="Tactix">
          <img src="/icon.svg" alt="" width="28" height="28" />
          <span class="wide-only">Tactix</span>
        </a>
        <TrainMenu />
        <NavLink href="/games">My games</NavLink>
        <NavLink href="/classes">Classes</NavLink>
        <SecondaryLinks place="in-bar" />
        <div class="account">
          {guest && (
            <a class="button in-bar" href={(mayRegister() ? "/register" : "/login") + wayBack}>
              {mayRegister() ? "Register" : "Log in"}
            </a>
          )}
          <AccountMenu />
        </div>
      </nav>
      <Waiting />
    </header>
  );
}
