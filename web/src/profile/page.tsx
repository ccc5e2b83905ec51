import { ChartLine, Settings } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { mayRegister } from "../account/sign-in";
import { api, unwrap } from "../api/client";
import { me, refreshMe } from "../state/me";
import { modeNames, percent } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Empty, Stat } from "../ui/parts";
import { RatingChart } from "./chart";
import { History } from "./history";
import { Strengths } from "./strengths";
import "./profile.css";

function Ratings({ mode }: { mode: "blitz" | "standard" }) {
  const ratings = useLoad(() => unwrap(api.GET("/api/v1/me/ratings", { params: { query: { mode } } })));
  return (
    <Card
      title={`${modeNames[mode]} rating`}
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

export function ProfilePage() {
  useEffect(refreshMe, []);
  const { name, guest, rating, rd, settled, attempts, solved, due, standard } = me();
  // A rating that has never been played for is still the first one.
  const playsStandard = standard.rd < 350 || standard.rating !== 1500;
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
        <Stat label={settled ? "Rating" : "Rating (provisional)"}>
          {Math.round(rating)} <small>± {Math.round(rd)}</small>
        </Stat>
        {playsStandard && (
          <Stat label={standard.settled ? "Standard" : "Standard (provisional)"}>
            {Math.round(standard.rating)} <small>± {Math.round(standard.rd)}</small>
          </Stat>
        )}
        <Stat label="Attempts">{attempts}</Stat>
        <Stat label="Solved">{percent(solved, attempts)}</Stat>
        <Stat label="Reviews due">{due}</Stat>
      </dl>
      {attempts > 0 ? (
        <>
          <Ratings mode="blitz" />
          {playsStandard && <Ratings mode="standard" />}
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
