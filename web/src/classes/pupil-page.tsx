import { api, type Schema, unwrap } from "../api/client";
import { Insights } from "../insights/insights";
import { RatingChart } from "../profile/chart";
import { percent } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Stat } from "../ui/parts";
import { ofMember, shownName } from "./calls";
import { HomeworkDownload } from "./homework-download";
import { HomeworkList } from "./homework-list";
import { ResetPasswordButton } from "./logins";

interface Props {
  id: string;
  member: string;
}

function PupilInsights({ id, member }: Props) {
  const load = useLoad(() =>
    unwrap(api.GET("/api/v1/classes/{class}/members/{member}/insights", { params: ofMember(id, member) })),
  );
  return (
    <Loaded from={load}>
      {(insights) =>
        insights.games > 0 ? (
          <Insights insights={insights} />
        ) : (
          <p class="muted">This pupil has no games yet, and so no insights.</p>
        )
      }
    </Loaded>
  );
}

function Pupil({ id, pupil }: { id: string; pupil: Schema["Pupil"] }) {
  const { rating, rd, settled, standard, attempts, solved, points, assignments } = pupil;
  const download = (homework: Schema["Assignment"]) =>
    homework.personal && <HomeworkDownload homework={homework} pupil={pupil} compact />;
  return (
    <Page
      title={shownName(pupil)}
      lead={
        <>
          Logs in as {pupil.name}. <a href={`/classes/${id}`}>Back to the class</a>
        </>
      }
      actions={pupil.resettable && <ResetPasswordButton classId={id} pupil={pupil} />}
    >
      <dl class="card stats">
        <Stat label={settled ? "Blitz rating" : "Blitz rating (provisional)"}>
          {Math.round(rating)} <small>± {Math.round(rd)}</small>
        </Stat>
        <Stat label={standard.settled ? "Standard rating" : "Standard rating (provisional)"}>
          {Math.round(standard.rating)} <small>± {Math.round(standard.rd)}</small>
        </Stat>
        <Stat label="Attempts">{attempts}</Stat>
        <Stat label="Solved">{percent(solved, attempts)}</Stat>
      </dl>
      {points.length > 1 && (
        <Card title="Blitz rating">
          <RatingChart points={points} />
        </Card>
      )}
      {assignments.length > 0 && (
        <Card title="Homework">
          <HomeworkList assignments={assignments} page="results" beside={download} />
        </Card>
      )}
      {pupil.shows_insights ? (
        <PupilInsights id={id} member={`${pupil.id}`} />
      ) : (
        <p class="muted">Insights appear here if the pupil allows it, on the class’s page.</p>
      )}
    </Page>
  );
}

export function PupilPage({ id, member }: Props) {
  const load = useLoad(() =>
    unwrap(api.GET("/api/v1/classes/{class}/members/{member}", { params: ofMember(id, member) })),
  );
  return <Loaded from={load}>{(pupil) => <Pupil id={id} pupil={pupil} />}</Loaded>;
}
