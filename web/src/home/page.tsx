import type { DrawShape } from "@lichess-org/chessground/draw";
import { ArrowRight, Layers, Lightbulb, Swords, Zap } from "lucide-preact";
import { api, unwrap } from "../api/client";
import { Board } from "../board/board";
import { playUci, startFrame } from "../chess/ply";
import { me } from "../state/me";
import { count } from "../ui/format";
import { useInterval, useLoad } from "../ui/load";
import { useTitle } from "../ui/page";
import "./home.css";

// Légal's mate, two moves before the end.
const example = playUci(
  startFrame("rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P1b1/2N5/PPPP1PPP/R1BQK2R b KQkq - 0 5"),
  "g4d1",
);
const arrow: DrawShape[] = [{ orig: "c4", dest: "f7", brush: "green" }];

const ways = [
  { href: "/blitz", Icon: Zap, title: "Blitz", text: "New puzzles at your level, rated, against the clock." },
  {
    href: "/memorize",
    Icon: Layers,
    title: "Memorize",
    text: "Repeat the ones you missed until you see them at once.",
  },
  {
    href: "/practice",
    Icon: Lightbulb,
    title: "Practice",
    text: "Forks, pins, mates: pick a theme, and take your time.",
  },
  { href: "/games", Icon: Swords, title: "My games", text: "Turn every blunder of yours into an exercise." },
];

/** No puzzle opens here, since Blitz's clock should start only when the player says so. */
export function HomePage() {
  useTitle("Chess tactics");
  const status = useLoad(() => unwrap(api.GET("/api/v1/status")));
  // The count grows while games are being mined.
  useInterval(() => document.hidden || status.reload(), 5000);
  const { guest, due } = me();
  return (
    <div class="page home">
      <div class="hero">
        <div class="stack">
          <h1>See the winning move.</h1>
          <p class="muted">Chess tactics from real games, where every equally strong move counts as right.</p>
          <div class="row">
            <a class="button primary" href="/blitz">
              Play Blitz <ArrowRight />
            </a>
            {due > 0 && (
              <a class="button" href="/memorize">
                Review {count(due, "puzzle")}
              </a>
            )}
          </div>
          <p class="muted small">
            {status.data && `${count(status.data.puzzles, "puzzle")} so far. `}
            {guest && "No account needed."}
          </p>
        </div>
        <Board frame={example} orientation="white" shapes={arrow} />
      </div>
      <ul class="link-cards">
        {ways.map(({ href, Icon, title, text }) => (
          <li key={href}>
            <a class="card" href={href}>
              <strong class="row">
                <Icon /> {title}
              </strong>
              <span class="muted small">{text}</span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
