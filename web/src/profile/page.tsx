import { ChartLine, Settings } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { mayRegister } from "../account/sign-in";
import { api, type Schema, unwrap } from "../api/client";
import { listModes, type Standing } from "../modes/mode";
import { modes } from "../modes/registry";
import { me, refreshMe } from "../state/me";
import { percent } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Empty, Stat } from "../ui/parts";
import { RatingChart } from "./chart";
import { History } from "./history";
import { Strengths } from "./strengths";
import "./profile.css";

function Ratings({ mode }: { mode: Schema["Mode"] }) {
  const ratings = useLoad(() => unwrap(api.GET("/api/v1/me/ratings", { params: { query: { mode } } })));
  return (
    <Card
      title={`${modes[mode].name} rating`}
      actions={<span class="muted small">The band is one RD either way.</span>}
    >
      <Loaded from={ratings}>
        {({ points }) =>
          points.length > 1 ? (
            <RatingChart points={points} />
          ) : (
            <p class="muted">The chart begins after two rated puzzles.</p>
          )
        }
      </Loaded>
    </Card>
  );
}

/** A rating that has never been played for is still the first one. */
const isPlayedFor = ({ rating, rd }: Standing): boolean => rd < 350 || rating !== 1500;

/** The first is the user's rating as such, and is always shown. */
function ratingsOf(user: Schema["Me"]) {
  return listModes(modes)
    .flatMap(({ key, name, standing }) => (standing ? { key, name, standing: standing(user) } : []))
    .filter(({ standing }, place) => place === 0 || isPlayedFor(standing));
}

export function ProfilePage() {
  useEffect(refreshMe, []);
  const { name, guest, attempts, solved, due } = me();
  const ratings = ratingsOf(me());
  const invitation = (
    <>
      Your history is tied to this browser.{" "}
      {mayRegister() ? <a href="/register">Register</a> : <a href="/login">Log in</a>} to keep it.
    </>
  );
  return (
    <Page
      title={name ?? "Guest"}
      lead={guest && invitation}
      actions={
        <a class="button" href="/settings">
          <Settings /> Settings
        </a>
      }
    >
      <dl class="card stats">
        {ratings.map(({ key, name: mode, standing: { rating, rd, settled } }, place) => (
          <Stat key={key} label={`${place === 0 ? "Rating" : mode}${settled ? "" : " (provisional)"}`}>
            {Math.round(rating)} <small>± {Math.round(rd)}</small>
          </Stat>
        ))}
        <Stat label="Attempts">{attempts}</Stat>
        <Stat label="Solved">{percent(solved, attempts)}</Stat>
        <Stat label="Reviews due">{due}</Stat>
      </dl>
      {attempts > 0 ? (
        <>
          {ratings.map(({ key }) => (
            <Ratings key={key} mode={key} />
          ))}
          <Strengths />
          <History />
        </>
      ) : (
        <div class="card">
          <Empty
            icon={ChartLine}
            title="Nothing to show yet"
            actions={
              <a class="button primary" href="/blitz">
                Play Blitz
              </a>
            }
          >
            Your rating chart, your strong and weak themes and your history will appear here.
          </Empty>
        </div>
      )}
    </Page>
  );
}
